import { html } from "../ui/html.js";
import { openImport } from "./source.js";

/** The way to the import screen. @param {{ kind?: string, onOpen?: () => void, children: unknown }} props */
export function ImportButton({ kind, onOpen, children }) {
  const open = () => {
    onOpen?.();
    openImport();
  };
  return html`<button type="button" class=${kind} onClick=${open}>${children}</button>`;
}
