import { useState } from "preact/hooks";
import { useTable } from "../table/context.js";
import { classes, html } from "../ui/html.js";
import { kindOf, tables, wordsOf } from "./parts.js";

/** @type {Record<string, string>} */
const GLYPHS = {
  star: "M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6",
  sun: "M0-3a3 3 0 1 0 .01 0M0-6.5v2M0 6.5v-2M-6.5 0h2M6.5 0h-2M-4.6-4.6l1.4 1.4M4.6 4.6 3.2 3.2M-4.6 4.6l1.4-1.4M4.6-4.6 3.2-3.2",
  moon: "M2-5a5.3 5.3 0 1 0 3 8A5.5 5.5 0 0 1 2-5",
};

/**
 * The sky's fifteen sources about the two words. For each word a comet circles to its source, while a reel runs
 * through that source's column. With reduced motion it is simply the result.
 * @param {{ draw?: StarWords.Draw }} props
 */
export function Roller({ draw }) {
  const { view, nameOf } = useTable();
  const words = draw?.words ?? [];
  const sources = tables(view).map(({ source }) => source);
  const angle = (/** @type {string} */ source) => (360 * sources.indexOf(source)) / sources.length;
  const glyph = (/** @type {string} */ source) =>
    html`<path d=${GLYPHS[kindOf(source)]} transform="rotate(${angle(source)}) translate(0 -78) rotate(${-angle(source)})" />`;
  return html`
    <svg class="sky" viewBox="-100 -100 200 200" aria-hidden="true">
      ${sources.map(glyph)}
      ${words.map(
        ({ source }, index) => html`<${InTurn} key=${index} as="g" second=${index > 0}>
          <g class="comet" style=${{ transform: `rotate(${angle(source)}deg)` }}><circle cy="-78" r="10" /></g>
          <g class="found">${glyph(source)}</g>
        <//>`,
      )}
    </svg>
    <span class="heart-words roller">
      ${
        draw
          ? html`<span class="eyebrow">${nameOf(draw.actor)} rolls</span>
              ${[0, 1].map((index) => html`<${Reel} draw=${draw} index=${index} />`)}`
          : html`<strong>The sky waits</strong> <small>Roll two words</small>`
      }
    </span>`;
}

/** When the first word of the latest draw began to spin. */
let firstBegan = 0;
const SPIN_MS = 1600;

/**
 * The second word waits for the first to stop, unless a pick has held it up for longer.
 * @param {{ as: string, second: boolean, class?: string, children: unknown }} props
 */
function InTurn({ as, second, class: name, children }) {
  const [wait] = useState(() => {
    if (!second) firstBegan = performance.now();
    return second ? Math.max(0, firstBegan + SPIN_MS - performance.now()) : 0;
  });
  return html`<${as} class=${classes("spin", name)} style=${{ "--wait": `${wait}ms`, "--spin": `${SPIN_MS}ms` }}>
    ${children}
  <//>`;
}

/** @param {{ draw: StarWords.Draw, index: number }} props */
function Reel({ draw, index }) {
  const { view } = useTable();
  if (index >= draw.words.length) return html`<span class="reel"><span class="reel-strip"><b>…</b></span></span>`;
  const { source, word } = draw.words[index];
  const { a, b } = wordsOf(view, source);
  const passing = (index === 0 ? a : b).filter((other) => other !== word);
  return html`<${InTurn} as="span" class="reel" second=${index > 0}>
    <span class="reel-strip">
      <b>${word}</b>
      ${[...passing, "…"].map((other) => html`<span aria-hidden="true">${other}</span>`)}
    </span>
  <//>`;
}
