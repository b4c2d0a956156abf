import { openReplay } from "../story/replay.js";
import { timeLeft } from "../table/clock.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Callout, Facts } from "../ui/parts.js";
import { count, duration, listed } from "../ui/words.js";
import { game } from "./parts.js";

/**
 * What someone gives, in words.
 * @param {Omit<Sf1e.Outcome["costs"][0], "character">} cost
 */
export const paid = ({ credits, resolve, offerings = [] }) =>
  listed(
    [
      credits ? count(credits, "credit") : "",
      resolve ? `${resolve} Resolve` : "",
      ...offerings.map(({ name }) => name),
    ].filter(Boolean),
  );

/**
 * The card at a ritual's end: its effect, costs, harm and time.
 * @param {{ outcome: Sf1e.Outcome, status: string }} props
 */
export function Outcome({ outcome, status }) {
  const { nameOf, view, screen } = useTable();
  const lines = (/** @type {string[]} */ all, /** @type {string} */ none) =>
    all.length > 0 ? all.map((line) => html`<p>${line}</p>`) : none;
  const costs = outcome.costs.map((cost) => `${nameOf(cost.character)}: ${paid(cost)}`);
  const harm = outcome.harm.map(
    ({ character, damage, conditions = [] }) =>
      `${nameOf(character)}: ${listed([...(damage ? [`${damage} damage`] : []), ...conditions])}`,
  );
  const { script } = game(view);
  const facts = {
    Summoning: script?.cr && [script.element, `CR ${script.cr}`].filter(Boolean).join(", "),
    Time: `${duration(outcome.seconds)}, ${count(outcome.rounds, "round")}`,
    Cost: lines(costs, "Nothing"),
    Harm: lines(harm, "None"),
    Lasts: outcome.lastsUntil && timeLeft(view, outcome.lastsUntil),
  };
  return html`<section class="outcome card stack ${status}" aria-label="Outcome">
    <h2>${outcome.summary}</h2>
    <${Facts} facts=${facts} />
    ${status === "complete" && script?.description && html`<p class="prose">${script.description}</p>`}
    ${outcome.notes.map((note) => html`<${Callout}>${note}<//>`)}
    ${!screen && html`<button class="small start" onClick=${() => openReplay()}>Replay it</button>`}
  </section>`;
}
