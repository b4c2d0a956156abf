import { plainName, titled } from "../ui/words.js";

/** @param {Import.Item} item */
export const nameOf = ({ value, kind }) => value.name || `Unnamed ${kind}`;

/** A character who is already at the table is taken to be a newer sheet of theirs. @param {Import.Item} item @param {Table} table */
export function aimed(item, { characters, controls }) {
  const same = (/** @type {Character} */ { id, name }) =>
    controls(id) && name.localeCompare(item.value.name ?? "", "en", { sensitivity: "base" }) === 0;
  return item.kind === "character" ? { ...item, character: characters.find(same)?.id } : item;
}

/**
 * Gives the name of the library's entry that an item would replace, if there is one.
 * @param {Table} table @returns {(item: Import.Item) => string | undefined}
 */
export function replacing({ system, view }) {
  const names = new Map(
    Object.entries(system.imports ?? {}).flatMap(([kind, { library }]) =>
      library(view).map(({ name }) => [keyOf({ kind, value: { name } }), name]),
    ),
  );
  return (item) => names.get(keyOf(item));
}

/** @param {{ kind: string, value: Import.Value }} item */
export const keyOf = ({ kind, value }) => `${kind} ${plainName(value.name ?? "")}`;

/** @param {Import.Item} item @param {Table} table @returns {Command} */
export function commandOf({ kind, value, character }, { system }) {
  if (character) return { action: "updateCharacter", id: character, character: value };
  const tidy = kind === "character" ? undefined : system.imports?.[kind]?.tidy;
  return { action: `add${titled(kind)}`, [kind]: tidy ? tidy(value) : value };
}

/** @param {unknown} value @param {string} path such as "hp.max" */
export const valueAt = (value, path) =>
  path.split(".").reduce((part, step) => /** @type {Import.Value | undefined} */ (part)?.[step], value);

/** @param {unknown} whole @param {string[]} path @param {unknown} value @returns {unknown} */
export function withValueAt(whole, [step, ...rest], value) {
  if (step === undefined) return value;
  const changed = withValueAt(valueAt(whole, step), rest, value);
  return Array.isArray(whole) ? whole.with(Number(step), changed) : { ...Object(whole), [step]: changed };
}

/** The questions that are still open. @param {Import.Item} item */
export const unanswered = ({ value, notes }) =>
  notes.filter(({ kind, field }) => kind === "ask" && field && (valueAt(value, field) ?? "") === "");
