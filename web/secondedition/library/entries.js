import { useState } from "preact/hooks";
import { binder, Duration, Rows, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { DAMAGE_TYPES, editionOf, optionsOf, orNone } from "../names.js";

/**
 * The inputs that a spell, its variants, its heightened entries and a ritual have in common.
 * @typedef {{ value?: Second.Draft, onChange: (value: Second.Draft) => void }} One
 * @typedef {{ label?: string, value?: Second.Draft[], onChange: (value: Second.Draft[]) => void }} Several
 * @typedef {ReturnType<typeof binder<Second.Draft>>} Bind
 */

const HEALS = orNone("Harms", [
  { value: "anyone", label: "Heals" },
  { value: "living", label: "Heals the living" },
  { value: "undead", label: "Heals undead" },
]);

/**
 * A list whose entries each have several inputs.
 * @typedef {(bind: Bind, entry: Second.Draft, change: One["onChange"]) => unknown} Inputs
 * @param {Several & { noun: string, blank: Second.Draft, inputs: Inputs }} props
 */
export const Blocks = ({ inputs, ...rest }) =>
  html`<${Rows} ...${rest} row=${(/** @type {Second.Draft} */ entry, /** @type {One["onChange"]} */ change) =>
    html`<div class="step-form stack tight">${inputs(binder(entry, change), entry, change)}</div>`} />`;

/**
 * A list of words, kept as typed.
 * @param {{ value?: string[], onChange: (words: string[]) => void }} props
 */
export function Words({ value = [], onChange, ...rest }) {
  const [typed, setTyped] = useState(value.join(", "));
  const change = (/** @type {string} */ text) => {
    setTyped(text);
    onChange(
      text
        .toLowerCase()
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean),
    );
  };
  return html`<${Text} value=${typed} onChange=${change} ...${rest} />`;
}

/** @param {{ bind: Bind }} props */
export const Heading = ({ bind }) => html`
  <div class="input-row"><${Text} label="Name" required ...${bind("name")} />
    <${Whole} label="Rank" min="1" max="10" required ...${bind("rank")} /></div>
  <${Text} label="What it does" rows=${3} ...${bind("description")} />`;

/** @param {Several} props */
export const Damage = (props) =>
  html`<${Blocks} label="Damage or healing" noun="damage" blank=${{ formula: "1d6" }} ...${props} inputs=${(
    /** @type {Bind} */ bind,
    /** @type {Second.Draft} */ part,
  ) => html`
    <div class="trio">
      <${Text} label="Dice" required ...${bind("formula")} />
      <${Text} label="Type" options=${DAMAGE_TYPES} ...${bind("type")} />
      <${Select} label="It" options=${HEALS} ...${bind("heals")} value=${part.heals ?? ""} />
    </div>
    <${Toggle} label="Adds the casting attribute" ...${bind("addsAttribute")} />`} />`;

/** @param {Several} props */
export const Conditions = (props) =>
  html`<${Blocks} label="Conditions" noun="condition" blank=${{ name: "" }} ...${props} inputs=${(
    /** @type {Bind} */ bind,
  ) => html`
    <${Text} label="Condition" placeholder="frightened 1" required ...${bind("name")} />
    <${Duration} label="Lasting" ...${bind("seconds")} />`} />`;

/** @param {Several} props */
export const Modifiers = (props) =>
  html`<${Blocks} label="Bonuses and penalties" noun="modifier" blank=${{ type: "status", value: 1, appliesTo: "ac" }}
    ...${props} inputs=${(/** @type {Bind} */ bind) => html`
    <div class="trio">
      <${Whole} label="Value" required ...${bind("value")} />
      <${Select} label="Type" options=${optionsOf("circumstance item status")} ...${bind("type")} />
      <${Text} label="To" required options=${optionsOf("all ac attacks saves skills spellDc")}
        ...${bind("appliesTo")} />
    </div>`} />`;

/** @param {{ bind: Bind }} props */
export function Reach({ bind }) {
  const targets = binder(bind("targets").value ?? {}, bind("targets").onChange);
  return html`
    <div class="pair"><${Text} label="Range" placeholder="30 feet" ...${bind("range")} />
      <${Text} label="Area" placeholder="none" ...${bind("area")} /></div>
    <div class="input-row"><${Text} label="Targets" placeholder="1 creature" ...${targets("text")} />
      <${Whole} label="At most" min="0" placeholder="any" ...${targets("most")} /></div>`;
}

/** @param {One} props */
export function Cost({ value = {}, onChange }) {
  const bind = binder(value, onChange);
  const { money } = editionOf(useTable().view);
  return html`
    <div class="input-row"><${Text} label="Cost" placeholder="rare incense" ...${bind("text")} />
      <${Whole} label=${money} min="0" ...${bind("base")} /></div>
    ${
      Boolean(value.base) &&
      html`<${Toggle} label="Times the target’s level" ...${bind("perLevel")} />
        <${Toggle} label="Times the rank" ...${bind("perRank")} />`
    }`;
}

/**
 * Entries for one rank, or for every so many.
 * @param {Several & { inputs: (bind: Bind, fixed: boolean) => unknown }} props
 */
export function Heightening({ inputs, ...props }) {
  const ways = [
    { value: "every", label: "Every so many ranks" },
    { value: "rank", label: "From one rank" },
  ];
  /** @param {Bind} bind @param {Second.Draft} entry @param {One["onChange"]} change */
  const entryInputs = (bind, entry, change) => {
    const way = entry.rank === undefined ? "every" : "rank";
    const switchTo = (/** @type {string} */ next) =>
      change({ rank: undefined, every: undefined, [next]: entry[way] ?? 1 });
    const ranks = Array.from({ length: 10 }, (_, index) => ({
      value: index + 1,
      label: `${way === "every" ? "+" : ""}${index + 1}`,
    }));
    return html`
      <div class="input-row"><${Select} label="Applies" options=${ways} value=${way} onChange=${switchTo} />
        <${Select} label="Ranks" options=${ranks} ...${bind(way)} /></div>
      <${Text} label="What changes" ...${bind("text")} />
      ${inputs(bind, way === "rank")}`;
  };
  return html`<${Blocks} label="Heightened" noun="heightening" blank=${{ every: 1 }} inputs=${entryInputs}
    ...${props} />`;
}
