import { useRef, useState } from "preact/hooks";
import { call } from "../app/api.js";
import { sharedAddress } from "../app/links.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Callout } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";

/**
 * A link to this page for another device, as a QR code and to copy.
 * @param {{ fragment: string, code?: string }} props
 */
export function Share({ fragment, code }) {
  const { token } = useTable();
  const { value, error } = useLoaded(async () => {
    const address = await sharedAddress(token);
    /** @type {{ size: number, path: string }} */
    const qr = await call("POST", "qr", token, { text: `${address}#${fragment}` });
    return { address, fragment, ...qr };
  }, [fragment]);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState("");
  if (error) return html`<${Callout} tone="bad" role="alert">${error}<//>`;
  if (value?.fragment !== fragment) return html`<div class="share" aria-busy="true"><div class="qr" /></div>`;

  // The clipboard API is withheld on plain HTTP, where this older way still works.
  const copy = () => {
    input.current?.select();
    if (document.execCommand("copy")) setCopied(fragment);
  };
  return html`<div class="share">
    <svg class="qr" viewBox="0 0 ${value.size} ${value.size}" role="img" aria-label="The link as a QR code">
      <path d=${value.path} />
    </svg>
    ${
      code &&
      html`<p>
        <small>Scan it, or open ${value.address} and type</small> <strong class="code">${code}</strong>
      </p>`
    }
    <div class="input-row">
      <input ref=${input} readonly aria-label="Link" value="${value.address}#${fragment}" />
      <button type="button" class="primary" aria-live="polite" onClick=${copy}>
        ${copied === fragment ? "Copied" : "Copy"}
      </button>
    </div>
  </div>`;
}
