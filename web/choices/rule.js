import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout } from "../ui/parts.js";
import { titled } from "../ui/words.js";

/** @typedef {{ label?: string, detail?: string, stakes?: string, reason?: string }} Particulars */

/**
 * Shows the rule for an action or a condition. It sends nothing.
 * @param {string} name
 * @param {Particulars} [particulars]
 */
export const openRule = (name, particulars) => openDialog(html`<${Rule} name=${name} ...${particulars} />`);

/** @param {{ name: string } & Particulars} props */
function Rule({ name, label, detail, stakes, reason }) {
  const { glossary } = useTable().manual;
  return html`<${Dialog} title=${label ?? titled(name)}>
    <p class="prose">
      ${Object.hasOwn(glossary, name) ? glossary[name] : "Ritualist has no rule for this. What it means is up to the GM."}
    </p>
    ${detail && html`<p class="muted">${detail}</p>`}
    ${stakes && html`<${Callout}>${stakes}<//>`}
    ${reason && html`<${Callout}><strong>Not now. </strong>${reason}<//>`}
  <//>`;
}
