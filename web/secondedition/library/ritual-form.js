import { useState } from "preact/hooks";
import { binder, Duration, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { keysOf } from "../../forms/names.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Fold } from "../../ui/parts.js";
import { titled } from "../../ui/words.js";
import { DEGREES, editionOf, orNone, PROFICIENCIES } from "../names.js";
import { Blocks, Cost, Heading, Heightening, Words } from "./entries.js";

/** @typedef {import("./entries.js").Bind} Bind @typedef {{ skill: string, proficiency?: string }} Skill */

export const BLANK_RITUAL = {
  name: "",
  rank: 1,
  seconds: 86_400,
  secondaryCasters: 1,
  primary: { skills: [{ skill: "arcana", proficiency: "trained" }] },
  secondary: [{ skills: [{ skill: "crafting" }] }],
};

const RELATIONS = orNone("Either way", [
  { value: "same", label: "The same" },
  { value: "different", label: "Different" },
]);

/**
 * A choice of skills, typed as "Arcana or Occultism", and the proficiency that it asks for.
 * @param {{ label: string, graded?: boolean, value?: Skill[], onChange: (skills: Skill[]) => void }} props
 */
function Skills({ label, graded, value = [], onChange }) {
  const { skills } = editionOf(useTable().view);
  const [typed, setTyped] = useState("");
  const keys = value.map(({ skill }) => skill);
  const proficiency = value[0]?.proficiency;
  const type = (/** @type {string} */ text) => {
    setTyped(text);
    onChange(keysOf(text).map((key) => value.find(({ skill }) => skill === key) ?? { skill: key, proficiency }));
  };
  const grade = (/** @type {string} */ next) => onChange(value.map(({ skill }) => ({ skill, proficiency: next })));
  return html`<div class="input-row">
    <${Text} label=${label} placeholder="any skill" options=${skills} onChange=${type}
      value=${keysOf(typed).join() === keys.join() ? typed : keys.map(titled).join(" or ")} />
    ${
      graded &&
      html`<${Select} label="At least" options=${orNone("Untrained", PROFICIENCIES.slice(1))}
      value=${proficiency} onChange=${grade} />`
    }
  </div>`;
}

/** @param {Bind} bind */
const secondary = (bind) => html`
  <${Skills} label="Skills" ...${bind("skills")} />
  <div class="input-row">
    <${Select} label="As the primary skill" options=${RELATIONS} ...${bind("primarySkill")} />
    <${Whole} label="DC" min="0" placeholder="usual" ...${bind("dc")} />
  </div>`;

/** @param {{ draft: Second.Draft, onChange: (draft: Second.Draft) => void }} props */
export function RitualForm({ draft, onChange }) {
  const bind = binder(draft, onChange);
  const primary = binder(draft.primary, bind("primary").onChange);
  const cost = binder(draft.cost ?? {}, bind("cost").onChange);
  const degree = (/** @type {[string, string]} */ [key, label]) => {
    const write = (/** @type {string} */ text) =>
      bind("outcomes").onChange({ ...draft.outcomes, [key]: { ...draft.outcomes?.[key], text } });
    return html`<${Text} label=${label} rows=${2} value=${draft.outcomes?.[key]?.text} onChange=${write} />`;
  };
  const base = (/** @type {Bind} */ entry, /** @type {boolean} */ fixed) =>
    fixed && html`<${Whole} label="The cost’s new base" min="0" ...${entry("base")} />`;
  return html`
    <${Heading} bind=${bind} />
    <${Duration} label="Casting time" ...${bind("seconds")} />
    <${Cost} ...${bind("cost")} />
    <${Skills} label="Primary check" graded ...${primary("skills")} />
    <${Whole} label="Fewest secondary casters" min="0" required ...${bind("secondaryCasters")} />
    <${Blocks} label="Secondary checks" noun="check" blank=${{ skills: [] }} inputs=${secondary}
      ...${bind("secondary")} />
    <div>
      <${Fold} summary="Degrees of success">${Object.entries(DEGREES).map(degree)}<//>
      <${Fold} summary="Heightening"><${Heightening} inputs=${base} ...${bind("heightening")} /><//>
      <${Fold} summary="More about it">
        <${Words} label="Traits" ...${bind("traits")} />
        <div class="pair"><${Text} label="Range" ...${bind("range")} />
          <${Text} label="Target" ...${bind("target")} /></div>
        <${Text} label="Duration, in words" ...${bind("duration")} />
        <${Duration} label="A success lasts" ...${bind("lastsSeconds")} />
        <${Whole} label="Primary DC" min="0" placeholder="usual" ...${primary("dc")} />
        <${Toggle} label="Priced by the creature table" value=${draft.cost?.creatureTable}
          onChange=${(/** @type {boolean} */ on) => cost("creatureTable").onChange(on ? 1 : undefined)} />
        <${Text} label="Source" ...${bind("source")} />
      <//>
    </div>`;
}
