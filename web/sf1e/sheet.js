import { Points } from "../party/world.js";
import { timeLeft } from "../table/clock.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Facts } from "../ui/parts.js";
import { count, figure, signed, titled } from "../ui/words.js";
import { library, sheetOf } from "./parts.js";

/** @param {Sf1e.Sheet} sheet */
export const metersOf = ({ stamina, hp, resolve }) => [
  { label: "Stamina", short: "SP", tone: "cool", pool: stamina },
  { label: "Hit Points", short: "HP", tone: "warm", pool: hp },
  { label: "Resolve", short: "RP", tone: "gold", pool: resolve },
];

/** @param {Character} character */
export function summary(character) {
  const { level, skills, about } = sheetOf(character);
  return [`Level ${level}`, `Mysticism ${signed(skills.mysticism?.bonus ?? 0)}`, about].filter(Boolean).join(" · ");
}

/** @param {{ character: Sf1e.Sheet }} props */
export const Vitals = ({ character }) =>
  html`<${Points} meters=${metersOf(character)} conditions=${character.conditions} />`;

/** @param {{ character: Sf1e.Sheet }} props */
export function Sheet({ character }) {
  const { view } = useTable();
  const { skills, saves, credits, tempHp, resistances = {}, rituals = {}, practice = {}, modifiers = [] } = character;
  const ritualName = (/** @type {string} */ id) => library(view).find((entry) => entry.id === id)?.name ?? id;
  /** @template T @param {Record<string, T>} all @param {(key: string, value: T) => string} words */
  const each = (all, words) =>
    Object.keys(all).length > 0 && Object.entries(all).map(([key, value]) => html`<p>${words(key, value)}</p>`);
  const facts = {
    Classes: each(character.magic?.classes ?? {}, (name, { level }) => `${titled(name)} ${level}`),
    Skills: each(
      skills,
      (skill, { bonus = 0, ranks = 0 }) => `${titled(skill)} ${signed(bonus)} (${count(ranks, "rank")})`,
    ),
    Saves: each(saves, (save, bonus) => `${titled(save)} ${signed(bonus)}`),
    Credits: figure(credits),
    "Temporary HP": tempHp,
    Resists: each(resistances, (type, amount) => `${titled(type)} ${amount}`),
    Rituals: each(
      rituals,
      (id, { script, learned }) =>
        `${ritualName(id)}: ${[learned && `learned ${learned}`, script && `script ${script}`].filter(Boolean).join(", ")}`,
    ),
    Practised: each(practice, (id, until) => `${ritualName(id)}, ${timeLeft(view, until)}`),
    Modifiers:
      modifiers.length > 0 &&
      modifiers.map(
        ({ source, value, appliesTo, until }) =>
          html`<p>
            ${signed(value)} ${source}, on ${appliesTo}${until !== undefined && `, ${timeLeft(view, until)}`}
          </p>`,
      ),
  };
  return html`<${Facts} facts=${facts} listed />`;
}
