import { useState } from "preact/hooks";
import { Form } from "../forms/form.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { notify } from "../ui/notice.js";
import { Callout, RowButton } from "../ui/parts.js";
import { count, titled } from "../ui/words.js";
import { commandOf, keyOf, nameOf, replacing, unanswered } from "./items.js";
import { Notes, said } from "./notes.js";
import { Review } from "./review.js";

const PAUSE_MS = 1000;

/** @typedef {Import.Item & { chosen: boolean, added?: boolean }} Row */

/** @param {Row} row @param {string | undefined} clash */
function standing(row, clash) {
  const many = (/** @type {string} */ kind) => said(row.notes, kind).length;
  const asks = unanswered(row).length;
  const words = [
    row.character ? "Updates the character" : titled(row.kind),
    clash,
    asks > 0 && `${count(asks, "question")} to answer first`,
    many("estimated") > 0 && `${many("estimated")} estimated`,
    many("skipped") > 0 && `${many("skipped")} skipped`,
  ];
  return row.added ? "Added" : words.filter(Boolean).join(" · ");
}

/**
 * For each item, what it would replace: an entry of the library, or an earlier item.
 * @param {Import.Item[]} items @param {(item: Import.Item) => string | undefined} replaced
 */
function clashes(items, replaced) {
  const earlier = new Set();
  return items.map((item) => {
    const again = item.kind !== "character" && earlier.has(keyOf(item));
    earlier.add(keyOf(item));
    if (replaced(item)) return "Replaces the one in the library";
    return again ? "Replaces the one above" : undefined;
  });
}

/**
 * A large pack goes faster than a seat may send, so it waits whenever it is told to.
 * @template T @param {() => Promise<T>} send @returns {Promise<T>}
 */
const paced = (send) =>
  send().catch(async (why) => {
    if (why.code !== "rate-limited") throw why;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return paced(send);
  });

/** Several items, to choose among. @param {{ reading: Import.Reading }} props */
export function Many({ reading: { format, items, notes } }) {
  const table = useTable();
  const ready = (/** @type {Import.Item & { added?: boolean }} */ item) => !item.added && unanswered(item).length === 0;
  const replaced = replacing(table);
  const [rows, setRows] = useState(() => {
    const clash = clashes(items, replaced);
    return /** @type {Row[]} */ (items.map((item, index) => ({ ...item, chosen: ready(item) && !clash[index] })));
  });
  const clash = clashes(rows, replaced);
  const clashing = rows.filter((row, index) => clash[index] && !row.added);
  const change = (/** @type {number} */ index, /** @type {Partial<Row>} */ changes) =>
    setRows((now) => now.with(index, { ...now[index], ...changes }));
  const chosen = rows.filter((row) => row.chosen);

  // Every one is tried before any is added, so that a refusal changes nothing.
  const add = async () => {
    if (chosen.length === 0) throw new Error("Tick at least one.");
    for (const row of chosen) {
      const { refusal } = await paced(() => table.client.preview(commandOf(row, table)));
      if (refusal) throw new Error(`Nothing was added. ${nameOf(row)}: ${refusal.message}`);
    }
    for (const row of chosen) {
      await paced(() => table.client.submit(commandOf(row, table))).catch(({ message }) => {
        throw new Error(`Stopped at ${nameOf(row)}: ${message}`);
      });
      change(rows.indexOf(row), { chosen: false, added: true });
    }
    notify(`Imported ${chosen.length} of ${rows.length}.`);
  };

  const line = (/** @type {Row} */ row, /** @type {number} */ index) => {
    const keep = async (/** @type {Import.Item} */ item) => change(index, { ...item, chosen: true });
    const check = () => openDialog(html`<${Review} format=${format} initial=${row} submit="Done" onDone=${keep} />`);
    return html`<li key=${index}>
      <label class="tick"><input type="checkbox" aria-label="Add ${nameOf(row)}" checked=${row.chosen} disabled=${!ready(row)}
        onChange=${() => change(index, { chosen: !row.chosen })} /></label>
      <${RowButton} title=${nameOf(row)} detail=${standing(row, clash[index])} onClick=${check} />
    </li>`;
  };
  const all = (/** @type {boolean} */ on) => setRows(rows.map((row) => ({ ...row, chosen: on && ready(row) })));

  return html`<${Dialog} title="Choose what to add">
    <${Form} submit="Add ${chosen.length} of ${rows.length}" onSubmit=${add}>
      <p class="muted">Read as: ${format}. Open one to check or correct it.</p>
      ${
        clashing.length > 0 &&
        html`<${Callout}>${clashing.length} of these would replace an entry of the same name. Tick only those that should.<//>`
      }
      <${Notes} notes=${notes} />
      <div class="buttons">
        <button type="button" class="small" onClick=${() => all(true)}>Tick all</button>
        <button type="button" class="small" onClick=${() => all(false)}>Tick none</button>
      </div>
      <ul class="rows">${rows.map(line)}</ul>
    <//>
  <//>`;
}
