import { awaited } from "../../table/waiting.js";
import { casterOf, game, justEnded, openSpellOf, underWay } from "../parts.js";

/** @typedef {import("../../circle/circle.js").Figure} Figure */

/** @param {Pool[]} pools */
const sum = (pools) =>
  pools.reduce((all, { current, max }) => ({ current: all.current + current, max: all.max + max }), {
    current: 0,
    max: 0,
  });

/**
 * Health, and then each kind of magic that they have.
 * @param {Second.Caster} caster
 */
export const metersOf = ({ hp, reserves, sources, focus }) =>
  [
    { label: "Hit Points", short: "HP", tone: "warm", pool: hp },
    { label: "Spell points", short: "Pts", tone: "cool", pool: sum(reserves) },
    {
      label: "Slots",
      short: "Slot",
      tone: "gold",
      pool: sum(sources.flatMap(({ points, slots }) => (points ? [] : slots))),
    },
    { label: "Focus", short: "Foc", tone: "cool", pool: sum(focus ? [focus] : []) },
  ].filter(({ pool }) => pool.max > 0);

/** @type {Record<Second.Degree, Figure["status"]>} */
const RESULTS = {
  criticalSuccess: { text: "Critical", icon: "spark", tone: "done" },
  success: { text: "Success", icon: "check", tone: "done" },
  failure: { text: "Failure", icon: "cross", tone: "idle" },
  criticalFailure: { text: "Crit fail", icon: "warn", tone: "idle" },
};

/** @param {View} view @param {Second.Ritual} ritual @param {string} id @returns {Figure["status"]} */
function inRitual(view, { primary, secondaries, checks, outcome }, id) {
  if (id !== primary && !secondaries.includes(id)) return { text: "Outside", icon: "away", tone: "out" };
  const degree = id === primary ? outcome?.degree : checks.find(({ taker }) => taker === id)?.outcome;
  if (degree) return RESULTS[degree];
  if (awaited(view).includes(id)) return { text: "Due", icon: "dots", tone: "due" };
  return outcome ? undefined : { text: "Ready", icon: "pause", tone: "idle" };
}

/** @param {View} view @param {string} id @returns {Figure["status"]} */
function atLarge(view, id) {
  const { encounter, reaction } = game(view);
  if (reaction?.awaited.includes(id)) return { text: "Deciding", icon: "dots", tone: "due" };
  const spell = openSpellOf(view, id);
  if (spell)
    return {
      text: spell.held && spell.readyAt === undefined ? "Holding" : "Casting",
      icon: "spark",
      tone: encounter?.turn === id ? "due" : "done",
    };
  if (encounter?.turn === id) return { text: "Acting", icon: "dots", tone: "due" };
  return encounter && { text: "Waiting", icon: "pause", tone: "idle" };
}

/** @param {Table} table @returns {Figure[]} */
export function figuresOf(table) {
  const { view, characters } = table;
  const ritual = (underWay(view) ?? justEnded(table))?.ritual;
  return characters.flatMap(({ id, name }) => {
    const caster = casterOf(view, id);
    if (!caster) return [];
    /** @type {Figure["status"]} */
    const down = caster.hp.current === 0 ? { text: "Down", icon: "cross", tone: "out" } : undefined;
    const status = down ?? (ritual ? inRitual(view, ritual, id) : atLarge(view, id));
    const meters = metersOf(caster).slice(0, 2);
    return [{ id, name, leads: id === ritual?.primary, meters, conditions: caster.conditions, status }];
  });
}
