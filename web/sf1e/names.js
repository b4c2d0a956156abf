import { titled } from "../ui/words.js";

/**
 * Suggestions for forms. The server decides what is valid.
 * @param {string} names
 */
const suggest = (names) => names.split(" ").map((name) => ({ value: titled(name), label: titled(name) }));

export const SKILLS = suggest(
  "acrobatics athletics bluff computers culture diplomacy disguise engineering intimidate lifeScience medicine mysticism perception physicalScience piloting profession senseMotive sleightOfHand stealth survival",
);
export const SAVES = suggest("fortitude reflex will");
export const DAMAGE_TYPES = suggest("acid bludgeoning cold electricity fire piercing slashing sonic");
export const CONDITIONS = suggest(
  "dazed exhausted fatigued frightened nauseated paralyzed shaken sickened stunned unconscious",
);

/**
 * "Profession (cook)" as "professionCook".
 * @param {string} name
 */
export const keyOf = (name) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word, index) => (index > 0 ? titled(word) : word)).join("");
