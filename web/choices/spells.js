import { Readable } from "../circle/circle.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Section } from "../ui/parts.js";

/**
 * A spell at a glance.
 * @typedef {object} Glimpse
 * @property {string} id
 * @property {string} title
 * @property {string} [detail]
 * @property {string} [state]
 * @property {keyof typeof MARKS} tone
 * @property {() => void} open
 */

/** Something under way, and the choices about it, each under a short name. */
/** @typedef {{ title: string, detail?: string, choices?: Record<string, Choice | undefined> }} Matter */

const MARKS = { ready: "spark", lit: "circle", idle: "spark", lost: "cross" };

/**
 * A tap on a spell only opens it for reading.
 * @param {{ spells: Glimpse[] }} props
 */
export const SpellList = ({ spells }) => html`<ul class="spell-list">
  ${spells.map(
    ({ id, title, detail, state, tone, open }) => html`<li key=${id} class=${tone}>
      <${Readable} class="spell-row" onClick=${open}>
        <${Icon} name=${MARKS[tone]} />
        <span class="row-text"><strong>${title}</strong> <small>${detail}</small></span>
        ${state && html` <span class="spell-state">${state}</span>`}
      <//>
    </li>`,
  )}
</ul>`;

/** @param {{ title: string, matters: Matter[], take: Acting["take"] }} props */
export function Matters({ title, matters, take }) {
  const { screen } = useTable();
  const row = (/** @type {Matter} */ { title, detail, choices = {} }) => html`<li>
    <span class="row-text"><strong>${title}</strong> <small>${detail}</small></span>
    <span class="buttons">
      ${Object.entries(screen ? {} : choices).map(
        ([name, choice]) =>
          choice && html`<button key=${name} class="small" onClick=${() => take?.(choice)}>${name}</button>`,
      )}
    </span>
  </li>`;
  return matters.length > 0 && html`<${Section} title=${title}><ul class="rows matters">${matters.map(row)}</ul><//>`;
}
