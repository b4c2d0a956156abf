import { binder, Many, NamedRows, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { keyOf } from "../../forms/names.js";
import { changer } from "../../forms/pool.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Fold } from "../../ui/parts.js";
import { titled } from "../../ui/words.js";
import { Blocks, Words } from "../library/entries.js";
import { ATTRIBUTES, DAMAGE_TYPES, editionOf, optionsOf, orNone, PROFICIENCIES } from "../names.js";
import { library } from "../parts.js";
import { tidy } from "../tidy.js";
import { Sources } from "./source-form.js";

/** @typedef {import("../library/entries.js").Bind} Bind @typedef {import("../../forms/inputs.js").Named} Named */

/** Whatever is left blank, the server fills in. */
export const BLANK_SHEET = { name: "", level: 1 };

const FEATS = optionsOf(
  "concealSpell counterspell reachSpell widenSpell specialist arcaneVessel bloodlineRelease chant devourMagic " +
    "effortlessChannel expandedCasting fastChannel heatedBlood holyDeed leadService objectChannel spellSubstitution",
);

/** @param {Bind} bind @param {Second.Draft} item @param {(changes: object) => void} change */
const itemInputs = (bind, { kind }, change) => html`
  <${Text} label="Item" required ...${bind("name")} />
  <div class="pair">
    <${Select} label="Kind" options=${orNone("Locus", optionsOf("staff wand scroll"))} value=${kind}
      onChange=${(/** @type {string} */ next) => change({ kind: next || undefined })} />
    ${
      kind &&
      html`<${Whole} label=${kind === "staff" ? "Charges" : "Spell rank"} min="0"
      ...${bind(kind === "staff" ? "charges" : "rank")} />`
    }
  </div>`;

/** @param {{ character: Character, onChange: (changes: object) => void }} props */
export function SheetForm({ character, onChange }) {
  const sheet = /** @type {Second.Sheet} */ (character);
  const { view } = useTable();
  const edition = editionOf(view);
  const bind = changer(sheet, onChange);
  const attribute = binder(sheet.attributes ?? {}, bind("attributes").onChange);
  const { current, max } = sheet.hp ?? {};
  // Full health stays full as its size is typed.
  const resize = (/** @type {number | undefined} */ size) =>
    onChange({ hp: { max: size, current: current === max ? size : current } });

  const skills = {
    initial: Object.entries(sheet.skills ?? {}).map(([key, skill]) => ({ name: titled(key), ...skill })),
    onChange: (/** @type {Named[]} */ rows) =>
      onChange({ skills: Object.fromEntries(rows.map(({ name, ...skill }) => [keyOf(name), tidy(skill)])) }),
    cells: (/** @type {Bind} */ cell) => html`
      <${Text} label="Skill" options=${edition.skills} ...${cell("name")} />
      <${Select} label="Training" options=${PROFICIENCIES} ...${cell("proficiency")}
        value=${cell("proficiency").value ?? "trained"} />
      <${Whole} label="Total" placeholder="auto" ...${cell("bonus")} />`,
  };
  const resistances = {
    initial: Object.entries(sheet.resistances ?? {}).map(([name, amount]) => ({ name, amount })),
    onChange: (/** @type {Named[]} */ rows) =>
      onChange({ resistances: Object.fromEntries(rows.map(({ name, amount }) => [name, amount ?? 0])) }),
    cells: (/** @type {Bind} */ cell) =>
      html`<${Text} label="Damage type" options=${DAMAGE_TYPES} ...${cell("name")} />
        <${Whole} label="Amount" min="0" ...${cell("amount")} />`,
  };
  const rituals = library(view, "ritual").map(({ id, name }) => ({ value: id, label: name }));

  return html`
    <div class="input-row"><${Text} label="Name" required ...${bind("name")} />
      <${Whole} label="Level" min="1" max="20" ...${bind("level")} /></div>
    <div class="attributes">
      ${ATTRIBUTES.map(
        ({ value, label }) => html`<${Whole} label=${label} placeholder="+0"
        ...${attribute(String(value))} />`,
      )}
    </div>
    <${Sources} id=${sheet.id} ...${bind("casting")} />
    <div class="skill-rows"><${NamedRows} label="Skills and saves" noun="skill" ...${skills} /></div>
    <div>
      <${Fold} summary="Rituals and feats">
        <${Many} label="Rituals known" options=${rituals} ...${bind("rituals")} />
        <${Many} label="Feats" options=${FEATS} ...${bind("feats")} />
      <//>
      <${Fold} summary="More of the sheet">
        <${Text} label="Description" ...${bind("about")} />
        <div class="two-up">
          <${Whole} label="Hit Points" min="1" placeholder="auto" value=${max} onChange=${resize} />
          <${Whole} label="Hit Points left" min="0" placeholder="full" value=${current}
            onChange=${(/** @type {number} */ left) => onChange({ hp: { max, current: left } })} />
          <${Whole} label="AC" min="0" placeholder="auto" ...${bind("ac")} />
          <${Whole} label=${edition.money} min="0" placeholder="0" ...${bind("money")} />
        </div>
        <${Words} label="Traits" placeholder="undead" ...${bind("traits")} />
        <${NamedRows} label="Resistances" noun="resistance" ...${resistances} />
        <${Blocks} label="Loci, staves, wands and scrolls" noun="item" blank=${{ name: "" }} inputs=${itemInputs}
          ...${bind("items")} />
        <${Toggle} label="Refuses others’ spells and aid" ...${bind("unwilling")} />
      <//>
    </div>`;
}
