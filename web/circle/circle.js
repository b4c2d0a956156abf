import { openRule } from "../choices/rule.js";
import { passed } from "../log/die.js";
import { openSheet } from "../party/sheet.js";
import { useTable } from "../table/context.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Meter } from "../ui/parts.js";
import { Ring } from "./ring.js";

/**
 * Someone who stands at the circle.
 * @typedef {object} Figure
 * @property {string} id
 * @property {string} name
 * @property {boolean} [leads]
 * @property {{ label: string, short: string, tone: string, pool: Pool }[]} meters
 * @property {string[]} conditions
 * @property {{ text: string, icon: import("../ui/icon.js").IconName, tone: "due" | "done" | "idle" | "out" }} [status]
 */

/** How many stand beside the ring. Any more stand in a row below it. */
const BESIDE = 6;

/**
 * A ring of steps with words at its heart and people about it.
 * @param {{ steps: import("./ring.js").StepState[], figures: Figure[], caption?: unknown, children: unknown }} props
 */
export function Circle({ steps, figures, caption, children }) {
  const stand = (/** @type {string} */ where, /** @type {(index: number) => boolean} */ there) => {
    const some = figures.filter((_, index) => there(index));
    return (
      some.length > 0 &&
      html`<ul class=${where}>${some.map((figure) => html`<${Ritualist} key=${figure.id} ...${figure} />`)}</ul>`
    );
  };
  return html`<div class="circle-frame"><div class="circle">
      <p class="circle-caption">${caption}</p>
      <div class="circle-ring"><${Flash} /><${Ring} steps=${steps} /><div class="circle-heart">${children}</div></div>
      ${stand("flank left", (index) => index < BESIDE && index % 2 === 0)}
      ${stand("flank right", (index) => index < BESIDE && index % 2 === 1)}
      ${stand("crowd", (index) => index >= BESIDE)}
    </div></div>`;
}

/** A wave across the ring when a check is rolled. */
function Flash() {
  const line = useTable()
    .log.slice(-12)
    .findLast(({ roll }) => roll?.outcome);
  return line?.roll && html`<span key=${line} class="flash ${passed(line.roll) ? "good" : "bad"}" />`;
}

/**
 * Something to tap and read. On the big screen it is only text.
 * @param {{ class: string, onClick: () => void, children: unknown }} props
 */
export function Readable({ onClick, ...rest }) {
  return useTable().screen ? html`<span ...${rest} />` : html`<button type="button" onClick=${onClick} ...${rest} />`;
}

/** @param {{ name: string, children?: unknown }} props */
export const Condition = ({ name, children }) =>
  html`<${Readable} class="condition" onClick=${() => openRule(name)}><span>${name}${children}</span><//>`;

/** @param {Figure} figure */
function Ritualist({ id, name, leads, meters, conditions, status }) {
  const mine = useTable().me?.characters.includes(id);
  return html`<li class=${classes("ritualist", status?.tone, mine && "mine")}>
    <${Readable} class="ritualist-card" onClick=${() => openSheet(id)}>
      <span class="ritualist-name">
        ${leads && html`<${Icon} name="crown" /><span class="unseen">Leader: </span>`}
        <span>${name}</span>
      </span>
      <span class="ritualist-meters">${meters.map((meter) => html`<${Meter} ...${meter} />`)}</span>
      ${status && html`<span class="ritualist-status"><${Icon} name=${status.icon} />${status.text}</span>`}
    <//>
    ${
      conditions.length > 0 &&
      html`<${Readable} class="condition"
        onClick=${() => (conditions.length > 1 ? openSheet(id) : openRule(conditions[0]))}>
        <span>${conditions.join(", ")}</span>
      <//>`
    }
  </li>`;
}
