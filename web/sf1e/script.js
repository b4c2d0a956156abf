import { StepList } from "../circle/steps.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Facts } from "../ui/parts.js";
import { duration, titled } from "../ui/words.js";
import { game } from "./parts.js";

/** @typedef {import("../circle/ring.js").StepState} StepState */

/** @param {Sf1e.Script} script @param {Sf1e.Casting} ritual @returns {StepState[]} */
export const stepStates = ({ steps }, { status, step }) =>
  steps.map((_, index) => {
    if (status === "complete" || index + 1 < step) return "done";
    if (index + 1 > step) return "ahead";
    return status === "failed" ? "failed" : "current";
  });

/** @param {{ steps: Sf1e.ScriptStep[], states?: StepState[] }} props */
export function Steps({ steps, states }) {
  const listed = steps.map(({ action, title, asks, risks, leaderOnly }, index) => ({
    rule: action,
    title,
    tag: leaderOnly && "leader",
    words: html`${asks}${risks && html`${asks && " · "}<span class="risk">On a miss: ${risks}</span>`}`,
    state: states?.[index] ?? "ahead",
  }));
  return html`<${StepList} steps=${listed} />`;
}

/** @param {{ script: Sf1e.Script }} props */
export function ScriptFacts({ script: { dcs, roundSeconds, element, cr } }) {
  const facts = {
    "Skill DC": dcs && `${dcs.skill} if learned`,
    "Save DC": dcs && `${dcs.save} if learned`,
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
