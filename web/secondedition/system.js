import { ABILITIES, Aside } from "./aside.js";
import { imports } from "./imports.js";
import { LibraryPanel } from "./library/library.js";
import { DEGREES } from "./names.js";
import { casterOf, game, underWay } from "./parts.js";
import { Sheet, summary, Vitals } from "./sheet/sheet.js";
import { BLANK_SHEET, SheetForm } from "./sheet/sheet-form.js";
import { slots } from "./slots.js";
import { Stage } from "./stage/stage.js";

/** @param {View} view */
function spotlight(view) {
  const { reaction, encounter, ritual } = game(view);
  const awaited = view.waiting?.characters[0];
  if (reaction || ritual?.status === "casting") return awaited ?? reaction?.caster ?? ritual?.primary;
  return casterOf(view, encounter?.turn) && encounter?.turn;
}

/** @type {GameSystem} */
export default {
  Stage,
  Aside,
  slots,
  ownActions: [
    ...ABILITIES,
    ...["castSpell", "beginRitual", "ruleYes", "ruleNo"],
    ...["startEncounter", "endEncounter", "addTarget", "creatureCasts", "commandMinion", "leaveMinion"],
    ...["aidSpell", "channelBond", "objectChannel", "chant"],
    ...["sustain", "dismiss", "identifyMagic", "disbelieve", "tripTrigger", "strike"],
  ],
  stresses: {
    ritualBegan: "chapter",
    ritualEnded: "chapter",
    encounterBegan: "chapter",
    encounterEnded: "chapter",
    roundBegan: "divider",
    turnBegan: "minor",
    passed: "minor",
    fell: "harm",
    disrupted: "harm",
  },
  verdicts: DEGREES,
  advises: (view) => Boolean(underWay(view)),
  spotlight,
  panels: [{ id: "library", label: "Library", icon: "book", Panel: LibraryPanel }],
  summary,
  Vitals,
  Sheet,
  SheetForm,
  blankSheet: BLANK_SHEET,
  imports,
};
