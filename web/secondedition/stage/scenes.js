import { html } from "../../ui/html.js";
import { Pips } from "../../ui/pips.js";
import { count, listed, signed } from "../../ui/words.js";
import { Actions } from "../actions.js";
import { openSpell } from "../caster/read.js";
import { openRitual } from "../library/library.js";
import { DEGREES } from "../names.js";
import { game, openSpells } from "../parts.js";
import { asked, stepsOf } from "../ritual/steps.js";
import { upNext } from "../scene/turns.js";

/**
 * What the circle shows: its ring, a caption, and the words at its heart.
 * @typedef {object} Scene
 * @property {import("../../circle/ring.js").StepState[]} steps
 * @property {string} [name]
 * @property {string} [line]
 * @property {string} [over]
 * @property {string} title
 * @property {unknown} under
 * @property {string} [mood]
 * @property {number} [fill] how full the heart is, where 1 is enough
 * @property {() => void} [onRead]
 */

const REACTIONS = {
  aid: "Who will raise the limit?",
  chant: "Who will join the chant?",
  counter: "Who will counter it?",
};

/** @param {Table} table @returns {Scene} */
export function calm({ view, nameOf }) {
  const { effects = [], reaction } = game(view);
  if (reaction)
    return {
      steps: [],
      over: `${nameOf(reaction.caster)} casts`,
      title: reaction.spell,
      under: REACTIONS[reaction.kind],
    };
  const under = effects.length > 0 ? `${count(effects.length, "effect")} running` : "Cast a spell, or begin a ritual";
  return { steps: [], title: "The circle waits", under };
}

/** @param {Table} table @param {Second.Encounter} encounter @returns {Scene} */
export function encounterScene(table, encounter) {
  const { round, order, turn, actions } = encounter;
  const { view, nameOf } = table;
  const at = order.indexOf(turn ?? "");
  const heart = game(view).reaction
    ? calm(table)
    : turn
      ? { over: "The turn of", title: nameOf(turn), under: html`<${Actions} left=${actions} />` }
      : { title: "The GM’s turn", under: "" };
  return {
    ...heart,
    steps: order.map((_, index) => (index < at ? "done" : index === at ? "current" : "ahead")),
    name: `Round ${round}`,
    line: upNext(table, encounter),
  };
}

/**
 * Of several open spells, the one that the table is busy with.
 * @param {Table} table
 * @returns {Scene | undefined}
 */
export function spellScene(table) {
  const { view, nameOf, me } = table;
  const { encounter, reaction } = game(view);
  const all = openSpells(table);
  const first = [reaction?.caster, encounter?.turn, ...(me?.characters ?? [])];
  const spell = first.map((id) => all.find(({ caster }) => caster === id)).find(Boolean) ?? all.at(0);
  if (!spell) return undefined;
  const { name, points, needs, limit, caster, readyAt } = spell;
  const turn = encounter && `Round ${encounter.round} · ${encounter.turn ? nameOf(encounter.turn) : "The GM"}’s turn`;
  const scene = { name, line: turn, over: nameOf(caster), onRead: () => openSpell(spell.spell, caster) };
  if (spell.invocation)
    return {
      ...scene,
      onRead: undefined,
      steps: ["current"],
      title: "Invoking",
      under: "Nothing else until it is complete",
    };
  if (readyAt !== undefined)
    return { ...scene, steps: ["current"], title: "A long cast", under: "Nothing else until it is complete" };
  const state = points >= needs ? "It is ready" : `${count(needs - points, "point")} to go`;
  return {
    ...scene,
    steps: Array.from({ length: Math.max(points, needs, limit) }, (_, index) =>
      index < points ? "done" : index === points && points < needs ? "current" : "ahead",
    ),
    title: points > needs ? count(points, "point") : `${points} of ${needs}`,
    under: reaction ? REACTIONS[reaction.kind] : state,
    mood: "gathering",
    fill: points / needs,
  };
}

/** @param {Table} table @param {{ ritual: Second.Ritual, script: Second.Script }} now @returns {Scene} */
export const ritualScene = (table, { ritual, script }) => ({
  steps: stepsOf(table, script, ritual).map(({ state }) => state),
  name: script.name,
  line: `Rank ${script.rank} ritual`,
  mood: ritual.status,
  onRead: () => openRitual(script.id),
  ...ritualHeart(table, ritual, script),
});

/** @param {Table} table @param {Second.Ritual} ritual @param {Second.Script} script */
function ritualHeart({ nameOf }, { phase, day, checks, bonus, drops, ruling, outcome, primary }, script) {
  if (outcome)
    return { over: "The ritual ends", title: outcome.degree ? DEGREES[outcome.degree] : "Aborted", under: "" };
  if (phase === "ruling") return { title: "The GM decides", under: ruling };
  if (phase === "days") {
    const under = html`<${Pips} label="Days done" pool=${{ current: day, max: script.days }} />`;
    return { over: "The long work", title: `Day ${day + 1} of ${script.days}`, under };
  }
  const sway = [bonus !== 0 && `${signed(bonus)} from the circle`, drops > 0 && `${count(drops, "degree")} worse`];
  if (phase === "primary")
    return {
      over: "Primary check",
      title: nameOf(primary),
      under: sway.filter(Boolean).join(", ") || asked(script.primary),
    };
  const due = checks.filter(({ outcome, waived }) => !outcome && !waived);
  const takers = listed(due.flatMap(({ taker }) => (taker ? [nameOf(taker)] : [])));
  return { over: "Secondary", title: takers || "The circle", under: `${count(due.length, "check")} to roll` };
}
