import { html } from "./html.js";
import { IconButton } from "./icon.js";
import { store, useStore } from "./store.js";

const SHOWN_MS = 8000;

const notice = store("");
let fading = 0;

/**
 * Tells the user something in passing, such as why a move was refused.
 * @param {string} text
 */
export function notify(text) {
  notice.set(text);
  clearTimeout(fading);
  fading = setTimeout(() => notice.set(""), SHOWN_MS);
}

/**
 * Waits for the work, and turns its failure into a notice.
 * @param {Promise<unknown>} work
 */
export const attempt = (work) =>
  work.then(
    () => true,
    (why) => {
      notify(why.message);
      return false;
    },
  );

export function Notice() {
  const text = useStore(notice);
  return html`<div class="notices" role="alert">
    ${
      text &&
      html`<div class="notice">
        <p>${text}</p>
        <${IconButton} icon="cross" label="Dismiss" onClick=${() => notice.set("")} />
      </div>`
    }
  </div>`;
}
