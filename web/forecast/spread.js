import { html } from "../ui/html.js";
import { duration, titled } from "../ui/words.js";
import { roughly } from "./chance.js";

/** When the ritual ends, and how: a column for each stretch of time. @param {{ spread: Span[] }} props */
export function Spread({ spread }) {
  const tallest = Math.max(...spread.map(({ complete, failed }) => complete + failed));
  const height = (/** @type {number} */ chance) => ({ height: `${(100 * chance) / tallest}%` });
  const column = (/** @type {Span} */ { seconds, complete, failed }) => {
    const words = `${duration(seconds)}: ${roughly(complete)} complete, ${roughly(failed)} failed`;
    return html`<li title=${words}>
      <span class="unseen">${words}</span>
      <span class="ending failed" style=${height(failed)} /><span class="ending" style=${height(complete)} />
    </li>`;
  };
  return html`<div class="spread">
    <ol aria-label="When it ends">${spread.map(column)}</ol>
    <p aria-hidden="true">
      <small>${duration(spread[0].seconds)}</small>
      <small><span class="ending" /> complete <span class="ending failed" /> failed</small>
      <small>${duration(spread[spread.length - 1].seconds)}</small>
    </p>
  </div>`;
}

/** The chance of each degree of success. @param {{ degrees: NonNullable<Forecast["degrees"]> }} props */
export const Degrees = ({ degrees }) => html`<ul class="degrees" aria-label="How it ends">
  ${degrees.map(
    ({ outcome, chance }) => html`<li>
      <span>${titled(outcome)}</span>
      <span class="ending ${/failure/i.test(outcome) ? "failed" : ""}" style=${{ width: `${100 * chance}%` }} />
      <strong>${roughly(chance)}</strong>
    </li>`,
  )}
</ul>`;
