import { StepList } from "../../circle/steps.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Callout, Facts } from "../../ui/parts.js";
import { count, signed } from "../../ui/words.js";
import { money } from "../names.js";
import { shares } from "./outcome.js";
import { stepsOf } from "./steps.js";

/**
 * Who takes which check and how it went, and what the primary check stands to get and to cost.
 * @param {{ ritual: Second.Ritual, script: Second.Script }} props
 */
export function Progress({ ritual, script }) {
  const table = useTable();
  const { view, nameOf } = table;
  const { bonus, drops, shortfall, ruling } = ritual;
  const facts = {
    "Primary check gets": `${signed(bonus)}${drops > 0 ? `, and ${count(drops, "degree")} worse` : ""}`,
    Cost: script.cost,
    Pledged: shares(table, ritual.pledges),
  };
  return html`<section class="card stack" aria-label="The ritual’s checks">
    ${ruling && html`<${Callout}>${ruling}<//>`}
    <${StepList} steps=${stepsOf(table, script, ritual)} />
    <${Facts} facts=${facts} />
    ${
      shortfall > 0 &&
      html`<${Callout} tone="bad">
      ${nameOf(ritual.primary)} is ${money(view, shortfall)} short. Others can pledge a share.<//>`
    }
  </section>`;
}
