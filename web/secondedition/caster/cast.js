import { useState } from "preact/hooks";
import { usePreview } from "../../choices/preview.js";
import { Fields } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { binder, Toggle, Whole } from "../../forms/inputs.js";
import { showCircle, useTable } from "../../table/context.js";
import { closeDialogs, Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Callout, Facts, Fold, RowButton, Segments } from "../../ui/parts.js";
import { StatBlock } from "../library/stat-block.js";
import { casterOf, entryOf, offered } from "../parts.js";
import { tidy } from "../tidy.js";

/** @param {string} actor */
export const openSpellPicker = (actor) => openDialog(html`<${Picker} actor=${actor} />`);

/** @param {Choice} choice */
export const openCast = (choice) => openDialog(html`<${Cast} choice=${choice} />`);

/** @param {{ actor: string }} props */
function Picker({ actor }) {
  const { view, nameOf } = useTable();
  const choices = offered(view, actor, "castSpell");
  const row = (/** @type {Choice} */ choice) =>
    html`<li key=${choice.label}><${RowButton} title=${choice.label} detail=${choice.detail}
      onClick=${() => openCast(choice)} /></li>`;
  return html`<${Dialog} title="What will ${nameOf(actor)} cast?">
    ${choices.length === 0 && html`<p class="muted">Nothing can be cast now.</p>`}
    <ul class="rows">${choices.map(row)}</ul>
  <//>`;
}

/**
 * The server prices a cast, or points put into one, as it is filled in, and nothing is spent before the last button.
 * @param {{ choice: Choice }} props
 */
function Cast({ choice }) {
  const { client, view, gm } = useTable();
  const [values, setValues] = useState(choice.command);
  const command = /** @type {Command} */ (tidy(values));
  const preview = usePreview(command);
  const quote = /** @type {Second.Quote | undefined} */ (preview?.detail);
  const entry = entryOf(view, "spell", String(values.spell));
  const stakes = quote ? quote.stakes : choice.stakes;
  const name = entry?.name ?? choice.label;
  const title = values.creature ? `${values.creature} casts ${name}` : name;
  const submit = entry
    ? `${values.open || (entry.spell?.seconds && !values.creature) ? "Begin" : "Cast"} ${name}`
    : name;
  const fields = (preview?.fields?.length ? preview.fields : choice.fields) ?? [];
  const points = fields.find((field) => field.name === "points");
  const reserves = casterOf(view, values.actor)?.reserves ?? [];

  const drawn = binder(/** @type {Record<string, number>} */ (values.from ?? {}), (from) =>
    setValues({ ...values, from }),
  );
  // Whom one spell was aimed at says nothing of the next.
  const change = (/** @type {Command} */ next) =>
    setValues(
      next.spell === values.spell
        ? next
        : { ...next, targets: [], rank: undefined, effect: undefined, words: undefined },
    );
  const cast = async () => {
    await client.submit(command);
    closeDialogs();
    showCircle();
    document.querySelector(".play")?.scrollTo(0, 0);
  };
  const foot = preview?.refusal
    ? html`<${Callout}>${preview.refusal.message}<//>`
    : html`<p class="cost"><span class="eyebrow">Cost</span> <strong>${quote?.cost ?? choice.detail}</strong></p>`;
  return html`<${Dialog} title=${title}>
    <${Form} submit=${submit} note=${foot} onSubmit=${cast}>
      ${
        values.action === "castSpell" &&
        html`<div class="quote">
        <${Facts} facts=${{ Rank: quote?.rank, Effect: quote?.damage, Range: quote?.range, Area: quote?.area }} />
        ${quote?.notes?.map((note) => html`<p class="muted">${note}</p>`)}
      </div>`
      }
      ${stakes && html`<${Callout}>${stakes}<//>`}
      ${points && html`<${Points} ...${points} ...${binder(values, setValues)("points")} />`}
      <${Fields} fields=${fields.filter((field) => field !== points)} values=${values} onChange=${change} />
      ${
        reserves.length > 1 &&
        points &&
        html`<${Fold} summary="Choose the reserves" >
          <div class="two-up">
            ${reserves.map(
              ({ id, name, current }) => html`<${Whole} label=${name} min="0" max=${current}
              placeholder="of ${current}" ...${drawn(id)} />`,
            )}
          </div>
        <//>`
      }
      ${
        gm &&
        values.spell &&
        html`<${Toggle} label="Roll in secret" value=${values.secret}
        onChange=${(/** @type {boolean} */ secret) => setValues({ ...values, secret })} />`
      }
      ${entry && html`<${Fold} summary="Read the spell"><${StatBlock} entry=${entry} /><//>`}
    <//>
  <//>`;
}

/** @param {Field & { value: unknown, onChange: (points: unknown) => void }} props */
function Points({ label, max = 0, value, onChange }) {
  const options = Array.from({ length: max + 1 }, (_, points) => ({ value: points, label: String(points) }));
  return html`<fieldset><legend>${label}</legend><${Segments} label=${label} options=${options} value=${value}
    onChange=${onChange} /></fieldset>`;
}
