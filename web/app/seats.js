import { saved } from "../ui/store.js";

/**
 * @typedef {object} KnownSeat
 * @property {string} token
 * @property {string} session
 * @property {string} seat
 * @property {string} [name]
 * @property {string} [table] the session's name
 * @property {boolean} [gm]
 * @property {string} [invite] the one that it joined by
 * @property {number} [seen] the last change that was on screen
 */

/** This tab's seat. It outlives a reload, and no other tab shares it. */
export const sitting = saved(
  "sessionStorage",
  "seat",
  /** @type {{ token: string, screen?: boolean } | undefined} */ (undefined),
);

/** Every seat that this browser has sat in, latest first, to offer when someone comes back. */
export const knownSeats = saved("localStorage", "seats", /** @type {KnownSeat[]} */ ([]));

/** @param {{ token: string }} seat */
export const sit = ({ token }) => sitting.set({ token });

export const stand = () => sitting.set(undefined);

/** @param {KnownSeat} one */
const sameAs = (one) => (/** @type {KnownSeat} */ other) => one.session === other.session && one.seat === other.seat;

/** @param {KnownSeat} seat */
export const recall = (seat) => knownSeats.get().find(sameAs(seat));

/** @param {KnownSeat} seat */
export const remember = (seat) =>
  knownSeats.set([{ ...recall(seat), ...seat }, ...knownSeats.get().filter((known) => !sameAs(seat)(known))]);

/** @param {(seat: KnownSeat) => boolean} gone */
export const forget = (gone) => knownSeats.set(knownSeats.get().filter((seat) => !gone(seat)));
