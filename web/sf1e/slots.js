import { count, listed } from "../ui/words.js";
import { game, underWay } from "./parts.js";

/** @param {string} action @param {string} label @param {string} idle @returns {Slot} */
const slot = (action, label, idle) => ({ action, label, idle });

const HARMONIZE = slot("harmonize", "Harmonize", "Only before the leader’s skill check.");
const SALVAGE = slot("salvageRitual", "Salvage Ritual", "Only after the leader misses a skill check.");
const MARTYR = slot("martyrSelf", "Martyr Self", "Only after a miss harms someone else.");
const MAINTAIN = slot("maintainRitual", "Maintain Ritual", "Only at the start of a round.");
const JOIN = slot("joinRitual", "Join Ritual", "Only at the start of a round.");
const PASS = slot("pass", "Pass", "Not now: nobody is asking.");
const DECLARE = slot("declareSkill", "Switch skill", "Only before the step.");
const PLEDGE = slot("pledge", "Pledge a share", "Only before the step.");
const RULINGS = [slot("acceptStep", "Accept", "Not now."), slot("rejectStep", "Reject", "Not now.")];

/**
 * Each role's buttons keep their places from the first round to the last. Those that only some steps have come after.
 * @type {GameSystem["slots"]}
 */
export function slots({ view, gm, nameOf }, actor) {
  const now = underWay(view);
  if (!now) return [];
  const { ritual, step } = now;
  const { circle } = game(view);
  if (gm && ritual.phase === "ruling") return RULINGS;
  if (!actor) return [];
  if (!circle?.present.includes(actor)) return [JOIN, PASS];

  const taking = slot(
    step.action,
    step.title,
    ritual.phase === "open" ? "Only the leader takes this step." : "It has been tried this round.",
  );
  const pledged = Object.values(ritual.pledges ?? {})
    .flatMap(({ credits = 0, offerings = [] }) => [credits, ...offerings.map(({ value = 0 }) => value)])
    .reduce((sum, value) => sum + value, 0);
  const pledges = step.price
    ? [{ ...PLEDGE, note: `${count(Math.max(0, step.price - pledged), "credit")} still wanted` }]
    : [];
  if (actor !== circle.leader) {
    // A step with a price and no roll is helped along by pledging.
    const [help, ...otherHelp] = step.price && step.checks.length === 0 ? pledges : [HARMONIZE, ...pledges];
    return [help, PASS, SALVAGE, MARTYR, taking, MAINTAIN, ...otherHelp];
  }

  const undecided = (ritual.undecided ?? []).filter((id) => id !== actor).map(nameOf);
  const note = undecided.length > 0 ? `Still undecided: ${listed(undecided)}` : undefined;
  return [{ ...taking, wide: true, note }, MAINTAIN, PASS, ...pledges, ...(step.checks.length > 1 ? [DECLARE] : [])];
}
