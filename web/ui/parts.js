import { classes, html } from "./html.js";
import { Icon } from "./icon.js";

/** @typedef {import("./icon.js").IconName} IconName */

/**
 * A headed group, with room for a button or two beside the heading.
 * @param {{ title: string, aside?: unknown, children: unknown }} props
 */
export const Section = ({ title, aside, children }) => html`<section class="stack">
  <div class="section-head"><h2>${title}</h2>${aside}</div>
  ${children}
</section>`;

/** @param {{ summary: unknown, open?: boolean, children: unknown }} props */
export const Fold = ({ summary, open, children }) =>
  html`<details class="fold" open=${open}>
    <summary>${summary}<${Icon} name="down" /></summary>
    <div class="stack">${children}</div>
  </details>`;

/** @param {{ icon: IconName, children: unknown }} props */
export const Empty = ({ icon, children }) => html`<div class="empty"><${Icon} name=${icon} /><p>${children}</p></div>`;

/** @param {{ tone?: "bad" | "good", role?: string, children: unknown }} props */
export const Callout = ({ tone, role, children }) =>
  html`<div class=${classes("callout", tone)} role=${role}>
    <${Icon} name=${tone === "good" ? "check" : "warn"} />
    <p>${children}</p>
  </div>`;

/**
 * A whole row that is one button.
 * @param {{ title: string, detail?: string, onClick: () => void, children?: unknown }} props
 */
export const RowButton = ({
  title,
  detail,
  onClick,
  children,
}) => html`<button type="button" class="row-button" onClick=${onClick}>
  <span><strong>${title}</strong>${detail && html` <small>${detail}</small>`} ${children}</span><${Icon} name="next" />
</button>`;

/**
 * Points left, as a bar and in figures.
 * @param {{ label: string, short?: string, tone: string, pool: Pool }} props
 */
export function Meter({ label, short, tone, pool }) {
  const full = pool.max > 0 ? Math.min(1, pool.current / pool.max) : 0;
  return html`<span class="meter ${tone}" role="img" aria-label="${label} ${pool.current} of ${pool.max}">
    <span class="meter-name">${short ?? label}</span>
    <span class="meter-figure">${pool.current}${!short && html`<small>/${pool.max}</small>`}</span>
    <span class="meter-bar"><span style=${{ scale: `${full} 1` }} /></span>
  </span>`;
}

/**
 * Names and values. Those with no value are left out.
 * @param {{ facts: Record<string, unknown>, listed?: boolean }} props
 */
export function Facts({ facts, listed }) {
  const known = Object.entries(facts).filter(([, value]) => value);
  return html`<dl class=${classes("facts", listed && "listed")}>
    ${known.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

/**
 * Buttons of which one is pressed.
 * @param {{ label: string, options: Option[], value: unknown, onChange: (value: unknown) => void }} props
 */
export const Segments = ({
  label,
  options,
  value,
  onChange,
}) => html`<div class="segments" role="group" aria-label=${label}>
  ${options.map(
    (option) => html`<button type="button" aria-pressed=${option.value === value}
      onClick=${() => onChange(option.value)}>
      ${option.label}
    </button>`,
  )}
</div>`;
