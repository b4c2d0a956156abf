import { binder, Duration, Rows, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/icon.js";
import { Fold } from "../../ui/parts.js";
import { CONDITIONS, DAMAGE_TYPES, SAVES, SKILLS } from "../names.js";
import { actionTitle } from "../stat-block.js";
import { PRICED } from "./draft.js";

/** @typedef {import("./draft.js").DraftStep} Step */

const ACTIONS =
  "gatherPower invokeEntity openTheWay prepareTheArea releasePower sacrifice shapePower speakTheName customAction"
    .split(" ")
    .map((action) => ({ value: action, label: actionTitle(action) }));

const ON_MISS = [
  { value: "retry", label: "Retry" },
  { value: "failure", label: "Failure" },
  { value: "continue", label: "Go on" },
];

/** @param {Step["conditions"][0]} condition @param {(changed: object) => void} change */
function conditionRow(condition, change) {
  const bind = binder(condition, change);
  return html`<div class="stack tight">
    <${Text} label="Condition" options=${CONDITIONS} required ...${bind("name")} />
    <${Duration} label="Lasting" ...${bind("seconds")} />
  </div>`;
}

/**
 * @param {{ step: Step, number: number, onChange: (step: Step) => void, onRaise?: () => void, onRemove?: () => void }} props
 */
export function StepForm({ step, number, onChange, onRaise, onRemove }) {
  const bind = binder(step, onChange);
  const { action } = step;
  const rolls = action !== "sacrifice";
  const price = html`
    <${Whole} label="Resolve Points" min="0" placeholder="0" ...${bind("resolve")} />
    <${Toggle} label="Items of value" ...${bind("items")} />
    ${
      step.items &&
      html`<${Whole} label="Worth, in credits" min="0" placeholder="as its level"
        ...${bind("credits")} />`
    }
    <${Text} label="What is offered (optional)" ...${bind("offering")} />`;
  return html`<div class="step-form stack tight" role="group" aria-label="Step ${number}">
    <div class="input-row">
      <${Select} label="Step ${number}" options=${ACTIONS} ...${bind("action")} />
      ${onRaise && html`<${IconButton} icon="up" label="Move step ${number} up" onClick=${onRaise} />`}
      ${onRemove && html`<${IconButton} icon="bin" label="Remove step ${number}" onClick=${onRemove} />`}
    </div>
    ${
      action === "customAction" &&
      html`<${Text} label="Its name" required ...${bind("name")} />
        <${Toggle} label="Only the leader may take it" ...${bind("leaderOnly")} />`
    }
    ${action === "speakTheName" && html`<${Text} label="What must be named" ...${bind("names")} />`}
    ${
      rolls &&
      html`<div class="input-row">
        <${Text} label="Skills or save" placeholder="no roll" options=${[...SKILLS, ...SAVES]} ...${bind("roll")} />
        ${step.roll.trim() && html`<${Select} label="On a miss" options=${ON_MISS} ...${bind("onMiss")} />`}
      </div>`
    }
    ${
      rolls &&
      step.roll.trim() &&
      html`<${Fold} summary="Harm on a miss">
        <${Toggle} label="Damage" ...${bind("damage")} />
        ${
          step.damage &&
          html`<${Text} label="Damage type (optional)" options=${DAMAGE_TYPES}
            ...${bind("damageType")} />`
        }
        <${Rows} label="Conditions" noun="condition" blank=${{ name: "" }} row=${conditionRow}
          ...${bind("conditions")} />
        <${Text} label="Anything else, as a note to you" ...${bind("note")} />
        ${step.note && html`<${Toggle} label="A martyr can take it" ...${bind("noteIsHarm")} />`}
      <//>`
    }
    ${PRICED.includes(action) && (rolls ? html`<${Fold} summary="Price">${price}<//>` : price)}
  </div>`;
}
