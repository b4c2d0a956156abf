import { binder, Duration, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/icon.js";
import { Fold } from "../../ui/parts.js";
import { BLANK_STEP } from "./draft.js";
import { StepForm } from "./step-form.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").DraftBand} Band
 * @typedef {import("./draft.js").DraftStep} Step
 */

const LEVELS = [1, 2, 3, 4, 5, 6].map((level) => ({ value: level, label: String(level) }));

/** @param {{ draft: Draft, onChange: (draft: Draft) => void }} props */
export function RitualForm({ draft, onChange }) {
  const bind = binder(draft, onChange);
  const assistants = binder(draft.assistants, bind("assistants").onChange);
  const { bands } = draft;
  const setBands = bind("bands").onChange;
  const last = bands[bands.length - 1];
  const band = (/** @type {Band} */ one, /** @type {number} */ index) => html`<${BandForm} band=${one}
    onChange=${(/** @type {Band} */ next) => setBands(bands.with(index, next))}
    onRemove=${bands.length > 1 && (() => setBands(bands.toSpliced(index, 1)))} />`;
  return html`
    <${Text} label="Name" required ...${bind("name")} />
    <${Text} label="What it does" rows=${3} ...${bind("description")} />
    ${bands.map(band)}
    ${
      last.to < LEVELS.length &&
      html`<button type="button" class="small start"
        onClick=${() => setBands([...bands, { ...last, from: last.to + 1, to: last.to + 1 }])}>
        Add a script for higher levels
      </button>`
    }
    <${Duration} label="Each round takes" ...${bind("roundSeconds")} />
    <div class="pair">
      <${Whole} label="Fewest assistants" min="0" ...${assistants("least")} />
      <${Whole} label="Most assistants" min="0" placeholder="any" ...${assistants("most")} />
    </div>
    ${
      Boolean(draft.assistants.most) &&
      html`<${Toggle} label="That many for each level of the ritual"
        ...${assistants("perLevel")} />`
    }
    <${Fold} summary="More about it">
      <${Duration} label="Its effect lasts" ...${bind("lastsSeconds")} />
      <${Toggle} label="It creates or summons a creature" ...${bind("summons")} />
      <${Text} label="Source" ...${bind("source")} />
    <//>`;
}

/** @param {{ band: Band, onChange: (band: Band) => void, onRemove?: () => void }} props */
function BandForm({ band, onChange, onRemove }) {
  const { steps, from, to } = band;
  const setSteps = (/** @type {Step[]} */ next) => onChange({ ...band, steps: next });
  const step = (
    /** @type {Step} */ one,
    /** @type {number} */ index,
  ) => html`<${StepForm} step=${one} number=${index + 1}
    onChange=${(/** @type {Step} */ next) => setSteps(steps.with(index, next))}
    onRaise=${index > 0 && (() => setSteps(steps.toSpliced(index - 1, 2, one, steps[index - 1])))}
    onRemove=${steps.length > 1 && (() => setSteps(steps.toSpliced(index, 1)))} />`;
  return html`<fieldset class="card stack"><legend>Script${band.variant && `, ${band.variant}`}</legend>
    <div class="input-row even">
      <${Select} label="From level" options=${LEVELS} value=${from}
        onChange=${(/** @type {number} */ level) => onChange({ ...band, from: level, to: from === to ? level : Math.max(level, to) })} />
      <${Select} label="To level" options=${LEVELS.slice(from - 1)} value=${to}
        onChange=${(/** @type {number} */ level) => onChange({ ...band, to: level })} />
      ${onRemove && html`<${IconButton} icon="bin" label="Remove this script" onClick=${onRemove} />`}
    </div>
    ${steps.map(step)}
    <button type="button" class="small start" onClick=${() => setSteps([...steps, BLANK_STEP])}>Add a step</button>
  </fieldset>`;
}
