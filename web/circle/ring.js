import { classes, html } from "../ui/html.js";

/**
 * The ring goes on past a step that was missed, and breaks at one that failed.
 * @typedef {"done" | "current" | "missed" | "failed" | "ahead"} StepState
 */

const BOX = "-100 -100 200 200";
const RADIUS = 78;

/** Letters of no alphabet, each about 4 wide and 6 tall. */
const RUNES = [
  "M-2-1q0 4 2 4t2-4M0-3v.1",
  "M-2 3 0-3l2 6M0 2v.1",
  "M1-3a3 3 0 0 0 0 6M1.5 0v.1",
  "M0-3v6M-2-1q2 2.5 4 0",
  "M-2-2h4L0 2z",
  "M-2 3V-1a2 2 0 0 1 4 0v1",
  "M0-1.5a1.5 1.5 0 1 0 .1 0M0-3v-.1M0 3v.1",
  "M0-3l2 3-2 3-2-3z",
  "M-2-2q2-2 2 2t2 2",
  "M-2-2h4M-1 0h2M0 2v.1",
  "M-2-3v4a2 2 0 0 0 4 0M1-2v.1",
];

const INSCRIPTION = Array.from(
  { length: 44 },
  (_, index) =>
    html`<path d=${RUNES[(index * index + index * 4 + (index >> 2)) % RUNES.length]}
      transform="rotate(${(index * 360) / 44}) translate(0 -93)" />`,
);

/**
 * Where a fraction of the way round lies, clockwise from the top.
 * @param {number} turn
 */
const at = (turn) =>
  `${(RADIUS * Math.sin(turn * 2 * Math.PI)).toFixed(2)} ${(-RADIUS * Math.cos(turn * 2 * Math.PI)).toFixed(2)}`;

/**
 * A star that has a point at every step.
 * @param {number} steps
 */
function star(steps) {
  const points = steps === 0 ? 9 : steps * Math.ceil(7 / steps);
  const skip = Math.ceil(points / 3);
  return Array.from({ length: points }, (_, index) => `M${at(index / points)}L${at((index + skip) / points)}`).join("");
}

/** @param {{ state: StepState, number: number, size: number, plain?: boolean }} props */
function Node({ state, number, size, plain }) {
  const cross = "m-3-3 6 6m0-6-6 6";
  const marks = { done: "m-4 0 3 3 5-6", missed: cross, failed: cross, current: "", ahead: "" };
  const mark = marks[state] ? html`<path d=${marks[state]} />` : html`<text dy="3.5">${number}</text>`;
  return html`<g class="node ${state}" transform="scale(${size})">
    <circle class="disc" r="9.5" />
    ${!plain && mark}
  </g>`;
}

/**
 * The drawn ring, lit as far as its steps are done. It is a picture: its words belong beside it.
 * What never stops moving has a box of its own, which a browser moves without drawing the picture again.
 * @param {{ steps: StepState[], plain?: boolean }} props
 */
export function Ring({ steps, plain }) {
  const lit = steps.filter((state) => state === "done" || state === "missed").length / Math.max(1, steps.length);
  const size = plain ? 0.6 : Math.min(1, 16 / steps.length);
  const turns = steps.map((state, index) => ({ state, turn: index / steps.length }));
  return html`<div aria-hidden="true"
    class=${classes("ring", lit === 1 && "whole", steps.includes("failed") && "broken", plain && "plain")}>
    <svg viewBox=${BOX}>
      <circle class="rim" r="99" /><circle class="rim" r="87" />
      <path class="star" d=${star(steps.length)} />
      <circle class="track" r=${RADIUS} />
      <circle class="lit" r=${RADIUS} pathLength="1" transform="rotate(-90)"
        style=${{ strokeDashoffset: `${1 - lit}`, opacity: lit > 0 ? 1 : 0 }} />
      <circle class="heart" r=${plain ? 24 : 60} />
      ${turns.map(
        ({ state, turn }, index) => html`<g transform="translate(${at(turn)})">
          <${Node} state=${state} number=${index + 1} size=${size} plain=${plain} />
        </g>`,
      )}
    </svg>
    <div class="ring-motion">
      <div class="runes"><svg viewBox=${BOX}>${INSCRIPTION}</svg></div>
      ${turns.map(({ state, turn }) => state === "current" && html`<div class="halo" style=${{ "--turn": `${turn}turn`, "--size": `${size}` }} />`)}
    </div>
  </div>`;
}
