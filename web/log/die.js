import { useTable } from "../table/context.js";
import { classes, html } from "../ui/html.js";
import { signed } from "../ui/words.js";

/** @param {Roll} roll */
export const passed = ({ outcome }) => outcome && /success/i.test(outcome);

const VERDICTS = {
  criticalFailure: "Critical miss",
  failure: "Miss",
  success: "Success",
  criticalSuccess: "Critical success",
};

/**
 * A die that shows the roll's total.
 * @param {{ roll: Roll }} props
 */
export const Die = ({
  roll,
}) => html`<span class=${classes("die", roll.outcome && (passed(roll) ? "good" : "bad"))} aria-hidden="true">
  <svg viewBox="0 0 40 40">
    <path class="die-body" d="m20 1.5 16 9.25v18.5l-16 9.25-16-9.25v-18.5z" />
    <path class="die-edges"
      d="M20 7 33 28H7zM20 1.5V7M4 10.75 20 7l16 3.75L33 28l3 1.25M4 10.75 7 28l-3 1.25M7 28l13 10.5L33 28" />
  </svg>
  <b>${roll.total}</b>
</span>`;

/**
 * A line's words. A roll's verdict and arithmetic are drawn from its facts, in place of the text's own.
 * @param {{ line: Line }} props
 */
export function Told({ line: { text, headline, roll, result } }) {
  const verdicts = useTable().system.verdicts ?? VERDICTS;
  if (!roll) return html`<span class="line-text">${text}</span>`;
  const { dice, faces = [], entered, modifiers = [], total, dc, outcome } = roll;
  const shown = [...faces, ...(entered ? ["entered"] : [])].join(", ");
  return html`
    <span class="headline">
      <span class="line-text">${headline ?? text.split(`: ${dice} (`)[0]}</span>
      ${outcome && html` <span class="verdict ${passed(roll) ? "good" : "bad"}">${verdicts[outcome]}</span>`}
    </span>
    ${" "}<span class="arithmetic">
      <span>${dice.replace(/^1d/, "d")}${shown && html` (<b>${shown}</b>)`}</span>
      ${modifiers.map(({ name, value }) => html` <span><b>${signed(value)}</b> ${name}</span>`)}
      ${" "}<span>= <b>${total}</b>${dc !== undefined && ` vs DC ${dc}`}</span>
    </span>
    ${result && html` <strong class="result">${result}</strong>`}`;
}
