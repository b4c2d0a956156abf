import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { countdown, listed } from "../ui/words.js";
import { useTable } from "./context.js";

/**
 * The characters that the table waits for.
 * @param {View} view
 */
export function awaited({ roll, proposal, waiting }) {
  if (roll) return [roll.actor];
  return proposal ? [proposal.leader] : (waiting?.characters ?? []);
}

/**
 * The GM rolls real dice, and decides, for characters that nobody has taken.
 * @param {Table} table
 */
export function isMyMove({ view, me, gm, seatOf }) {
  const mine = (/** @type {string} */ id) => (seatOf(id) ? seatOf(id) === me : gm);
  return awaited(view).some(mine) || Boolean(gm && view.waiting?.gm);
}

/** @param {Table} table */
export function waitingWords({ view, nameOf }) {
  const { roll, proposal, waiting } = view;
  if (roll) return `Waiting for ${nameOf(roll.actor)} to roll ${roll.dice} for ${roll.purpose}.`;
  if (proposal) return `Waiting for ${nameOf(proposal.leader)} to answer ${nameOf(proposal.actor)}: ${proposal.label}.`;
  if (!waiting) return "";
  return `Waiting for ${listed([...waiting.characters.map(nameOf), ...(waiting.gm ? ["the GM"] : [])])} ${waiting.purpose}.`;
}

/** Who the table is waiting for, and for how much longer. */
export function Waiting() {
  const table = useTable();
  const words = waitingWords(table);
  const mine = isMyMove(table);
  return html`<div class=${classes("waiting", mine && "mine", !words && "nobody")}>
    <p>
      ${mine && html`<strong>Your move. </strong>`}
      ${words}${table.view.halted && !table.gm && " The GM has paused the bots and timers."}
    </p>
    ${table.view.timer && html`<${Timer} ...${table.view.timer} skew=${table.skew} />`}
  </div>`;
}

/** @param {{ deadline?: number, skew: number }} props */
function Timer({ deadline, skew }) {
  const [, tick] = useState({});
  useEffect(() => {
    const ticking = setInterval(() => tick({}), 500);
    return () => clearInterval(ticking);
  }, []);
  const left = deadline && countdown(Math.max(0, Math.ceil((deadline - skew - Date.now()) / 1000)));
  return html`<span class="timer" role="timer"><${Icon} name=${left ? "clock" : "pause"} />${left ?? "Paused"}</span>`;
}
