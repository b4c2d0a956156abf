import { modifiersOf, Points } from "../party/world.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Facts } from "../ui/parts.js";
import { listed, signed, titled } from "../ui/words.js";
import { sheetOf, wordsOf } from "./parts.js";
import { Spells } from "./spells.js";

/** @param {StarWords.Sheet} sheet */
export const metersOf = ({ health, armor }) => [
  { label: "Health", short: "H", tone: "warm", pool: health },
  { label: "Armor", short: "A", tone: "cool", pool: armor },
];

/** @param {Character} character */
export function summary(character) {
  const { level, className, about } = sheetOf(character);
  return [`${titled(className)}, level ${level}`, about].filter(Boolean).join(" · ");
}

/** @param {{ character: StarWords.Sheet }} props */
export const Vitals = ({ character }) =>
  html`<${Points} meters=${metersOf(character)} conditions=${character.conditions} />`;

/** @param {{ character: StarWords.Sheet }} props */
export function Sheet({ character }) {
  const { view } = useTable();
  const { sublime, pathos, signs } = character;
  const facts = {
    Passions: `Sublime ${signed(sublime)}, Pathos ${signed(pathos)}`,
    "Born under": signs && listed(Object.values(signs).map((source) => wordsOf(view, source).name)),
    Modifiers: modifiersOf(character),
  };
  return html`<${Facts} facts=${facts} /><${Spells} sheet=${character} />`;
}
