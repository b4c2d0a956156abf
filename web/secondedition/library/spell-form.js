import { binder, Duration, Many, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { html } from "../../ui/html.js";
import { Fold } from "../../ui/parts.js";
import { DAMAGE_TYPES, DEGREES, optionsOf, orNone, TRADITIONS } from "../names.js";
import { Blocks, Conditions, Cost, Damage, Heading, Heightening, Modifiers, Reach, Words } from "./entries.js";

/** @typedef {import("./entries.js").Bind} Bind */

export const BLANK_SPELL = { name: "", rank: 1, actions: 2, traits: ["concentrate", "manipulate"] };

const ACTIONS = ["Free action", "1 action", "2 actions", "3 actions"].map((label, value) => ({ value, label }));
const TIMES = [...ACTIONS, { value: "reaction", label: "Reaction" }, { value: "long", label: "A long cast" }];
const DEFENSES = orNone("None", [{ value: "ac", label: "AC" }, ...optionsOf("fortitude reflex will")]);
const DISMISSERS = orNone("Nobody", optionsOf("caster target either"));
const HOSTILITY = orNone("Changes nothing", [
  { value: "bars", label: "Is barred" },
  { value: "ends", label: "Ends it" },
]);

/** @type {Record<string, Second.Draft | undefined>} */
const DURATIONS = {
  Instant: undefined,
  "A set time": { seconds: 60 },
  Sustained: { sustained: true, seconds: 60 },
  "Until preparations": { untilPreparation: true },
  Unlimited: {},
};

/** @param {import("./entries.js").One} props */
function Lasting({ value, onChange }) {
  const bind = binder(value ?? {}, onChange);
  const timed = value && "seconds" in value;
  const way = !value ? 0 : value.sustained ? 2 : value.untilPreparation ? 3 : timed ? 1 : 4;
  const options = Object.keys(DURATIONS).map((label, index) => ({ value: index, label }));
  const switchTo = (/** @type {number} */ index) =>
    onChange(/** @type {Second.Draft} */ (Object.values(DURATIONS)[index]));
  return html`
    <${Select} label="Duration" options=${options} value=${way} onChange=${switchTo} />
    ${
      (timed || value?.sustained) &&
      html`<${Duration} label=${value.sustained ? "At most" : "It lasts"}
      ...${bind("seconds")} />`
    }
    ${
      value &&
      html`<div class="pair">
        <${Select} label="Dismissed by" options=${DISMISSERS} ...${bind("dismiss")} />
        <${Select} label="A hostile action" options=${HOSTILITY} ...${bind("hostility")} />
      </div>`
    }`;
}

/** @param {Bind} bind @param {boolean} fixed */
const heightened = (bind, fixed) => html`
  <${Damage} label=${fixed ? "Its damage becomes" : "It adds"} ...${bind("damage")} />
  ${
    fixed &&
    html`<${Fold} summary="Other changes"><${Reach} bind=${bind} />
    <${Modifiers} ...${bind("modifiers")} /><//>`
  }`;

/** @param {Bind} bind */
const variant = (bind) => html`
  <div class="pair"><${Text} label="Variant" required ...${bind("name")} />
    <${Select} label="Takes" options=${ACTIONS} ...${bind("actions")} /></div>
  <${Reach} bind=${bind} />
  <${Damage} ...${bind("damage")} />
  <${Heightening} inputs=${heightened} ...${bind("heightening")} />`;

/** @param {Bind} bind */
const strike = (bind) => html`
  <div class="trio"><${Text} label="Strike" required ...${bind("name")} />
    <${Text} label="Dice" required ...${bind("formula")} />
    <${Text} label="Type" options=${DAMAGE_TYPES} ...${bind("type")} /></div>
  <${Toggle} label="Agile" ...${bind("agile")} />`;

/** @param {{ draft: Second.Draft, onChange: (draft: Second.Draft) => void }} props */
export function SpellForm({ draft, onChange }) {
  const bind = binder(draft, onChange);
  const within = (/** @type {Bind} */ outer, /** @type {string} */ name) =>
    binder(outer(name).value ?? {}, outer(name).onChange);
  const long = "seconds" in draft;
  const takes = (/** @type {string | number} */ time) => {
    const { seconds, actions, reaction, ...rest } = draft;
    onChange({
      ...rest,
      ...(time === "long" ? { seconds: 60 } : time === "reaction" ? { reaction: true } : { actions: time }),
    });
  };
  const saved = draft.defense && draft.defense !== "ac";
  const defend = (/** @type {string} */ defense) =>
    onChange({ ...draft, defense, basic: !["", "ac"].includes(defense) && (!saved || draft.basic) });
  const degree = (/** @type {[string, string]} */ [key, label]) => {
    const result = within(within(bind, "outcomes"), key);
    return html`<div class="step-form stack tight">
      <${Text} label=${label} ...${result("text")} />
      ${
        saved &&
        !draft.basic &&
        html`<${Select} label="Damage taken"
        options=${orNone("Unstated", optionsOf("none half full double"))} ...${result("damage")} />`
      }
      <${Conditions} ...${result("conditions")} />
    </div>`;
  };
  const targets = within(bind, "targets");
  const form = within(bind, "form");
  return html`
    <${Heading} bind=${bind} />
    <${Many} label="Traditions" options=${TRADITIONS} ...${bind("traditions")} />
    <${Words} label="Traits" help="Some carry rules, such as cantrip, focus, attack and summon." ...${bind("traits")} />
    <div class="pair">
      <${Select} label="Takes" options=${TIMES}
        value=${long ? "long" : draft.reaction ? "reaction" : (draft.actions ?? 2)} onChange=${takes} />
      <${Select} label="Defense" options=${DEFENSES} value=${draft.defense}
        onChange=${defend} />
    </div>
    ${long && html`<${Duration} label="Casting time" ...${bind("seconds")} />`}
    ${saved && html`<${Toggle} label="A basic save" ...${bind("basic")} />`}
    <${Reach} bind=${bind} />
    <${Damage} ...${bind("damage")} />
    <div>
      <${Fold} summary="Duration and lasting effects">
        <${Lasting} ...${bind("duration")} /><${Modifiers} ...${bind("modifiers")} />
        <${Conditions} ...${bind("conditions")} />
      <//>
      ${draft.defense && html`<${Fold} summary="Degrees of success">${Object.entries(DEGREES).map(degree)}<//>`}
      <${Fold} summary="Heightening and variants">
        <${Heightening} inputs=${heightened} ...${bind("heightening")} />
        <${Blocks} label="Other ways to cast it" noun="variant" blank=${{ name: "" }} inputs=${variant}
          ...${bind("variants")} />
      <//>
      <${Fold} summary="More about it">
        <${Cost} ...${bind("cost")} />
        <div class="pair"><${Text} label="Locus" ...${bind("locus")} />
          <${Text} label="Only targets that are" placeholder="living" ...${targets("only")} /></div>
        <${Toggle} label="Only willing targets" ...${targets("willing")} />
        <${Toggle} label="It counteracts an effect" ...${bind("counteracts")} />
        <${Toggle} label="It can be disbelieved" ...${bind("disbelief")} />
        <${Toggle} label="Its caster sets a trigger" ...${bind("watches")} />
        ${
          draft.traits?.some((/** @type {string} */ trait) => trait.endsWith("morph")) &&
          html`<div class="input-row"><${Words} label="Body parts" ...${form("parts")} />
            <${Whole} label="AC + level" min="0" ...${form("ac")} /></div>
            <${Toggle} label="A battle form" ...${form("battle")} />
          <${Blocks} label="Strikes that it grants" noun="Strike" blank=${{ name: "", formula: "1d6" }} inputs=${strike}
            ...${form("strikes")} />
          <${Whole} label="Their attack modifier" placeholder="trained, with Strength" ...${form("attack")} />`
        }
        <${Text} label="Source" ...${bind("source")} />
      <//>
    </div>`;
}
