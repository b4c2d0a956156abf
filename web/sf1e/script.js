import { openRule } from "../choices/rule.js";
import { Readable } from "../circle/circle.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Facts } from "../ui/parts.js";
import { duration, titled } from "../ui/words.js";
import { game } from "./parts.js";

/** @typedef {import("../circle/ring.js").StepState} StepState */

const SAID = { done: "Done: ", current: "Now: ", failed: "Failed: ", ahead: "" };

/** @param {Sf1e.Script} script @param {Sf1e.Casting} ritual @returns {StepState[]} */
export const stepStates = ({ steps }, { status, step }) =>
  steps.map((_, index) => {
    if (status === "complete" || index + 1 < step) return "done";
    if (index + 1 > step) return "ahead";
    return status === "failed" ? "failed" : "current";
  });

/** @param {{ steps: Sf1e.ScriptStep[], states?: StepState[] }} props */
export function Steps({ steps, states }) {
  const row = (
    /** @type {Sf1e.ScriptStep} */ { action, title, asks, risks, leaderOnly },
    /** @type {number} */ index,
  ) => {
    const state = states?.[index] ?? "ahead";
    const mark = {
      done: html`<${Icon} name="check" />`,
      failed: html`<${Icon} name="cross" />`,
      current: index + 1,
      ahead: index + 1,
    };
    return html`<li class=${state}>
      <span class="step-mark" aria-hidden="true">${mark[state]}</span>
      <${Readable} class="step-words" onClick=${() => openRule(action, { label: title })}>
        <span>
          <span class="unseen">${SAID[state]}</span>
          <strong>${title}</strong>
          ${leaderOnly && html` <span class="tag">leader</span>`}
        </span>
        <small> ${asks}${risks && html`${asks && " · "}<span class="risk">On a miss: ${risks}</span>`}</small>
      <//>
    </li>`;
  };
  return html`<ol class="steps">${steps.map(row)}</ol>`;
}

/** @param {{ script: Sf1e.Script }} props */
export function ScriptFacts({ script: { dcs, roundSeconds, element, cr } }) {
  const facts = {
    "Skill DC": dcs?.skill,
    "Save DC": dcs?.save,
    "Each round": duration(roundSeconds),
    Element: element && titled(element),
    CR: cr,
  };
  return html`<${Facts} facts=${facts} />`;
}

export const openScript = () => openDialog(html`<${ScriptDialog} />`);

function ScriptDialog() {
  const { script, ritual } = game(useTable().view);
  if (!script || !ritual) return html`<${Dialog} title="No ritual"><p>None has begun.</p><//>`;
  return html`<${Dialog} title="${script.name}, level ${script.level}">
    <p class="prose">${script.description}</p>
    <${Steps} steps=${script.steps} states=${stepStates(script, ritual)} />
    <${ScriptFacts} script=${script} />
  <//>`;
}
