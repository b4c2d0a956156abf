import { html } from "../ui/html.js";

/** Hands the user a file. @param {string} name @param {string} extension @param {BlobPart} content */
export function save(name, extension, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `${name}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Saves one character, spell or ritual as a file that Ritualist imports.
 * @param {{ system: string, kind: "character" | "spell" | "ritual", value: { name: string } }} props
 */
export function SaveButton({ system, kind, value }) {
  const file = () => JSON.stringify({ format: "ritualist", version: 1, system, kind, value }, null, 2);
  return html`<button type="button" onClick=${() => save(value.name, "json", file())}>Save as a file</button>`;
}
