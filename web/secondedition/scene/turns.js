/**
 * Such as "Next: Bram".
 * @param {Table} table
 * @param {Second.Encounter} encounter
 */
export const upNext = ({ nameOf }, { order, turn = "" }) =>
  order.length > 1 ? `Next: ${nameOf(order[(order.indexOf(turn) + 1) % order.length])}` : "Next: a new round";
