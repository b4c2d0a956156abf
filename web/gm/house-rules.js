import { useState } from "preact/hooks";
import { Fields } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Facts, Section } from "../ui/parts.js";
import { duration } from "../ui/words.js";

/** @param {Field} field @param {unknown} value */
function inWords({ kind, options }, value) {
  if (kind === "toggle") return value ? "On" : "Off";
  if (kind === "duration") return value ? duration(Number(value)) : "Off";
  return options?.find((option) => option.value === value)?.label ?? String(value);
}

/** How this table differs from the book, for everyone to read and the GM to change. */
export function HouseRules() {
  const { manual, view, gm } = useTable();
  const { settings } = view.session;
  const changed = manual.settings.filter(({ field, initial }) => (settings[field.name] ?? initial) !== initial);
  const facts = Object.fromEntries(changed.map(({ field }) => [field.label, inWords(field, settings[field.name])]));
  const change = html`<button class="small" onClick=${() => openDialog(html`<${HouseRulesForm} />`)}>
    Change house rules
  </button>`;
  return html`<${Section} title="House rules" aside=${gm && change}>
    ${
      changed.length > 0
        ? html`<${Facts} facts=${facts} />`
        : html`<p class="muted">
          By the book, with the server’s dice and no timer.
        </p>`
    }
  <//>`;
}

function HouseRulesForm() {
  const { manual, view, client } = useTable();
  const [values, setValues] = useState(view.session.settings);
  const fields = manual.settings.map(({ field, help }) => ({ ...field, help }));
  const save = async () => {
    const changes = Object.entries(values).filter(([name, value]) => value !== view.session.settings[name]);
    const settings = Object.fromEntries(changes.map(([name, value]) => [name, value ?? 0]));
    if (changes.length > 0) await client.submit({ action: "changeSettings", settings });
  };
  return html`<${Dialog} title="House rules">
    <${Form} submit="Save" onSubmit=${save}><${Fields} fields=${fields} values=${values} onChange=${setValues} /><//>
  <//>`;
}
