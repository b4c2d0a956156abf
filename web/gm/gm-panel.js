import { choose } from "../choices/choose.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Section } from "../ui/parts.js";
import { HouseRules } from "./house-rules.js";

/** The overrides, as the server describes them. */
export function GmPanel() {
  const table = useTable();
  const tools = table.view.tools ?? [];
  const aimed = (/** @type {Choice} */ tool) => "character" in tool.command;
  const group = (/** @type {string} */ title, /** @type {Choice[]} */ some) =>
    some.length > 0 &&
    html`<${Section} title=${title}><div class="tools">
        ${some.map(
          (tool) => html`<button key=${tool.label} onClick=${() => choose(table, tool)}>
            ${tool.label}
          </button>`,
        )}
      </div><//>`;
  return html`
    ${group(
      "The game",
      tools.filter((tool) => !aimed(tool)),
    )}
    ${group("A character", tools.filter(aimed))}
    <${HouseRules} />
    <p class="muted">
      The log records each of these. To take anything back, use Undo at the top, or rewind from a line of the log.
    </p>`;
}
