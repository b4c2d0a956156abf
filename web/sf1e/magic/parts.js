import { actionOf, actorOf, barredIn } from "../../choices/move-button.js";
import { plainName, titled } from "../../ui/words.js";
import { sheetOf } from "../parts.js";

/** Each casting class, with the ability whose score its form asks for. @type {Record<string, string>} */
export const CLASSES = {
  mystic: "wisdom",
  precog: "intelligence",
  technomancer: "intelligence",
  witchwarper: "charisma",
};

export const CLASS_OPTIONS = Object.keys(CLASSES).map((value) => ({ value, label: titled(value) }));

/** @param {number} level */
export const ordinal = (level) => ["0", "1st", "2nd", "3rd", "4th", "5th", "6th"][level];

/** @param {View} view */
export const spells = (view) => /** @type {Sf1e.Spell[]} */ (view.spells ?? []);

/** @param {View} view @param {string} name */
export const spellNamed = (view, name) => spells(view).find((spell) => plainName(spell.name) === plainName(name));

/** @param {View} view @param {string} id */
export const castersOf = (view, id) => /** @type {Sf1e.Caster[]} */ (view[`caster/${id}`] ?? []);

/** @param {Character} character @param {Sf1e.Caster} caster @returns {Sf1e.Career} */
export const careerOf = (character, { castingClass }) =>
  sheetOf(character).magic?.classes?.[castingClass] ?? { level: 1 };

/**
 * A character's choice of this action, or else the reason that it is barred.
 * @param {View} view @param {string | undefined} actor @param {string} action @param {string} [castingClass]
 */
export const offerOf = (view, actor, action, castingClass) =>
  [
    ...(view.choices ?? []).filter(({ command }) => !castingClass || command.castingClass === castingClass),
    ...barredIn(view),
  ].find((offer) => actionOf(offer) === action && actorOf(offer) === actor);
