import { count } from "../ui/words.js";
import { openCast, openSpellPicker } from "./caster/cast.js";
import { openPrepare } from "./caster/prepare.js";
import { openRitualPicker } from "./library/library.js";
import { casterOf, game, offered, openSpellOf, openSpells, takesPart, underWay } from "./parts.js";
import { upNext } from "./scene/turns.js";

/** @param {string} action @param {string} label @param {string} idle @returns {Slot} */
const slot = (action, label, idle) => ({ action, label, idle });

const ON_TURN = "Only on your turn.";
const END_TURN = slot("endTurn", "End turn", ON_TURN);
const OTHER = { ...slot("takeAction", "Other action", ON_TURN), summary: "Stride, Strike and the like" };
const SUSTAIN = slot("sustain", "Sustain", "Nothing to sustain now.");
const COMPLETE = slot("completeSpell", "Complete", "Not yet.");
const HOLD = { ...slot("holdSpell", "Hold", "Not now."), open: openCast };
const ABANDON = slot("abandonSpell", "Abandon", "Not now.");
const AID = { ...slot("aidSpell", "Aid casting", "You cannot add to it now."), open: openCast };
const REFOCUS = slot("refocus", "Refocus", "No focus to regain.");
const REST = { ...slot("rest", "Rest", "Not now."), stakes: "Eight hours pass for the whole party." };
const PREPARE = {
  ...slot("prepareSpells", "Prepare spells", "Not now."),
  summary: "For the new day",
  open: openPrepare,
};
const START = { ...slot("startEncounter", "Encounter", "Not now."), summary: "Roll for initiative" };
const FOE_CASTS = {
  ...slot("creatureCasts", "Foe casts", "It cannot cast now."),
  summary: "Pick its spell",
  open: openCast,
};
const PASS = slot("pass", "Pass", "Not now: nobody is asking.");
const RELEASE = slot("releaseSpell", "Release the spell", "Others may react first.");
const PLEDGE = slot("pledge", "Pledge a share", "Nothing to pledge.");
const RULINGS = [slot("abortRitual", "Abort", "Not now."), slot("carryOn", "Carry on", "Not now.")];
const REACTIONS = {
  aid: slot("raiseLimit", "Raise the limit", "Only for those who aided."),
  chant: slot("joinChant", "Join the chant", "Only for those who are ready."),
  counter: slot("counterspell", "Counterspell", "You cannot counter it."),
};

/**
 * Outside a ritual there are always four places, so nothing under them moves, and the last one ends a turn.
 * @type {GameSystem["slots"]}
 */
export function slots(table, actor) {
  const { view, gm } = table;
  const now = underWay(view);
  if (gm && now?.ritual.phase === "ruling") return RULINGS;
  if (!actor) return [];
  if (now && takesPart(now.ritual, actor)) return ritualSlots(now, actor);

  const { encounter, reaction } = game(view);
  // The server's labels name the spell, which the circle already does, and would not fit.
  const brief = (/** @type {Slot} */ place) => ({
    ...place,
    summary: offered(view, actor, place.action)[0]?.detail ?? place.label,
  });
  const caster = casterOf(view, actor);
  const between = caster?.mayPrepare && caster.sources.length > 0 ? PREPARE : gm ? START : REST;
  const last = encounter ? { ...END_TURN, summary: upNext(table, encounter) } : between;
  const third = encounter ? OTHER : REFOCUS;
  if (reaction) return [reaction.awaited.length === 0 ? RELEASE : brief(REACTIONS[reaction.kind]), PASS, third, last];
  if (openSpellOf(view, actor)) return [brief(COMPLETE), brief(HOLD), brief(ABANDON), last];

  const spells = new Set(offered(view, actor, "castSpell").map(({ command }) => command.spell));
  const cast = {
    ...slot("castSpell", "Cast a spell", encounter && encounter.turn !== actor ? ON_TURN : "Nothing can be cast now."),
    summary: `${count(spells.size, "spell")} at hand`,
    open: () => openSpellPicker(actor),
  };
  const begin = {
    ...slot("beginRitual", "Begin a ritual", now ? "One is under way." : "None can be begun now."),
    summary: "Gather the circle",
    open: openRitualPicker,
    always: gm && !now,
  };
  const sustaining = encounter && offered(view, actor, "aidSpell").length === 0;
  const aiding = !sustaining && openSpells(table).some(({ readyAt }) => readyAt === undefined);
  const foesTurn = gm && encounter && !casterOf(view, encounter.turn);
  return [foesTurn ? FOE_CASTS : cast, aiding ? brief(AID) : encounter ? SUSTAIN : begin, third, last];
}

/** @param {NonNullable<ReturnType<typeof underWay>>} now @param {string} actor */
function ritualSlots({ ritual, script }, actor) {
  const leads = actor === ritual.primary;
  if (ritual.phase === "days") {
    const day = `Day ${ritual.day + 1} of ${script.days}`;
    const spend = { ...slot("spendDay", "Spend the day", "Not now."), summary: day };
    const miss = {
      ...slot("missDay", "Miss the day", "Not now."),
      summary: "The GM will rule on it",
      stakes: "The ritual may be lost.",
    };
    return leads ? [spend, miss] : [miss, PLEDGE];
  }
  if (leads) return [{ ...slot("primaryCheck", "Primary check", "After the secondary checks."), wide: true }];
  const rolled = ritual.checks.some(({ taker, outcome }) => outcome && taker === actor);
  const idle = rolled
    ? "You have rolled."
    : ritual.phase === "ruling"
      ? "The GM must rule first."
      : "No check is left.";
  return [slot("secondaryCheck", "Secondary check", idle), PLEDGE];
}
