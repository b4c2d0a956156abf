import { html } from "../ui/html.js";
import { attempt } from "../ui/notice.js";

/** The way to the import screen, which is fetched only when it is wanted. @param {{ kind?: string, onOpen?: () => void, children: unknown }} props */
export function ImportButton({ kind, onOpen, children }) {
  const open = async () => {
    const { openImport } = await import("./source.js");
    onOpen?.();
    openImport();
  };
  return html`<button type="button" class=${kind} onClick=${() => attempt(open())}>${children}</button>`;
}
