import { createContext } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "./html.js";
import { IconButton } from "./icon.js";
import { Notice } from "./notice.js";
import { store, useStore } from "./store.js";

/** @typedef {{ key: number, content: unknown }} Opened */

const opened = store(/** @type {Opened[]} */ ([]));
const Place = createContext({ top: false, close() {} });
let keys = 0;

/**
 * Shows a component that draws a Dialog. It stays while whatever opened it comes and goes.
 * @param {unknown} content
 */
export const openDialog = (content) => opened.set([...opened.get(), { key: keys++, content }]);

export const closeDialogs = () => opened.set([]);

/** The function that closes the dialog that the caller is in. */
export const useClose = () => useContext(Place).close;

/** The open dialogs. Notices go in the top one, since everything under it is inert. */
export function Dialogs() {
  const all = useStore(opened);
  useEffect(() => closeDialogs, []);
  const dialogs = all.map((one) => {
    const place = { top: one === all.at(-1), close: () => opened.set(opened.get().filter((other) => other !== one)) };
    return html`<${Place.Provider} key=${one.key} value=${place}>${one.content}<//>`;
  });
  return html`${dialogs}${all.length === 0 && html`<${Notice} />`}`;
}

/** @param {{ title: string, wide?: boolean, children: unknown }} props */
export function Dialog({ title, wide, children }) {
  const { top, close } = useContext(Place);
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it goes is what hands the focus back.
    return () => element?.close();
  }, []);
  return html`<dialog ref=${dialog} class=${classes(wide && "wide")} aria-labelledby=${id} onClose=${close}>
    <div class="dialog-head">
      <h2 id=${id}>${title}</h2>
      <${IconButton} icon="cross" label="Close" onClick=${close} />
    </div>
    <div class="dialog-body stack">${children}</div>
    ${top && html`<${Notice} />`}
  </dialog>`;
}
