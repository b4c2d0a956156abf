import { html } from "../ui/html.js";
import { game } from "./parts.js";

/** @type {[keyof StarWords.Power, string][]} */
export const COLUMNS = [
  ["dice", "Damage"],
  ["statuses", "Statuses"],
  ["bouts", "Bouts"],
  ["rounds", "Rounds"],
  ["turns", "Turns"],
];

/**
 * The caster's row of the chart, as a bargain for this spell has changed it.
 * @param {View} view
 * @param {StarWords.Sheet} sheet
 * @param {StarWords.Spell} [spell]
 */
export function powerOf(view, { level }, spell) {
  const row = game(view)["library/chart"][level - 1];
  const change = spell?.bargain?.agreed ? spell.bargain.change : undefined;
  const columns = COLUMNS.map(([name]) => [name, Math.max(0, row[name] + (change?.[name] ?? 0))]);
  return /** @type {StarWords.Power} */ (Object.fromEntries(columns));
}

/** @typedef {{ title: string | number, power: StarWords.Power, own?: boolean }} Row */

/** @param {{ rows: Row[] }} props */
export function Chart({ rows }) {
  const row = (/** @type {Row} */ { title, power, own }) => html`<tr class=${own ? "own" : ""}>
    <th scope="row">${title}</th>
    ${COLUMNS.map(([name]) => html`<td>${power[name]}${name === "dice" && "d12"}</td>`)}
  </tr>`;
  return html`<table class="chart">
    <thead><tr><th>Level</th>${COLUMNS.map(([, title]) => html`<th>${title}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}

/**
 * The whole chart, with the levels that share a row put together.
 * @param {View} view
 * @param {number[]} own
 * @returns {Row[]}
 */
export function wholeChart(view, own) {
  const chart = game(view)["library/chart"];
  return chart.flatMap((power, index) => {
    if (chart[index - 1]?.dice === power.dice) return [];
    const [first, last] = [index + 1, chart.findLastIndex(({ dice }) => dice === power.dice) + 1];
    return {
      title: first === last ? first : `${first}–${last}`,
      power,
      own: own.some((level) => level >= first && level <= last),
    };
  });
}
