import { useId, useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { UNITS } from "../ui/words.js";

/**
 * Any other property goes to the element.
 * @template T
 * @typedef {{ label: string, value?: T, onChange: (value: T) => void, help?: string, options?: Option[] }} Input
 */
/** @typedef {{ currentTarget: HTMLInputElement }} Typed */

/** @param {{ label: string, help?: string, control: (ids: object) => unknown }} props */
function Labelled({ label, help, control }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${control({ id, "aria-describedby": help && `${id}-help` })}
    ${help && html`<small id="${id}-help">${help}</small>`}
  </div>`;
}

/** @param {Input<string> & { rows?: number, beside?: unknown }} props */
export function Text({ label, value, onChange, help, options, beside, ...rest }) {
  const list = useId();
  const typed = (/** @type {Typed} */ event) => onChange(event.currentTarget.value);
  const control = (/** @type {object} */ ids) => html`<div class="pair">
    <${rest.rows ? "textarea" : "input"} autocomplete="off" list=${options && list} value=${value ?? ""}
      onInput=${typed} ...${ids} ...${rest} />
    ${
      options &&
      html`<datalist id=${list}>
        ${options.map((option) => html`<option value=${option.value} />`)}
      </datalist>`
    }
    ${beside}
  </div>`;
  return html`<${Labelled} label=${label} help=${help} control=${control} />`;
}

/**
 * Keeps what was typed, such as a lone minus sign, for as long as it means the value.
 * @param {Input<number | undefined>} props
 */
export function Whole({ value, onChange, ...rest }) {
  const [typed, setTyped] = useState("");
  const read = (/** @type {string} */ text) => (text === "" ? undefined : Number(text));
  const change = (/** @type {string} */ text) => {
    setTyped(text);
    onChange(read(text));
  };
  return html`<${Text} type="number" value=${read(typed) === value ? typed : value} onChange=${change} ...${rest} />`;
}

/** @param {Omit<Input<string | number>, "label">} props */
export function Menu({ value, onChange, options = [], ...rest }) {
  const chosen = options.findIndex((option) => option.value === (value ?? ""));
  const picked = (/** @type {Typed} */ event) => onChange(options[Number(event.currentTarget.value)].value);
  return html`<select value=${chosen} onChange=${picked} ...${rest}>
    ${chosen < 0 && html`<option value="-1" disabled>Choose…</option>`}
    ${options.map((option, index) => html`<option value=${index}>${option.label}</option>`)}
  </select>`;
}

/** @param {Input<string | number>} props */
export const Select = ({ label, help, ...menu }) =>
  html`<${Labelled} label=${label} help=${help}
    control=${(/** @type {object} */ ids) => html`<${Menu} ...${menu} ...${ids} />`} />`;

/** @param {Input<boolean>} props */
export function Toggle({ label, value, onChange, help }) {
  const flipped = (/** @type {Typed} */ event) => onChange(event.currentTarget.checked);
  return html`<label class="toggle">
    <span>${label}${help && html` <small>${help}</small>`}</span>
    <input type="checkbox" role="switch" checked=${Boolean(value)} onChange=${flipped} />
  </label>`;
}

/** @param {Input<(string | number)[]>} props */
export function Many({ label, value = [], onChange, options = [] }) {
  const flip = (/** @type {string | number} */ one) =>
    onChange(value.includes(one) ? value.filter((other) => other !== one) : [...value, one]);
  return html`<fieldset><legend>${label}</legend><div class="chips">
      ${options.map(
        (option) => html`<label key=${option.value} class="chip">
          <input type="checkbox" checked=${value.includes(option.value)} onChange=${() => flip(option.value)} />
          ${option.label}
        </label>`,
      )}
      ${options.length === 0 && html`<small>None to choose from.</small>`}
    </div></fieldset>`;
}

const UNIT_OPTIONS = UNITS.map(([name, value]) => ({ value, label: `${name}s` })).reverse();

/**
 * A length of time in seconds, entered as an amount and a unit.
 * @param {Input<number | undefined>} props
 */
export function Duration({ label, value, onChange, help }) {
  const [picked, setPicked] = useState(0);
  const fitting = UNITS.find(([, length]) => value && value % length === 0)?.[1] ?? 60;
  const unit = picked && (value ?? 0) % picked === 0 ? picked : fitting;
  const amount = value === undefined ? undefined : value / unit;
  const change = (/** @type {number | undefined} */ times, /** @type {number} */ length) => {
    setPicked(length);
    onChange(times === undefined ? undefined : Math.round(times * length));
  };
  const units = html`<${Menu} aria-label="Unit" options=${UNIT_OPTIONS} value=${unit}
    onChange=${(/** @type {number} */ length) => change(amount, length)} />`;
  return html`<${Whole} label=${label} help=${help} min="0" value=${amount} beside=${units}
    onChange=${(/** @type {number} */ times) => change(times, unit)} />`;
}

/**
 * A list that can be added to and taken from.
 * @template T
 * @param {Input<T[]> & { noun: string, blank: T, row: (item: T, change: (changes: Partial<T>) => void) => unknown }} props
 */
export function Rows({ label, noun, value = [], onChange, blank, row }) {
  const rows = value.map(
    (item, index) => html`<div class="input-row">
      ${row(item, (changes) => onChange(value.with(index, { ...item, ...changes })))}
      <${IconButton} icon="bin" label="Remove ${noun} ${index + 1}"
        onClick=${() => onChange(value.toSpliced(index, 1))} />
    </div>`,
  );
  return html`<fieldset class="stack tight"><legend>${label}</legend>
    ${rows}
    <button type="button" class="small start" onClick=${() => onChange([...value, blank])}>Add ${noun}</button>
  </fieldset>`;
}

/**
 * Gives the properties that tie an input to one field of an object.
 * @template {object} T @param {T} whole @param {(changed: T) => void} onChange
 */
export const binder = (whole, onChange) => (/** @type {keyof T} */ name) => ({
  value: whole[name],
  onChange: (/** @type {unknown} */ value) => onChange({ ...whole, [name]: value }),
});

/** @typedef {{ name: string, [field: string]: unknown }} Named */

/**
 * Edits a map as rows. The rows are kept as typed, so that a half-written name neither vanishes nor swallows another.
 * @param {{ initial: Named[], onChange: (rows: Named[]) => void, cells: (bind: (field: string) => object) => unknown }} props
 */
export function NamedRows({ initial, onChange, cells, ...rest }) {
  const [rows, setRows] = useState(initial);
  const change = (/** @type {Named[]} */ next) => {
    setRows(next);
    onChange(next.filter(({ name }) => name.trim()));
  };
  return html`<${Rows} blank=${{ name: "" }} value=${rows} onChange=${change} ...${rest}
    row=${(/** @type {Named} */ row, /** @type {(row: Named) => void} */ edit) => cells(binder(row, edit))} />`;
}
