import { keysOf } from "../../forms/names.js";
import { titled } from "../../ui/words.js";
import { bandsOf, scriptsOf } from "../bands.js";

/**
 * A ritual as its form holds it: levels in bands, and each step flat, with its rolls as typed.
 * @typedef {Omit<Sf1e.Step, "checks" | "custom" | "cost"> & Partial<Sf1e.Step["cost"] & Sf1e.Step["custom"]> & { roll: string }} DraftStep
 * @typedef {Omit<Sf1e.Band, "steps"> & { steps: DraftStep[] }} DraftBand
 * @typedef {Omit<Sf1e.Ritual, "scripts"> & { bands: DraftBand[] }} Draft
 */

/** @type {Sf1e.Step} */
const FIRST_STEP = { action: "gatherPower", checks: ["mysticism"], conditions: [], onMiss: "retry" };

/** @type {Sf1e.Ritual} */
export const BLANK_RITUAL = {
  name: "",
  description: "",
  roundSeconds: 600,
  assistants: { least: 0 },
  scripts: [{ level: 1, steps: [FIRST_STEP] }],
  optionalSteps: [],
  damageTypes: {},
};

/** The actions whose steps may have a price. */
export const PRICED = ["sacrifice", "prepareTheArea", "customAction"];

/** @param {Sf1e.Step} step @returns {DraftStep} */
const draftStep = ({ checks, custom, cost, ...step }) => ({
  ...step,
  ...custom,
  ...cost,
  roll: checks.map(titled).join(" or "),
});

export const BLANK_STEP = draftStep(FIRST_STEP);

/** @param {string | undefined} text */
const lower = (text) => text?.trim().toLowerCase() || undefined;

/**
 * Leaves out whatever the form has hidden.
 * @param {DraftStep} step
 * @returns {Sf1e.Step}
 */
function stepOf({ action, roll, name = "", leaderOnly, resolve = 0, items, credits, offering, names, ...miss }) {
  const checks = action === "sacrifice" ? [] : keysOf(roll);
  const priced = PRICED.includes(action) && (resolve > 0 || items || offering);
  const harms = checks.length > 0 && {
    damage: miss.damage,
    damageType: miss.damage ? lower(miss.damageType) : undefined,
    conditions: miss.conditions.map((one) => ({ name: lower(one.name) ?? "", seconds: one.seconds || undefined })),
    onMiss: miss.onMiss,
    note: miss.note || undefined,
    noteIsHarm: Boolean(miss.note && miss.noteIsHarm),
  };
  return {
    action,
    checks,
    conditions: [],
    onMiss: "continue",
    custom: action === "customAction" ? { name, leaderOnly } : undefined,
    cost: priced
      ? { resolve, items, credits: items ? credits : undefined, offering: offering || undefined }
      : undefined,
    names: (action === "speakTheName" && names) || undefined,
    ...harms,
  };
}

/** @param {Sf1e.Ritual} ritual @returns {Draft} */
export const draftOf = ({ scripts, ...ritual }) => ({
  ...ritual,
  bands: bandsOf(scripts).map((band) => ({ ...band, steps: band.steps.map(draftStep) })),
});

/** @param {Draft} draft @returns {Sf1e.Ritual} */
export const ritualOf = ({ bands, ...draft }) => ({
  ...draft,
  source: draft.source || undefined,
  lastsSeconds: draft.lastsSeconds || undefined,
  assistants: { ...draft.assistants, least: draft.assistants.least ?? 0 },
  scripts: scriptsOf(bands.map((band) => ({ ...band, steps: band.steps.map(stepOf) }))),
});
