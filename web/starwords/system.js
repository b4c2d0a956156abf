import { Aside } from "./aside.js";
import { game } from "./parts.js";
import { Sheet, summary, Vitals } from "./sheet.js";
import { BLANK_SHEET, SheetForm } from "./sheet-form.js";
import { Stage } from "./stage.js";
import { WordsPanel } from "./words.js";

const ROLL = { action: "rollSpell", label: "Roll a spell", idle: "" };
const PICK = { action: "pickSource", label: "Pick a source", idle: "" };
const PASS = { action: "pass", label: "Pass", idle: "Only for a turn in a Bout." };
const BREAK_OFF = { action: "abandonSpell", label: "Break off", idle: "" };
const ADVANCE = { action: "advance", label: "Move time on", idle: "Not while a roll is awaited.", wide: true };

/** @type {GameSystem["slots"]} */
function slots({ view, gm }, actor) {
  if (!actor) return [];
  const { roller, moment } = game(view);
  return [
    roller?.actor === actor && roller.words.length < 2 ? PICK : ROLL,
    moment.casts.some(({ caster }) => caster === actor) ? BREAK_OFF : PASS,
    ...(gm ? [ADVANCE] : []),
  ];
}

/** @type {GameSystem} */
export default {
  Stage,
  Aside,
  slots,
  ownActions: [
    "castSpell",
    "rollSigns",
    "acceptBargain",
    "declineBargain",
    "offerBargain",
    "ruleOnCast",
    "interrupt",
    "changePlay",
  ],
  stresses: {
    momentBegan: "divider",
    spellWritten: "chapter",
    spellLost: "harm",
    passed: "minor",
    spellEnded: "minor",
  },
  spotlight: () => undefined,
  panels: [{ id: "words", label: "Words", icon: "book", Panel: WordsPanel }],
  summary,
  Vitals,
  Sheet,
  SheetForm,
  blankSheet: BLANK_SHEET,
};
