import { modifiersOf, Points } from "../party/world.js";
import { html } from "../ui/html.js";
import { Facts } from "../ui/parts.js";
import { figure, signed, titled } from "../ui/words.js";
import { sheetOf } from "./parts.js";
import { Spells } from "./spells.js";

/** @param {Shadowdark.Sheet} sheet */
export const metersOf = ({ hp }) => [{ label: "Hit Points", short: "HP", tone: "warm", pool: hp }];

/** @param {Character} character */
export function summary(character) {
  const { level, className, about } = sheetOf(character);
  return [`Level ${level} ${className}`, about].filter(Boolean).join(" · ");
}

/** @param {{ character: Shadowdark.Sheet }} props */
export const Vitals = ({ character }) =>
  html`<${Points} meters=${metersOf(character)} conditions=${character.conditions} />`;

/** @param {{ character: Shadowdark.Sheet }} props */
export function Sheet({ character }) {
  const { castsWith, abilities, castingBonus, gold } = character;
  const facts = {
    "Casts with": castsWith ? `${titled(castsWith)} ${signed(abilities[castsWith] ?? 0)}` : "No spellcasting talent",
    Talents: castingBonus && `${signed(castingBonus)} to cast`,
    Gold: `${figure(gold)} gp`,
    Modifiers: modifiersOf(character),
  };
  return html`<${Facts} facts=${facts} /><${Spells} sheet=${character} />`;
}
