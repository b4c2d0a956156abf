import { StepList } from "../../circle/steps.js";
import { openReplay } from "../../story/replay.js";
import { timeLeft } from "../../table/clock.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Facts } from "../../ui/parts.js";
import { duration, listed } from "../../ui/words.js";
import { money } from "../names.js";
import { stepsOf } from "./steps.js";

/**
 * A line for what each character gives, or false if nobody gives anything.
 * @param {Table} table
 * @param {Record<string, Second.Share>} all
 */
export function shares({ view, nameOf }, all) {
  const lines = Object.entries(all).map(([id, { credits, offerings = [] }]) => {
    const given = [...(credits ? [money(view, credits)] : []), ...offerings.map(({ name }) => name)];
    return html`<p>${nameOf(id)}: ${listed(given)}</p>`;
  });
  return lines.length > 0 && lines;
}

/**
 * The card at a ritual's end.
 * @param {{ ritual: Second.Ritual, script: Second.Script }} props
 */
export function Outcome({ ritual, script }) {
  const table = useTable();
  const { summary, effect, saveDc, lastsUntil, seconds, paid } = /** @type {Second.Outcome} */ (ritual.outcome);
  const facts = {
    Time: duration(seconds),
    Cost: shares(table, paid) || "Nothing",
    "Save DC": saveDc,
    Lasts: lastsUntil && timeLeft(table.view, lastsUntil),
  };
  return html`<section class="outcome card stack ${ritual.status}" aria-label="Outcome">
    <h2>${summary}</h2>
    ${effect && html`<p class="prose">${effect}</p>`}
    <${Facts} facts=${facts} />
    <${StepList} steps=${stepsOf(table, script, ritual)} />
    ${!table.screen && html`<button class="small start" onClick=${() => openReplay()}>Replay it</button>`}
  </section>`;
}
