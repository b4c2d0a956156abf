import { binder, NamedRows, Select, Text, Whole } from "../forms/inputs.js";
import { keyOf } from "../forms/names.js";
import { changer } from "../forms/pool.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Fold } from "../ui/parts.js";
import { titled } from "../ui/words.js";
import { MagicForm } from "./magic/form.js";
import { DAMAGE_TYPES, SKILLS } from "./names.js";
import { library } from "./parts.js";

/** Whatever is left blank, the server fills in. */
export const BLANK_SHEET = { name: "", level: 1, skills: { mysticism: { bonus: 4, ranks: 1 } }, saves: {} };

/** @type {["stamina" | "hp" | "resolve", string][]} */
const POOLS = [
  ["stamina", "Stamina"],
  ["hp", "Hit Points"],
  ["resolve", "Resolve"],
];

/** @typedef {import("../forms/inputs.js").Named} Named */

/** @param {{ character: Character, onChange: (changes: object) => void }} props */
export function SheetForm({ character, onChange }) {
  const sheet = /** @type {Partial<Sf1e.Sheet>} */ (character);
  const { view } = useTable();
  const bind = changer(sheet, onChange);
  const save = binder(sheet.saves ?? {}, (saves) => onChange({ saves }));

  const most = (/** @type {typeof POOLS[0]} */ [name, label]) => {
    const { current, max } = sheet[name] ?? {};
    // A full pool stays full as its size is typed.
    const resize = (/** @type {number | undefined} */ size) =>
      onChange({ [name]: { max: size, current: current === max ? undefined : current } });
    return html`<${Whole} label=${label} min="0" placeholder="auto" value=${max} onChange=${resize} />`;
  };
  const left = (/** @type {typeof POOLS[0]} */ [name, label]) =>
    html`<${Whole} label="${label} left" min="0" placeholder="full" value=${sheet[name]?.current}
      onChange=${(/** @type {number} */ current) => onChange({ [name]: { ...sheet[name], current } })} />`;

  /** @typedef {(field: string) => object} Bind */
  const skills = {
    initial: Object.entries(sheet.skills ?? {}).map(([key, skill]) => ({ name: titled(key), ...skill })),
    onChange: (/** @type {Named[]} */ rows) =>
      onChange({ skills: Object.fromEntries(rows.map(({ name, ...skill }) => [keyOf(name), skill])) }),
    cells: (/** @type {Bind} */ cell) =>
      html`<${Text} label="Skill" options=${SKILLS} ...${cell("name")} />
        <${Whole} label="Bonus" ...${cell("bonus")} />
        <${Whole} label="Ranks" min="0" ...${cell("ranks")} />`,
  };
  const resistances = {
    initial: Object.entries(sheet.resistances ?? {}).map(([type, amount]) => ({ name: titled(type), amount })),
    onChange: (/** @type {Named[]} */ rows) =>
      onChange({
        resistances: Object.fromEntries(rows.map(({ name, amount }) => [name.trim().toLowerCase(), amount ?? 0])),
      }),
    cells: (/** @type {Bind} */ cell) =>
      html`<${Text} label="Damage type" options=${DAMAGE_TYPES} ...${cell("name")} />
        <${Whole} label="Amount" min="0" ...${cell("amount")} />`,
  };
  const known = library(view).map(({ id, name }) => ({ value: id, label: name }));
  const rituals = {
    initial: Object.entries(sheet.rituals ?? {}).map(([name, held]) => ({ name, ...held })),
    onChange: (/** @type {Named[]} */ rows) =>
      onChange({ rituals: Object.fromEntries(rows.map(({ name, ...held }) => [name, held])) }),
    cells: (/** @type {Bind} */ cell) =>
      html`<${Select} label="Ritual" options=${known} ...${cell("name")} />
        <${Whole} label="Script" min="1" ...${cell("script")} />
        <${Whole} label="Learned" min="1" ...${cell("learned")} />`,
  };

  return html`
    <div class="input-row">
      <${Text} label="Name" required ...${bind("name")} />
      <${Whole} label="Level" min="1" ...${bind("level")} />
    </div>
    <${NamedRows} label="Skills" noun="skill" ...${skills} />
    <div class="trio">
      ${["fortitude", "reflex", "will"].map(
        (name) => html`<${Whole} label=${titled(name)} placeholder="+0"
          ...${save(name)} />`,
      )}
    </div>
    <div class="trio">${POOLS.map(most)}</div>
    <${Whole} label="Credits" min="0" placeholder="0" ...${bind("credits")} />
    <${MagicForm} sheet=${sheet} onChange=${onChange} />
    <${Fold} summary="More of the sheet">
      <${Text} label="Description" ...${bind("about")} />
      <div class="trio">${POOLS.map(left)}</div>
      <${NamedRows} label="Resistances" noun="resistance" ...${resistances} />
      ${
        known.length > 0 &&
        html`<${NamedRows} label="Rituals, by the highest level held" noun="ritual"
          ...${rituals} />`
      }
    <//>`;
}
