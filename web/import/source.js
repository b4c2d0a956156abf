import { useState } from "preact/hooks";
import { call } from "../app/api.js";
import { Text, Whole } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog, useClose } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Callout } from "../ui/parts.js";
import { listed } from "../ui/words.js";
import { aimed } from "./items.js";
import { Many } from "./many.js";
import { One } from "./review.js";

export const openImport = () => openDialog(html`<${Source} />`);

/**
 * Has the server read each file. One that it cannot read is skipped, unless that is all of them.
 * @param {Blob[]} files @param {string} token @param {number} [level] @returns {Promise<Import.Reading>}
 */
async function readAll(files, token, level) {
  const readings = /** @type {Import.Reading[]} */ ([]);
  const failures = [];
  for (const file of files) {
    try {
      readings.push(await call("POST", level ? `import?level=${level}` : "import", token, file));
    } catch (why) {
      const { code, message } = /** @type {Refused} */ (why);
      failures.push({ code, message: file instanceof File ? `${file.name}: ${message}` : message });
    }
  }
  if (readings.length === 0) throw failures[0];
  const skipped = failures.map(({ message }) => /** @type {Import.Note} */ ({ kind: "skipped", text: message }));
  return {
    format: listed([...new Set(readings.map(({ format }) => format))]),
    items: readings.flatMap(({ items }) => items),
    notes: [...skipped, ...readings.flatMap(({ notes }) => notes)],
  };
}

/** @typedef {{ code: string, message: string }} Refused */

/** Takes files or a paste, and hands what was read on to be checked. */
function Source() {
  const table = useTable();
  const close = useClose();
  const [text, setText] = useState("");
  const [files, setFiles] = useState(/** @type {File[]} */ ([]));
  const [level, setLevel] = useState(/** @type {number | undefined} */ (undefined));
  const [refused, setRefused] = useState(/** @type {Refused | undefined} */ (undefined));
  const [busy, setBusy] = useState(false);
  const [over, setOver] = useState(false);
  const needsLevel = refused?.code === "level-needed";

  const read = async (/** @type {File[]} */ picked, /** @type {number | undefined} */ given) => {
    if (busy) return;
    setFiles(picked);
    setBusy(true);
    try {
      const reading = await readAll(picked.length > 0 ? picked : [new Blob([text])], table.token, given);
      const items = reading.items.map((item) => aimed(item, table));
      close();
      openDialog(html`<${items.length === 1 ? One : Many} reading=${{ ...reading, items }} />`);
    } catch (why) {
      setRefused(/** @type {Refused} */ (why));
      setBusy(false);
    }
  };
  /** Text that is dropped or pasted goes into the box as usual. @param {Event} event @param {FileList | null | undefined} list */
  const take = (event, list) => {
    setOver(false);
    if (!list?.length) return;
    event.preventDefault();
    read([...list], undefined);
  };
  const pick = (/** @type {Event & { currentTarget: HTMLInputElement }} */ event) => {
    take(event, event.currentTarget.files);
    event.currentTarget.value = "";
  };
  const hover = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    read(needsLevel ? files : [], needsLevel ? level : undefined);
  };
  const type = (/** @type {string} */ typed) => {
    setText(typed);
    setRefused(undefined);
  };

  return html`<${Dialog} title="Import">
    <form class="stack" onSubmit=${submit} onDragOver=${hover} onDragLeave=${() => setOver(false)}
      onDrop=${(/** @type {DragEvent} */ event) => take(event, event.dataTransfer?.files)}
      onPaste=${(/** @type {ClipboardEvent} */ event) => take(event, event.clipboardData?.files)}>
      <label class=${classes("drop", over && "over")}>
        <input class="unseen" type="file" multiple onChange=${pick} />
        <${Icon} name="plus" />
        <strong>Choose files, or drop them here</strong>
        <small>Exports from Hephaistos, Pathbuilder, Shadowdarklings, Foundry or Ritualist</small>
      </label>
      <${Text} label="Or paste an export or a stat block" rows=${5} required=${!needsLevel} spellcheck=${false} value=${text} onChange=${type} />
      ${refused && html`<${Callout} tone=${needsLevel ? undefined : "bad"} role="alert">${refused.message}<//>`}
      ${needsLevel && html`<${Whole} label="Its level" min="1" required value=${level} onChange=${setLevel} />`}
      <p class="muted">You check what was read before anything changes.</p>
      <div class="form-foot stack tight"><button class="primary" aria-disabled=${busy}>${busy ? "Reading…" : "Read it"}</button></div>
    </form>
  <//>`;
}
