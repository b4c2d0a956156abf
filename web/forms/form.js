import { useState } from "preact/hooks";
import { Dialog, openDialog, useClose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout } from "../ui/parts.js";
import { useSettled } from "../ui/settled.js";
import { Text } from "./inputs.js";

/**
 * Sends once at a time. If that fails it says why and keeps what was typed; if not, it closes any dialog that it is in.
 * A `note` stays in sight with the button.
 * @param {{ submit: string, danger?: boolean, cancel?: boolean, note?: unknown, onSubmit: () => Promise<unknown>, children: unknown }} props
 */
export function Form({ submit, danger, cancel, note, onSubmit, children }) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const close = useClose();
  // The second tap of a double tap must not answer the question that the first one asked.
  const held = !useSettled(submit) && (cancel || note);
  const send = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy || held) return;
    setBusy(true);
    setError("");
    onSubmit()
      .then(close, (why) => setError(why.message))
      .finally(() => setBusy(false));
  };
  return html`<form class="stack" onSubmit=${send} onInput=${() => setError("")}>
    ${children}
    <div class="form-foot stack tight">
      ${error ? html`<${Callout} tone="bad" role="alert">${error}<//>` : note}
      <button class=${danger ? "danger" : "primary"} aria-disabled=${busy || Boolean(held)}>${submit}</button>
      ${cancel && html`<button type="button" class="quiet" onClick=${close}>Not now</button>`}
    </div>
  </form>`;
}

/**
 * Asks before something that is hard to take back.
 * @param {string} title
 * @param {string} stakes
 * @param {() => Promise<unknown>} then
 */
export const askFirst = (title, stakes, then) =>
  openDialog(
    html`<${Dialog} title="${title}?"><${Form} submit=${title} danger cancel onSubmit=${then}><p>${stakes}</p><//><//>`,
  );

/**
 * A form of one line.
 * @param {{ label: string, submit: string, initial?: string, onSubmit: (text: string) => Promise<unknown> }} props
 */
export function LineForm({ submit, initial = "", onSubmit, ...input }) {
  const [text, setText] = useState(initial);
  return html`<${Form} submit=${submit} onSubmit=${() => onSubmit(text.trim())}>
    <${Text} required value=${text} onChange=${setText} ...${input} />
  <//>`;
}

/** @param {string} initial @param {(name: string) => Promise<unknown>} rename */
export const askSessionName = (initial, rename) =>
  openDialog(
    html`<${Dialog} title="Rename the session">
      <${LineForm} label="Name" submit="Rename" autofocus initial=${initial} onSubmit=${rename} />
    <//>`,
  );
