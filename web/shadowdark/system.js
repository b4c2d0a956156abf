import { Aside } from "./aside.js";
import { imports } from "./imports.js";
import { SpellsPanel } from "./library.js";
import { Sheet, summary, Vitals } from "./sheet.js";
import { BLANK_SHEET, SheetForm } from "./sheet-form.js";
import { Stage } from "./stage.js";

const CASTER = [
  { action: "focusCheck", label: "Keep focus", idle: "No focus spell is up." },
  { action: "pass", label: "Pass", idle: "Only for a turn in a round." },
];
const GM = [{ action: "nextRound", label: "Next round", idle: "Focus checks come first.", wide: true }];

/** @type {GameSystem} */
export default {
  Stage,
  Aside,
  slots: ({ gm }, actor) => (actor ? [...CASTER, ...(gm ? GM : [])] : []),
  ownActions: [
    "castSpell",
    "doubleEffect",
    "dropFocus",
    "distract",
    "rollSave",
    "offerPenance",
    "judgePenance",
    "rest",
    "endRounds",
  ],
  stresses: { roundBegan: "divider", wounded: "harm", spellLocked: "harm", turnTaken: "minor", spellEnded: "minor" },
  spotlight: () => undefined,
  panels: [{ id: "spells", label: "Spells", icon: "book", Panel: SpellsPanel }],
  summary,
  Vitals,
  Sheet,
  SheetForm,
  blankSheet: BLANK_SHEET,
  imports,
};
