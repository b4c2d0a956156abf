import { html } from "../ui/html.js";
import { Whole } from "./inputs.js";

/**
 * A pool's size and what is left of it. A full pool stays full as its size is typed.
 * @param {import("./inputs.js").Input<Partial<Pool>>} props
 */
export function PoolInput({ label, value: { current, max } = {}, onChange }) {
  return html`<div class="pair">
    <${Whole} label=${label} min="0" placeholder="auto" value=${max}
      onChange=${(/** @type {number} */ size) => onChange({ max: size, current: current === max ? undefined : current })} />
    <${Whole} label="${label} left" min="0" placeholder="full" value=${current}
      onChange=${(/** @type {number} */ left) => onChange({ max, current: left })} />
  </div>`;
}

/**
 * Ties an input to one field of a sheet, whose form reports only what changed.
 * @template {object} T
 * @param {T} sheet
 * @param {(changes: object) => void} onChange
 */
export const changer = (sheet, onChange) => (/** @type {keyof T} */ name) => ({
  value: sheet[name],
  onChange: (/** @type {unknown} */ value) => onChange({ [name]: value === "" && name !== "name" ? undefined : value }),
});
