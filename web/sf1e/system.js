import { listed } from "../ui/words.js";
import { Aside } from "./aside.js";
import { LibraryPanel } from "./library.js";
import { game, underWay } from "./parts.js";
import { Sheet, summary, Vitals } from "./sheet.js";
import { BLANK_SHEET, SheetForm } from "./sheet-form.js";
import { Stage } from "./stage.js";

/** @param {string[]} actions @returns {Slot} */
const slot = (...actions) => ({ actions });

/** @type {GameSystem["slots"]} */
function slots({ view, gm, nameOf }, actor) {
  const now = underWay(view);
  if (!now) return [];
  const { ritual, step } = now;
  if (gm && ritual.phase === "ruling") return [slot("acceptStep"), slot("rejectStep")];
  if (!actor) return [];
  if (!ritual.present.includes(actor)) return [slot("joinRitual"), slot("pass")];

  const pledging = step.price ? [slot("pledge"), slot("withdrawPledge")] : [];
  const taking = { actions: ["step", step.action] };
  if (actor !== ritual.leader) {
    return [
      slot("harmonize"),
      slot("pass"),
      slot("salvageRitual"),
      slot("martyrSelf"),
      taking,
      slot("maintainRitual"),
      ...pledging,
    ];
  }
  const undecided = ritual.undecided.filter((id) => id !== actor).map(nameOf);
  const note = undecided.length > 0 ? `Still undecided: ${listed(undecided)}` : undefined;
  const declaring = step.checks.length > 1 ? [slot("declareSkill")] : [];
  return [{ ...taking, wide: true, note }, slot("maintainRitual"), slot("pass"), ...pledging, ...declaring];
}

/** @type {GameSystem} */
export default {
  Stage,
  Aside,
  slots,
  ownActions: ["beginRitual"],
  spotlight: (view) => game(view).ritual?.leader,
  panels: [{ id: "rituals", label: "Rituals", icon: "book", Panel: LibraryPanel }],
  summary,
  Vitals,
  Sheet,
  SheetForm,
  blankSheet: BLANK_SHEET,
};
