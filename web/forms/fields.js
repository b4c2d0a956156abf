import { html } from "../ui/html.js";
import { binder, Duration, Many, Rows, Select, Text, Toggle, Whole } from "./inputs.js";

/** @typedef {{ name: string, value?: number }} Offering */

/** @param {import("./inputs.js").Input<Offering[] | undefined>} props */
function Offerings({ label, value, onChange }) {
  /** @param {Offering} offering @param {(changes: Offering) => void} change */
  const row = (offering, change) => {
    const bind = binder(offering, change);
    return html`<${Text} label="Item" required ...${bind("name")} />
      <${Whole} label="Worth" min="0" required ...${bind("value")} />`;
  };
  const change = (/** @type {Offering[]} */ all) => onChange(all.length > 0 ? all : undefined);
  return html`<${Rows} label=${label} noun="item" blank=${{ name: "" }} row=${row} value=${value}
    onChange=${change} />`;
}

/** What the server suggests is selected, so that typing replaces it. @param {Parameters<typeof Text>[0]} props */
const Suggested = (props) =>
  html`<${Text} ...${props} onFocus=${(/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select()} />`;

const INPUTS = {
  one: Select,
  many: Many,
  text: Suggested,
  number: Whole,
  duration: Duration,
  toggle: Toggle,
  offerings: Offerings,
};

/**
 * Draws fields as the server describes them.
 * @param {{ fields: (Field & { help?: string })[], values: Record<string, unknown>, onChange: (values: Record<string, unknown>) => void }} props
 */
export function Fields({ fields, values, onChange }) {
  const bind = binder(values, onChange);
  return fields.map(({ name, kind, ...field }) => html`<${INPUTS[kind]} key=${name} ...${field} ...${bind(name)} />`);
}
