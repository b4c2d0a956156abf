import { Duration, Text, Whole } from "../forms/inputs.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { valueAt, withValueAt } from "./items.js";

/** @type {[Import.Note["kind"], string, import("../ui/icon.js").IconName][]} */
const GROUPS = [
  ["estimated", "Estimated, so please check", "warn"],
  ["skipped", "Skipped", "cross"],
  ["read", "Read", "check"],
];

/** One remark may be made of several fields. @param {Import.Note[]} notes @param {string} kind */
export const said = (notes, kind) => [...new Set(notes.filter((note) => note.kind === kind).map(({ text }) => text))];

/** @param {{ notes: Import.Note[] }} props */
export function Notes({ notes }) {
  return GROUPS.map(([kind, title, icon]) => {
    const some = said(notes, kind);
    return (
      some.length > 0 &&
      html`<section key=${kind} class="notes ${kind}"><h3><${Icon} name=${icon} />${title}</h3>
        <ul>${some.map((text) => html`<li>${text}</li>`)}</ul>
      </section>`
    );
  });
}

const TEXTS = ["name", "className", "range", "duration"];
const POOLS = ["hp", "stamina", "resolve"];

/** These are too much for one input, and so are answered in the system's form. */
const IN_THE_FORM = ["primary"];

/** The input that answers a question about a field. @param {string} field */
function inputFor(field) {
  const steps = field.split(".");
  const last = steps[steps.length - 1];
  if (POOLS.includes(last)) return { Input: Whole, path: [...steps, "max"] };
  if (last === "seconds") return { Input: Duration, path: steps };
  return { Input: TEXTS.includes(last) ? Text : Whole, path: steps };
}

/** What the file does not say. @param {{ item: Import.Item, onChange: (value: Import.Value) => void }} props */
export function Questions({ item: { value, notes }, onChange }) {
  const asked = notes.filter(({ kind }) => kind === "ask");
  const question = (/** @type {Import.Note} */ { field, text }) => {
    if (!field || IN_THE_FORM.includes(field)) return html`<p>${text} Fill it in below.</p>`;
    const { Input, path } = inputFor(field);
    const answer = (/** @type {unknown} */ given) =>
      onChange(/** @type {Import.Value} */ (withValueAt(value, path, given)));
    return html`<${Input} key=${field} label=${text} required value=${valueAt(value, path.join("."))} onChange=${answer} />`;
  };
  return (
    asked.length > 0 &&
    html`<section class="notes ask stack"><h3><${Icon} name="edit" />To answer</h3>${asked.map(question)}</section>`
  );
}
