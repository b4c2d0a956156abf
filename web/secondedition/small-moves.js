import { choose } from "../choices/choose.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { useSettled } from "../ui/settled.js";
import { percent } from "../ui/words.js";
import { toolFor } from "./parts.js";

/**
 * Choices as small buttons, beside the thing that they act on.
 * @param {{ choices: (Choice & { short?: string })[], take?: (choice: Choice) => void, children?: unknown }} props
 */
export function SmallMoves({ choices, take, children }) {
  const table = useTable();
  const send = take ?? ((/** @type {Choice} */ choice) => choose(table, choice));
  return html`<div class="buttons small-moves">
    ${choices.map((choice) => html`<${SmallMove} choice=${choice} take=${send} />`)}${children}
  </div>`;
}

/**
 * One of the GM's tools, where it is wanted and with some of its fields filled in.
 * @param {Table} table @param {string} action @param {string} label @param {object} filled
 */
export function toolButton(table, action, label, filled) {
  const tool = toolFor(table.view, action);
  const open = () => tool && choose(table, { ...tool, command: { ...tool.command, ...filled } });
  return tool && !table.screen && html`<button type="button" class="small quiet" onClick=${open}>${label}</button>`;
}

/**
 * Like a large button, it ignores a press just after it has come to mean something else.
 * @param {{ choice: Choice & { short?: string }, take: (choice: Choice) => void }} props
 */
function SmallMove({ choice, take }) {
  const { unanswered } = useTable();
  const { label, short, chance, command } = choice;
  const odds = chance === undefined ? "" : percent(chance);
  const sending = unanswered.some(({ action }) => action === command.action);
  const ready = useSettled(`${label} ${command.actor} ${command.window}`) && !sending;
  return html`<button type="button" class="small" aria-label=${short && `${label} ${odds}`.trim()} title=${choice.detail} aria-disabled=${!ready}
    onClick=${() => ready && take(choice)}>
    ${short ?? label}${odds && html` <small>${odds}</small>`}
  </button>`;
}
