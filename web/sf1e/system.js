import { Aside } from "./aside.js";
import { imports } from "./imports.js";
import { LibraryPanel } from "./library.js";
import { ACTIVITIES } from "./magic/downtime.js";
import { SpellsPanel } from "./magic/panel.js";
import { game, underWay } from "./parts.js";
import { Sheet, summary, Vitals } from "./sheet.js";
import { BLANK_SHEET, SheetForm } from "./sheet-form.js";
import { slots } from "./slots.js";
import { Stage } from "./stage.js";

/** @type {GameSystem} */
export default {
  Stage,
  Aside,
  slots,
  ownActions: [
    "beginRitual",
    "castSpell",
    "prepareSpells",
    "addToSpellbook",
    "beginDowntime",
    "withdrawPlan",
    ...ACTIVITIES,
  ],
  stresses: {
    ritualBegan: "chapter",
    ritualEnded: "chapter",
    roundBegan: "divider",
    harmed: "harm",
    passed: "minor",
    martyred: "harm",
  },
  advises: (view) => Boolean(underWay(view)),
  spotlight: (view) => game(view).circle?.leader,
  panels: [
    { id: "rituals", label: "Rituals", icon: "book", Panel: LibraryPanel },
    { id: "spells", label: "Spells", icon: "spark", Panel: SpellsPanel },
  ],
  summary,
  Vitals,
  Sheet,
  SheetForm,
  blankSheet: BLANK_SHEET,
  imports,
};
