import { partsOf } from "../table/context.js";

/** @param {View} view */
export const game = (view) => /** @type {Sf1e.Parts} */ (view);

/**
 * The ritual being cast and the step that is due, if there is one.
 * @param {View} view
 */
export function underWay(view) {
  const { ritual, script } = game(view);
  return script && ritual?.status === "casting" ? { ritual, script, step: script.steps[ritual.step - 1] } : undefined;
}

/** @param {View} view */
export const library = (view) =>
  /** @type {Sf1e.Entry[]} */ (partsOf(view, "library")).sort((a, b) => a.name.localeCompare(b.name));

/** @param {Character} character */
export const sheetOf = (character) => /** @type {Sf1e.Sheet} */ (character);

/** @param {number} from @param {number} to */
export const levels = (from, to) => (from === to ? `Level ${from}` : `Levels ${from}–${to}`);
