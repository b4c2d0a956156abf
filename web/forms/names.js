import { titled } from "../ui/words.js";

/**
 * Suggestions for forms. The server decides what is valid.
 * @param {string} names
 */
export const suggest = (names) => names.split(" ").map((name) => ({ value: titled(name), label: titled(name) }));

/**
 * "Profession (cook)" as "professionCook".
 * @param {string} name
 */
export const keyOf = (name) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word, index) => (index > 0 ? titled(word) : word)).join("");

/**
 * "Arcana or Sense Motive" as the key of each.
 * @param {string} text
 */
export const keysOf = (text) =>
  text
    .split(/,|\bor\b/i)
    .map(keyOf)
    .filter(Boolean);
