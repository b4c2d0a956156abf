import { suggest } from "../forms/names.js";

export const SKILLS = suggest(
  "acrobatics athletics bluff computers culture diplomacy disguise engineering intimidate lifeScience medicine mysticism perception physicalScience piloting profession senseMotive sleightOfHand stealth survival",
);
export const SAVES = suggest("fortitude reflex will");
export const DAMAGE_TYPES = suggest("acid bludgeoning cold electricity fire piercing slashing sonic");
export const CONDITIONS = suggest(
  "dazed exhausted fatigued frightened nauseated paralyzed shaken sickened stunned unconscious",
);
