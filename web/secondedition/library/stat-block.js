import { html } from "../../ui/html.js";

/**
 * A spell or a ritual, in the server's words.
 * @param {{ entry: Second.Entry }} props
 */
export function StatBlock({ entry }) {
  const { traits = [], description } = entry.spell ?? entry.ritual ?? {};
  const lines = (/** @type {Second.Entry["entries"]} */ some) =>
    some.length > 0 &&
    html`<dl class="stat-lines">${some.map(
      ({ label, text }) => html`<div><dt>${label}</dt> <dd>${text}</dd>
    </div>`,
    )}</dl>`;
  const entries = entry.entries.filter(({ label }) => label !== "Traits");
  const after = entries.filter(({ label }) => /^(Critical|Success|Failure|Heightened)/.test(label));
  return html`<div class="stat-block">
    <ul class="traits" aria-label="Rank and traits">
      <li class="rank">${kindOf(entry)} ${entry.rank}</li>
      ${traits.map((/** @type {string} */ trait) => html`<li>${trait}</li>`)}
    </ul>
    ${lines(entries.filter((line) => !after.includes(line)))}
    ${description && html`<p class="prose">${description}</p>`}
    ${lines(after)}
  </div>`;
}

/** @param {Second.Entry} entry */
export function kindOf({ spell }) {
  if (!spell) return "Ritual";
  return spell.traits?.includes("cantrip") ? "Cantrip" : spell.traits?.includes("focus") ? "Focus" : "Spell";
}
