import { html } from "../ui/html.js";
import { attempt } from "../ui/notice.js";

/** The way to the import screen, which is fetched only when it is wanted. @param {{ kind?: string, onOpen?: () => void, children: unknown }} props */
export function ImportButton({ kind, onOpen, children }) {
  const open = async () => {
    const { openImport } = await import("./source.js").catch(() => {
      // A browser may remember that a module failed to load, and not ask for it again.
      throw new Error("The import screen did not load. Reload the page, and try again.");
    });
    onOpen?.();
    openImport();
  };
  return html`<button type="button" class=${kind} onClick=${() => attempt(open())}>${children}</button>`;
}
