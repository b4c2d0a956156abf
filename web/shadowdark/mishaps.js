import { useState } from "preact/hooks";
import { usePreview } from "../choices/preview.js";
import { askFirst, Form } from "../forms/form.js";
import { Text } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout, RowButton, Section } from "../ui/parts.js";
import { titled } from "../ui/words.js";
import { game } from "./parts.js";

const FIRST_ROLL = 2;
const DAMAGE_HELP = "Ritualist rolls and deals damage that is written like “You take 1d8 damage”.";

/** Only the GM has these. */
export function MishapTables() {
  const { mishaps } = game(useTable().view);
  const row = (/** @type {Shadowdark.Mishaps} */ { table, title }) => html`<li key=${table}>
    <${RowButton} title=${titled(title)} onClick=${() => openDialog(html`<${Mishaps} table=${table} />`)} />
  </li>`;
  return mishaps && html`<${Section} title="Wizard mishaps"><ul class="rows">${mishaps.map(row)}</ul><//>`;
}

/** @param {{ table: string }} props */
function Mishaps({ table }) {
  const { view, client } = useTable();
  const { title, entries = [] } = game(view).mishaps?.find((one) => one.table === table) ?? {};
  const row = (/** @type {string} */ text, /** @type {number} */ index) => {
    const roll = index + FIRST_ROLL;
    const edit = () => openDialog(html`<${Editor} table=${table} roll=${roll} initial=${text} />`);
    return html`<li><${RowButton} title=${String(roll)} onClick=${edit}>${text}<//></li>`;
  };
  const restore = () =>
    askFirst("Put ours back", "Your entries in this table are replaced.", () =>
      client.submit({ action: "replaceMishaps", table }),
    );
  return html`<${Dialog} title="Mishaps for ${title}">
    <div class="buttons">
      <button class="small" onClick=${() => openDialog(html`<${Editor} table=${table} />`)}>Paste a table</button>
      <button class="small" onClick=${restore}>Put ours back</button>
    </div>
    <p class="muted">A 1 means two more rolls. Tap any other entry to rewrite it.</p>
    <ul class="rows">${entries.map(row)}</ul>
  <//>`;
}

/**
 * One entry, or with no roll the whole table.
 * @param {{ table: string, roll?: number, initial?: string }} props
 */
function Editor({ table, roll, initial = "" }) {
  const { client } = useTable();
  const [text, setText] = useState(initial);
  const command = { action: "replaceMishaps", table, roll, text };
  const preview = usePreview(!roll && text ? command : undefined);
  const read = /** @type {string[]} */ (preview?.detail ?? []);
  return html`<${Dialog} title=${roll ? `On a ${roll}` : "Paste a table"}>
    <${Form} submit="Replace it" onSubmit=${() => client.submit(command)}>
      <${Text} label=${roll ? "The mishap" : "Entries 2 to 12, one to a line"} rows=${roll ? 3 : 8} required
        help=${DAMAGE_HELP} value=${text} onChange=${setText} />
      ${preview?.refusal && html`<${Callout} role="status">${preview.refusal.message}<//>`}
      ${read.map((entry, index) => html`<p><strong>${index + FIRST_ROLL}</strong> ${entry}</p>`)}
    <//>
  <//>`;
}
