import { binder, Select, Text, Whole } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/icon.js";
import { Fold } from "../../ui/parts.js";
import { Slots } from "../caster/prepare.js";
import { Words } from "../library/entries.js";
import { ATTRIBUTES, editionOf, optionsOf, orNone, PROFICIENCIES, TRADITIONS } from "../names.js";
import { casterOf } from "../parts.js";
import { KnownSpells } from "./known-spells.js";

/** @typedef {Second.Source} Source */

/**
 * What a new source starts as. All of it can be changed.
 * @type {Source[]}
 */
const STARTS = [
  { name: "Mystic", kind: "spontaneous", casterClass: "mystic", tradition: "divine" },
  { name: "Witchwarper", kind: "spontaneous", casterClass: "witchwarper", tradition: "arcane" },
  { name: "Cleric", kind: "prepared", casterClass: "cleric", tradition: "divine" },
  { name: "Sorcerer", kind: "spontaneous", casterClass: "sorcerer", tradition: "arcane" },
  { name: "Wizard", kind: "prepared", casterClass: "wizard", tradition: "arcane" },
  { name: "Another class", kind: "prepared", tradition: "primal" },
  { name: "Archetype", kind: "prepared", casterClass: "archetype", tradition: "arcane", slots: [2, 1] },
  { name: "Divine font", kind: "font", casterClass: "cleric", tradition: "divine" },
  { name: "Focus spells", kind: "focus", tradition: "arcane" },
  { name: "Innate spells", kind: "innate", tradition: "arcane" },
];

/** @param {{ id?: string, value?: Source[], onChange: (sources: Source[]) => void }} props */
export function Sources({ id, value = [], onChange }) {
  const { foreign } = editionOf(useTable().view);
  const starts = STARTS.filter(({ name }) => !foreign.includes(name) && !value.some((source) => source.name === name));
  const add = (/** @type {string} */ name) => onChange([...value, ...starts.filter((start) => start.name === name)]);
  const options = orNone(
    value.length > 0 ? "Add…" : "Not a spellcaster",
    starts.map(({ name }) => ({ value: name, label: name })),
  );
  return html`
    ${value.map(
      (source, index) => html`<${SourceForm} key="${index} ${value.length}" id=${id} source=${source}
        onChange=${(/** @type {Source} */ next) => onChange(value.with(index, next))}
        onRemove=${() => onChange(value.toSpliced(index, 1))} />`,
    )}
    <${Select} key=${value.length} label=${value.length > 0 ? "More magic" : "Casts as"} options=${options} value=""
      onChange=${add} />`;
}

/** @param {{ id?: string, source: Source, onChange: (source: Source) => void, onRemove: () => void }} props */
function SourceForm({ id, source, onChange, onRemove }) {
  const bind = binder(source, onChange);
  const optional = (/** @type {keyof Source} */ name) => ({
    value: source[name],
    onChange: (/** @type {string} */ value) => bind(name).onChange(value || undefined),
  });
  const setSlots = (/** @type {string[]} */ typed) =>
    bind("slots").onChange(typed.join(" ").match(/\d+/g)?.map(Number));
  const casting = casterOf(useTable().view, id)?.sources.find(({ name }) => name === source.name);
  const learn = (/** @type {Second.Known[]} */ spells) =>
    onChange({
      ...source,
      spells,
      prepared: source.prepared?.filter((slot) => spells.some(({ spell }) => spell === slot.spell)),
    });
  return html`<fieldset class="card stack tight source"><legend>${source.name}</legend>
    <div class="input-row">
      <${Select} label="Tradition" options=${TRADITIONS} ...${bind("tradition")} />
      <${IconButton} icon="bin" label="Remove ${source.name}" onClick=${onRemove} />
    </div>
    <${KnownSpells} source=${source} onChange=${learn} />
    <div>
      ${
        casting?.kind === "prepared" &&
        html`<${Fold} summary="Prepared today"><${Slots} key=${source.spells?.length}
        casting=${casting} ...${bind("prepared")} /><//>`
      }
      <${Fold} summary="Its numbers">
        <div class="two-up">
          <${Text} label="Called" required ...${bind("name")} />
          <${Select} label="Kind" options=${optionsOf("prepared spontaneous font focus innate")} ...${bind("kind")} />
          <${Select} label="Attribute" options=${orNone("The usual", ATTRIBUTES)} ...${optional("attribute")} />
          <${Select} label="Proficiency" options=${orNone("The usual", PROFICIENCIES.slice(1))}
            ...${optional("proficiency")} />
          <${Whole} label="Spell attack" placeholder="auto" ...${bind("attack")} />
          <${Whole} label="Spell DC" placeholder="auto" ...${bind("spellDc")} />
        </div>
        <${Words} label="Slots" placeholder="auto" pattern="[\\d, ]*" help="Cantrips first, then each rank: 5, 3, 2"
          value=${source.slots}
          onChange=${setSlots} />
      <//>
    </div>
  </fieldset>`;
}
