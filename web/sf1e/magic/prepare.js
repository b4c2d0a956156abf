import { useState } from "preact/hooks";
import { usePreview } from "../../choices/preview.js";
import { Form } from "../../forms/form.js";
import { Select } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { ordinal } from "./parts.js";

const EMPTY = -1;

/** @param {Command} command @param {Sf1e.Known[]} book */
export const openPrepare = (command, book) => openDialog(html`<${Prepare} command=${command} book=${book} />`);

/** A list for each slot, filled as the server suggests. @param {{ command: Command, book: Sf1e.Known[] }} props */
function Prepare({ command, book }) {
  const { client } = useTable();
  const suggested = /** @type {Sf1e.Slotted[]} */ (usePreview(command)?.detail ?? []);
  const [changed, setChanged] = useState(/** @type {Record<number, number>} */ ({}));
  const slots = suggested.map(({ name, level, slot }, place) => ({
    slot,
    place,
    entry: changed[place] ?? book.findIndex((known) => known.name === name && known.level === level),
  }));
  const send = () =>
    client.submit({
      ...command,
      spells: slots
        .filter(({ entry }) => entry !== EMPTY)
        .map(({ slot, entry }) => ({ spell: book[entry].name, level: book[entry].level, slot })),
    });

  const group = (/** @type {number} */ level) => {
    const options = book
      .map((known, value) => ({ ...known, value }))
      .filter((known) => known.level > 0 && known.level <= level)
      .sort((a, b) => b.level - a.level)
      .map((known) => ({
        value: known.value,
        label: known.level < level ? `${known.name} (${ordinal(known.level)})` : known.name,
      }));
    const select = (/** @type {typeof slots[0]} */ { place, entry }, /** @type {number} */ index) =>
      html`<${Select} label="${ordinal(level)}-level slot ${index + 1}" value=${entry} options=${[...options, { value: EMPTY, label: "Leave it empty" }]}
        onChange=${(/** @type {number} */ picked) => setChanged({ ...changed, [place]: picked })} />`;
    return html`<fieldset key=${level}>
      <legend>${ordinal(level)}-level slots</legend>
      <div class="slot-picks">${slots.filter(({ slot }) => slot === level).map(select)}</div>
    </fieldset>`;
  };
  return html`<${Dialog} title="Prepare spells">
    <${Form} submit="Prepare these" onSubmit=${send}>
      <p class="muted">Once a day. A spell can fill several slots, of its own level or higher.</p>
      ${[...new Set(slots.map(({ slot }) => slot))].map(group)}
    <//>
  <//>`;
}
