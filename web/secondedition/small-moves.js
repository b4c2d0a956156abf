import { choose } from "../choices/choose.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { useSettled } from "../ui/settled.js";
import { percent } from "../ui/words.js";

/**
 * Choices as small buttons, beside the thing that they act on.
 * @param {{ choices: Choice[], take?: (choice: Choice) => void, children?: unknown }} props
 */
export function SmallMoves({ choices, take, children }) {
  const table = useTable();
  const send = take ?? ((/** @type {Choice} */ choice) => choose(table, choice));
  return html`<div class="buttons small-moves">
    ${choices.map((choice) => html`<${SmallMove} choice=${choice} take=${send} />`)}${children}
  </div>`;
}

/**
 * Like a large button, it ignores a press just after it has come to mean something else.
 * @param {{ choice: Choice, take: (choice: Choice) => void }} props
 */
function SmallMove({ choice, take }) {
  const { unanswered } = useTable();
  const { label, chance, command } = choice;
  const sending = unanswered.some(({ action }) => action === command.action);
  const ready = useSettled(`${label} ${command.actor} ${command.window}`) && !sending;
  return html`<button type="button" class="small" title=${choice.detail} aria-disabled=${!ready}
    onClick=${() => ready && take(choice)}>
    ${label}${chance !== undefined && html` <small>${percent(chance)}</small>`}
  </button>`;
}
