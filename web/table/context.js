import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { attempt } from "../ui/notice.js";
import { store } from "../ui/store.js";

/** @type {import("preact").Context<unknown>} */
export const TableContext = createContext(/** @type {unknown} */ (undefined));

export const useTable = () => /** @type {Table} */ (useContext(TableContext));

export const pickedTab = store("circle");

export const showCircle = () => pickedTab.set("circle");

/**
 * The parts named `kind/<id>`.
 * @template T
 * @param {View} view
 * @param {string} kind
 */
export const partsOf = (view, kind) =>
  /** @type {T[]} */ (
    Object.keys(view)
      .filter((name) => name.startsWith(`${kind}/`))
      .map((name) => view[name])
  );

/**
 * All that a component at the table needs.
 * @param {{ client: import("../client.js").Client, view: View, token: string, manual: Manual, system: GameSystem, screen: boolean }} given
 */
export function tableOf(given) {
  const { client, view } = given;
  const seats = /** @type {Seat[]} */ (partsOf(view, "seat")).sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
  const characters = /** @type {Character[]} */ (partsOf(view, "character")).sort((a, b) =>
    a.name.localeCompare(b.name),
  );
  const me = seats.find((seat) => seat.id === client.state.seat);
  const gm = me?.role === "gm";
  const seatOf = (/** @type {string} */ id) => seats.find((seat) => seat.characters.includes(id));
  return {
    ...client.state,
    ...given,
    seats,
    characters,
    me,
    gm,
    /** @param {string} id */
    nameOf: (id) => characters.find((character) => character.id === id)?.name ?? id,
    seatOf,
    /**
     * A character is free, or is a hosted bot's, which whoever has none may relieve.
     * @param {string} id
     */
    mayTake: (id) => Boolean(me && (!seatOf(id) || (seatOf(id)?.hosted && me.characters.length === 0))),
    /**
     * Whether this seat may act for a character.
     * @param {string} id
     */
    controls: (id) => gm || Boolean(me?.characters.includes(id)),
    /**
     * Submits, and shows any refusal as a notice.
     * @param {Command} command
     */
    act: (command) => attempt(client.submit(command)),
  };
}
