import { useState } from "preact/hooks";
import { Fields } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout } from "../ui/parts.js";
import { percent } from "../ui/words.js";
import { Checklist, usePreview } from "./preview.js";

/**
 * Sends a choice, after asking if it has stakes or something to fill in.
 * @param {Table} table
 * @param {Choice} choice
 */
export function choose(table, choice) {
  if (choice.stakes || choice.fields) openDialog(html`<${ChoiceDialog} choice=${choice} />`);
  else table.act(choice.command);
}

/**
 * Without any optional field that has been emptied.
 * @param {Command} command
 */
export const filled = (command) =>
  /** @type {Command} */ (Object.fromEntries(Object.entries(command).filter(([, value]) => value !== "")));

/**
 * The choices for an action whose commands have these fields.
 * @param {View} view
 * @param {string} action
 * @param {object} [fields]
 */
export const offered = ({ choices = [], tools = [] }, action, fields = {}) =>
  [...choices, ...tools].filter(
    ({ command }) =>
      command.action === action && Object.entries(fields).every(([name, value]) => command[name] === value),
  );

/**
 * The command keeps the window that it was offered for, however long the dialog stays open.
 * @param {{ choice: Choice }} props
 */
function ChoiceDialog({ choice }) {
  const table = useTable();
  const [command, setCommand] = useState(choice.command);
  const preview = usePreview(choice.fields && filled(command));
  const quote = /** @type {{ cost?: string, chance?: number } | undefined} */ (preview?.detail);
  const { cost = choice.detail, chance } = quote?.cost ? quote : { chance: choice.chance };
  const about = [cost, chance !== undefined && `${percent(chance)} chance`].filter(Boolean);
  const send = () => table.client.submit(filled(command));
  return html`<${Dialog} title=${choice.label}>
    <${Form} submit=${choice.label} cancel=${Boolean(choice.stakes)} onSubmit=${send}>
      ${about.length > 0 && html`<p class="muted">${about.join(" · ")}</p>`}
      ${choice.stakes && html`<${Callout}>${choice.stakes}<//>`}
      <${Fields} fields=${preview?.fields ?? choice.fields ?? []} values=${command} onChange=${setCommand} />
      <${Checklist} checklist=${preview?.checklist} onFix=${(/** @type {Choice} */ fix) => table.act(fix.command)} />
    <//>
  <//>`;
}
