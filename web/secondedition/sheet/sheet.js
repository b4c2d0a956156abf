import { Points } from "../../party/world.js";
import { timeLeft } from "../../table/clock.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Facts } from "../../ui/parts.js";
import { figure, signed, titled } from "../../ui/words.js";
import { SpellList } from "../caster/spell-list.js";
import { editionOf } from "../names.js";
import { casterOf, entryOf, sheetOf } from "../parts.js";
import { metersOf } from "../stage/figures.js";

/** @param {Character} character */
export function summary(character) {
  const { level, casting = [], about } = sheetOf(character);
  const main = casting.find(({ kind }) => kind === "prepared" || kind === "spontaneous");
  return [`Level ${level} ${main?.name.toLowerCase() ?? ""}`.trim(), about].filter(Boolean).join(" · ");
}

/** @param {{ character: Second.Sheet }} props */
export function Vitals({ character: { id, conditions } }) {
  const caster = casterOf(useTable().view, id);
  return html`<${Points} meters=${caster ? metersOf(caster) : []} conditions=${conditions} />`;
}

/** @param {{ character: Second.Sheet }} props */
export function Sheet({ character }) {
  const { view } = useTable();
  const {
    id,
    money = 0,
    attributes = {},
    resistances = {},
    rituals = [],
    feats = [],
    items = [],
    modifiers = [],
  } = character;
  const caster = casterOf(view, id);
  const totals = (/** @type {Record<string, number>} */ all, length = 60) =>
    Object.entries(all)
      .map(([key, value]) => `${titled(key).slice(0, length)}\u00a0${signed(value)}`)
      .join(", ");
  const item = (/** @type {Second.Item} */ { name, kind, charges, used, broken }) =>
    `${name}${broken ? " (broken)" : used ? " (used)" : kind === "staff" ? ` (charges: ${charges})` : ""}`;
  const modifier = (/** @type {(typeof modifiers)[0]} */ { source, value, appliesTo, until }) =>
    `${signed(value)} ${source}, on ${appliesTo}${until === undefined ? "" : `, ${timeLeft(view, until)}`}`;
  const facts = {
    AC: caster?.ac,
    Attributes: totals(attributes, 3),
    Checks: totals(caster?.skills ?? {}),
    Resists: Object.entries(resistances)
      .map(([type, amount]) => `${type} ${amount}`)
      .join(", "),
    [editionOf(view).money]: figure(money),
    Rituals: rituals.map((ritual) => entryOf(view, "ritual", ritual)?.name ?? ritual).join(", "),
    Feats: feats.map(titled).join(", "),
    Items: items.map(item).join(", "),
    Modifiers: modifiers.map(modifier).join("; "),
    Refuses: character.unwilling && "Others’ spells and aid",
  };
  return html`<${Facts} listed facts=${facts} />${caster && html`<${SpellList} actor=${id} caster=${caster} />`}`;
}
