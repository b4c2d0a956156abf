import { partsOf } from "../table/context.js";

/** @param {View} view */
export const game = (view) => /** @type {Second.Parts} */ (view);

/** @param {Character} character */
export const sheetOf = (character) => /** @type {Second.Sheet} */ (character);

/** @param {View} view @param {string | undefined} id */
export const casterOf = (view, id) => /** @type {Second.Caster | undefined} */ (view[`caster/${id}`]);

/** @param {View} view @param {string | undefined} id */
export const openSpellOf = (view, id) => /** @type {Second.Manifestation | undefined} */ (view[`manifestation/${id}`]);

/**
 * Everyone's open spells and long casts.
 * @param {Table} table
 */
export const openSpells = ({ view, characters }) =>
  characters.flatMap(({ id }) => {
    const spell = openSpellOf(view, id);
    return spell ? [{ ...spell, caster: id }] : [];
  });

/** @param {View} view */
export const targets = (view) => /** @type {Second.Target[]} */ (partsOf(view, "target"));

/** @param {View} view @param {Second.Kind} kind */
export const library = (view, kind) =>
  /** @type {Second.Entry[]} */ (partsOf(view, `library/${kind}`)).sort((a, b) => a.name.localeCompare(b.name));

/** @param {View} view @param {Second.Kind} kind @param {string} id */
export const entryOf = (view, kind, id) => /** @type {Second.Entry | undefined} */ (view[`library/${kind}/${id}`]);

/**
 * The ritual being cast, if there is one.
 * @param {View} view
 */
export function underWay(view) {
  const { ritual, script } = game(view);
  return script && ritual?.status === "casting" ? { ritual, script } : undefined;
}

/** @param {Second.Ritual} ritual @param {string | undefined} id */
export const takesPart = ({ primary, secondaries }, id) => [primary, ...secondaries].some((caster) => caster === id);

/**
 * The last ritual, until the game moves on from it. Bots prepare their spells as soon as one ends, so outside an
 * encounter only a person moves it on.
 * @param {Table} table
 */
export function justEnded({ view, log }) {
  const { ritual, script, encounter } = game(view);
  if (!script || !ritual?.outcome) return undefined;
  const last = log.findLast((line) => line.type === "ritualEnded");
  const movedOn = log.some((line) => !line.table && line.seq > (last?.seq ?? 0) && (encounter || !line.via));
  return movedOn ? undefined : { ritual, script };
}

/**
 * What is offered for any of these actions, to this actor or to the GM in person.
 * @param {View} view
 * @param {string | undefined} actor
 * @param {string[]} actions
 */
export const offered = (view, actor, ...actions) =>
  (view.choices ?? []).filter(({ command }) => actions.includes(command.action) && command.actor === actor);

/** @param {View} view @param {string} action */
export const toolFor = (view, action) => view.tools?.find(({ command }) => command.action === action);
