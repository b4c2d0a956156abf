import { useState } from "preact/hooks";
import { usePreview } from "../choices/preview.js";
import { Form } from "../forms/form.js";
import { Select } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { notify } from "../ui/notice.js";
import { Callout, Fold } from "../ui/parts.js";
import { commandOf, nameOf, replacing, unanswered } from "./items.js";
import { Notes, Questions } from "./notes.js";

/** A file of one item, which is added as soon as it has been checked. @param {{ reading: Import.Reading }} props */
export function One({ reading: { format, items, notes } }) {
  const table = useTable();
  const add = async (/** @type {Import.Item} */ item) => {
    await table.client.submit(commandOf(item, table));
    notify(`${item.character ? "Updated" : "Added"} ${nameOf(item)}.`);
  };
  return html`<${Review} format=${format} initial=${{ ...items[0], notes: [...items[0].notes, ...notes] }} onDone=${add} />`;
}

/**
 * What was read of one item, with its questions and the system's own form.
 * @param {{ format: string, initial: Import.Item, submit?: string, onDone: (item: Import.Item) => Promise<unknown> }} props
 */
export function Review({ format, initial, submit, onDone }) {
  const table = useTable();
  const [item, setItem] = useState(initial);
  const [open] = unanswered(item);
  const preview = usePreview(open ? undefined : commandOf(item, table));
  const change = (/** @type {Import.Value} */ value) => setItem({ ...item, value });
  const done = () => (open ? Promise.reject(new Error(open.text)) : onDone(item));
  const replaced = replacing(table)(item);
  const adding = replaced ? `Replace ${replaced}` : `Add the ${item.kind}`;
  const deed = item.character ? `Update ${table.nameOf(item.character)}` : adding;

  return html`<${Dialog} title=${nameOf(item)} wide>
    <${Form} submit=${submit ?? deed} onSubmit=${done}>
      <div class="columns">
        <div class="stack">
          <p class="muted">Read as: ${format}. Nothing has changed yet.</p>
          ${
            replaced &&
            html`<${Callout} role="status">
              The library already has ${replaced}, and this will replace it. To keep both, change this one’s name.
            <//>`
          }
          ${item.kind === "character" && html`<${Whom} item=${item} onChange=${setItem} />`}
          <${Questions} item=${item} onChange=${change} />
          <${Notes} notes=${item.notes} />
        </div>
        <section class="stack" aria-label="What was read">
          ${preview?.refusal && html`<${Callout} tone="bad" role="status">${preview.refusal.message}<//>`}
          <${Read} item=${item} detail=${preview?.detail} asking=${Boolean(open)} onChange=${change} />
        </section>
      </div>
    <//>
  <//>`;
}

/** @param {{ item: Import.Item, onChange: (item: Import.Item) => void }} props */
function Whom({ item, onChange }) {
  const { characters, controls } = useTable();
  const own = characters
    .filter(({ id }) => controls(id))
    .map(({ id, name }) => ({ value: id, label: `Update ${name}` }));
  const help = item.character && "They keep their wounds, conditions and rituals.";
  return (
    own.length > 0 &&
    html`<${Select} label="What to do" help=${help} options=${[{ value: "", label: "Add a new character" }, ...own]}
      value=${item.character ?? ""} onChange=${(/** @type {string} */ character) => onChange({ ...item, character })} />`
  );
}

/** @param {{ item: Import.Item, detail: unknown, asking: boolean, onChange: (value: Import.Value) => void }} props */
function Read({ item: { kind, value }, detail, asking, onChange }) {
  const { system } = useTable();
  const [unfolded] = useState(asking);
  if (kind === "character") {
    return html`<${system.SheetForm} character=${{ name: "", ...value }} onChange=${(/** @type {object} */ changes) => onChange({ ...value, ...changes })} />`;
  }
  const own = system.imports?.[kind];
  const form = own && html`<${own.Form} value=${value} onChange=${onChange} />`;
  if (!own?.Preview) return form;
  return html`
    <${Fold} summary="Correct it" open=${unfolded}>${form}<//>
    ${Boolean(detail) && html`<div class="card stack"><${own.Preview} detail=${detail} /></div>`}`;
}
