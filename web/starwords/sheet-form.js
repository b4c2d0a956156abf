import { binder, Rows, Select, Text, Whole } from "../forms/inputs.js";
import { changer, PoolInput } from "../forms/pool.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Fold } from "../ui/parts.js";
import { titled } from "../ui/words.js";
import { KINDS, tables } from "./parts.js";

export const BLANK_SHEET = { name: "", level: 1, className: "wizardry", sublime: 1, pathos: 1 };

const CLASSES = [{ value: "wizardry" }, { value: "prophecy" }];
const FIRST_SIGNS = { star: "star1", sun: "sun1", moon: "moon1" };

/**
 * @param {StarWords.Spell} spell
 * @param {(changed: StarWords.Spell) => void} change
 */
const spellRow = (spell, change) =>
  html`<${Text} label="Its two words" required ...${binder(spell, change)("name")} />`;

/** @param {{ character: Character, onChange: (changes: object) => void }} props */
export function SheetForm({ character, onChange }) {
  const { view } = useTable();
  const sheet = /** @type {StarWords.Sheet} */ (character);
  const bind = changer(sheet, onChange);
  const sign = (/** @type {string} */ kind) => {
    const sources = tables(view, kind).map(({ source, name }) => ({ value: source, label: name }));
    const pick = (/** @type {string} */ source) =>
      onChange({ signs: source ? { ...FIRST_SIGNS, ...sheet.signs, [kind]: source } : undefined });
    return html`<${Select} label="Birth ${kind}" options=${[{ value: "", label: `${titled(kind)} to be rolled` }, ...sources]}
      value=${sheet.signs?.[kind]} onChange=${pick} />`;
  };
  return html`
    <div class="input-row">
      <${Text} label="Name" required ...${bind("name")} /><${Whole} label="Level" min="1" max="10" ...${bind("level")} />
    </div>
    <${Text} label="Class" options=${CLASSES} help="Wizardry casts from level 1, and Prophecy from level 4."
      ...${bind("className")} />
    <div class="pair">
      <${Whole} label="Sublime" min="1" max="6" ...${bind("sublime")} />
      <${Whole} label="Pathos" min="1" max="6" ...${bind("pathos")} />
    </div>
    <${PoolInput} label="Health" ...${bind("health")} />
    <${PoolInput} label="Armor" ...${bind("armor")} />
    <${Fold} summary="More of the sheet">
      ${KINDS.map(sign)}
      <${Rows} label="Spells on scrolls or symbols" noun="spell" blank=${{ name: "" }} row=${spellRow} ...${bind("spells")} />
      <${Text} label="Description" ...${bind("about")} />
    <//>`;
}
