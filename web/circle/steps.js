import { openRule } from "../choices/rule.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Readable } from "./circle.js";

/**
 * `rule` names the glossary's entry that a tap shows.
 * @typedef {{ rule: string, title: string, tag?: string, words: unknown, state: import("./ring.js").StepState }} Step
 */

const SAID = { done: "Done: ", current: "Now: ", missed: "Missed: ", failed: "Failed: ", ahead: "" };
const ICONS = { done: "check", missed: "cross", failed: "cross", current: "", ahead: "" };

/**
 * A ring's steps in words.
 * @param {{ steps: Step[] }} props
 */
export function StepList({ steps }) {
  /** @param {Step} step @param {number} index */
  const row = ({ rule, title, tag, words, state }, index) => html`<li class=${state}>
    <span class="step-mark" aria-hidden="true">
      ${ICONS[state] ? html`<${Icon} name=${ICONS[state]} />` : index + 1}
    </span>
    <${Readable} class="step-words" onClick=${() => openRule(rule, { label: title })}>
      <span>
        <span class="unseen">${SAID[state]}</span>
        <strong>${title}</strong>
        ${tag && html` <span class="tag">${tag}</span>`}
      </span>
      <small> ${words}</small>
    <//>
  </li>`;
  return html`<ol class="steps">${steps.map(row)}</ol>`;
}
