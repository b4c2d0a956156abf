import { classes, html } from "../ui/html.js";

/** @typedef {"done" | "current" | "failed" | "ahead"} StepState */

const RADIUS = 78;

/** Letters of no alphabet, each about 4 wide and 6 tall. */
const RUNES = [
  "M0-3v6M0-3l2.5 2L0 1",
  "M-2 3 0-3l2 6",
  "M-2-3v6l4-3z",
  "M0-3v6M-2-1l4 2",
  "M-2-3 2 0l-4 3",
  "M-2-3h4L-2 3h4",
  "M0 3V0l-2-3M0 0l2-3",
  "M0-3l2 3-2 3-2-3z",
  "M-2 3v-6l4 6v-6",
  "M-2-3 2 3M2-3-2 3",
  "M-2 0h4M0-3v6",
];

const INSCRIPTION = Array.from(
  { length: 44 },
  (_, index) =>
    html`<path d=${RUNES[(index * index + index * 4 + (index >> 2)) % RUNES.length]} transform="rotate(${(index * 360) / 44}) translate(0 -93)" />`,
);

/** Where a fraction of the way round lies, clockwise from the top. @param {number} turn */
const at = (turn) =>
  `${(RADIUS * Math.sin(turn * 2 * Math.PI)).toFixed(2)} ${(-RADIUS * Math.cos(turn * 2 * Math.PI)).toFixed(2)}`;

/** A star that has a point at every step. @param {number} steps */
function star(steps) {
  const points = steps >= 5 ? steps : [6, 7, 8, 6, 8][steps];
  const skip = Math.max(2, Math.floor((points - 1) / 2.5));
  return Array.from({ length: points }, (_, index) => `M${at(index / points)}L${at((index + skip) / points)}`).join("");
}

/** @param {{ state: StepState, number: number, size: number, plain?: boolean }} props */
function Node({ state, number, size, plain }) {
  const marks = { done: "m-4 0 3 3 5-6", failed: "m-3-3 6 6m0-6-6 6", current: "", ahead: "" };
  const mark = marks[state] ? html`<path d=${marks[state]} />` : html`<text dy="3.5">${number}</text>`;
  return html`<g class="node ${state}" transform="scale(${size})"><circle class="halo" r="10" /><circle class="disc" r="9.5" />${!plain && mark}</g>`;
}

/** The drawn ring, lit as far as its steps are done. It is a picture: its words belong beside it. @param {{ steps: StepState[], plain?: boolean }} props */
export function Ring({ steps, plain }) {
  const lit = steps.filter((state) => state === "done").length / Math.max(1, steps.length);
  const size = plain ? 0.6 : Math.min(1, 16 / steps.length);
  return html`<svg class=${classes("ring", lit === 1 && "whole", steps.includes("failed") && "broken", plain && "plain")} viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="rim" r="99" /><circle class="rim" r="87" />
    <g class="runes">${INSCRIPTION}</g>
    <path class="star" d=${star(steps.length)} />
    <circle class="track" r=${RADIUS} />
    <circle class="lit" r=${RADIUS} pathLength="1" transform="rotate(-90)" style=${{ strokeDashoffset: `${1 - lit}`, opacity: lit > 0 ? 1 : 0 }} />
    <circle class="heart" r=${plain ? 24 : 60} />
    ${steps.map((state, index) => html`<g transform="translate(${at(index / steps.length)})"><${Node} state=${state} number=${index + 1} size=${size} plain=${plain} /></g>`)}
  </svg>`;
}
