import { Ring } from "../circle/ring.js";
import { Dialogs } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";

const EMBLEM = ["done", "done", "done", "done", "current", "ahead", "ahead"];

export const Legal = () => html`<p class="legal">
  <a href="./legal/NOTICE.txt" target="_blank">Notices</a>
  <a href="./legal/OGL.txt" target="_blank">Open Game License</a>
  <a href="./legal/LICENSE.txt" target="_blank">Code licence</a>
</p>`;

/**
 * The frame of every screen away from the table.
 * @param {{ title: string, lead?: string, busy?: boolean, children?: unknown }} props
 */
export const Shell = ({ title, lead, busy, children }) => html`<main class="lobby">
  <div class=${classes("hero", busy && "busy")} role=${busy ? "status" : undefined}>
    <div class="emblem"><${Ring} steps=${EMBLEM} plain /></div>
    <h1>${title}</h1>
    ${lead && html`<p>${lead}</p>`}
  </div>
  ${children && html`<div class="lobby-body stack loose">${children}<${Legal} /></div>`}
  <${Dialogs} />
</main>`;

/**
 * A wait or a dead end.
 * @param {{ title: string, busy?: boolean, children?: unknown }} props
 */
export const Interlude = ({ title, busy, children }) =>
  html`<${Shell} title=${title} busy=${busy}>${children && html`<div class="card stack">${children}</div>`}<//>`;
