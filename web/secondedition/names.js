import { suggest } from "../forms/names.js";
import { count, titled } from "../ui/words.js";

/**
 * Options for a form. The server decides what is valid.
 * @param {string} keys
 * @returns {Option[]}
 */
export const optionsOf = (keys) => keys.split(" ").map((key) => ({ value: key, label: titled(key) }));

/** @param {string} label @param {Option[]} options */
export const orNone = (label, options) => [{ value: "", label }, ...options];

const SKILLS =
  "acrobatics arcana athletics crafting deception diplomacy intimidation medicine nature occultism " +
  "performance religion society stealth survival thievery perception fortitude reflex will";

/** All that the page knows of how the two games differ. */
const EDITIONS = {
  sf2e: { coin: "credit", money: "Credits", skills: suggest(`${SKILLS} computers piloting`), foreign: [""] },
  pf2e: { coin: "gold piece", money: "Gold pieces", skills: suggest(SKILLS), foreign: ["Mystic", "Witchwarper"] },
};

/** @param {View} view */
export const editionOf = (view) => EDITIONS[/** @type {keyof typeof EDITIONS} */ (view.session.system)];

/** @param {View} view @param {number} amount */
export const money = (view, amount) => count(amount, editionOf(view).coin);

export const ATTRIBUTES = optionsOf("strength dexterity constitution intelligence wisdom charisma");
export const TRADITIONS = optionsOf("arcane divine occult primal");
export const PROFICIENCIES = optionsOf("untrained trained expert master legendary");
export const DAMAGE_TYPES = optionsOf(
  "acid bludgeoning cold electricity fire force mental piercing poison slashing sonic spirit vitality void",
);

/** @type {Record<Second.Degree, string>} */
export const DEGREES = {
  criticalSuccess: "Critical success",
  success: "Success",
  failure: "Failure",
  criticalFailure: "Critical failure",
};

/**
 * Such as "3rd".
 * @param {number} rank
 */
export const ordinal = (rank) => `${rank}${["th", "st", "nd", "rd"][rank] ?? "th"}`;

/**
 * "Frost Spike" as "frost-spike".
 * @param {string} name
 */
export const idOf = (name) =>
  (
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join("-");
