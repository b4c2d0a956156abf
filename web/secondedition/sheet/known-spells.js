import { useState } from "preact/hooks";
import { binder, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Fold } from "../../ui/parts.js";
import { kindOf } from "../library/stat-block.js";
import { idOf, orNone } from "../names.js";
import { entryOf, library } from "../parts.js";

/** @typedef {Second.Known} Known */

const UNLISTED = " unlisted";

/**
 * A source's spells: one line each, which unfolds to its particulars.
 * @param {{ source: Second.Source, onChange: (spells: Known[]) => void }} props
 */
export function KnownSpells({ source: { kind, tradition, spells = [] }, onChange }) {
  const { view } = useTable();
  const [writing, setWriting] = useState(-1);
  // Any spell can be borrowed, so those of other traditions are only listed later.
  const far = (/** @type {Second.Entry} */ entry) =>
    Number(kind === "focus" ? kindOf(entry) !== "Focus" : !entry.spell?.traditions?.includes(tradition));
  const options = library(view, "spell")
    .filter(({ id }) => !spells.some(({ spell }) => spell === id))
    .sort((a, b) => far(a) - far(b) || a.rank - b.rank)
    .map((entry) => ({
      value: entry.id,
      label: `${entry.name} (${kindOf(entry).toLowerCase()} ${entry.rank}${far(entry) ? ", borrowed" : ""})`,
    }));
  const add = (/** @type {string} */ spell) => {
    setWriting(spell === UNLISTED ? spells.length : -1);
    onChange([...spells, spell === UNLISTED ? { spell: "", name: "", rank: 1 } : { spell }]);
  };
  const row = (/** @type {Known} */ known, /** @type {number} */ index) => {
    const change = (/** @type {Known} */ next) => onChange(spells.with(index, next));
    const bind = binder(known, change);
    const name = known.name ?? entryOf(view, "spell", known.spell)?.name ?? known.spell;
    return html`<${Fold} summary=${name || "Another spell"} open=${index === writing}>
      ${
        known.name !== undefined &&
        html`<${Text} label="Spell" required value=${known.name}
        onChange=${(/** @type {string} */ typed) => change({ ...known, name: typed, spell: idOf(typed) })} />`
      }
      <div class="pair">
        <${Whole} label="Known at rank" min="0" max="10" placeholder="its own" help="0 for a cantrip"
          ...${bind("rank")} />
        ${
          kind === "innate" &&
          html`<${Whole} label="Uses a day" min="0" placeholder="1" help="0 is at will"
          ...${bind("uses")} />`
        }
      </div>
      ${kind === "spontaneous" && html`<${Toggle} label="Signature spell" ...${bind("signature")} />`}
      <${Toggle} label="School or bloodline spell" ...${bind("favored")} />
      <button type="button" class="small start" onClick=${() => onChange(spells.toSpliced(index, 1))}>Forget it</button>
    <//>`;
  };
  return html`
    <div class="known">${spells.map(row)}</div>
    <${Select} label="Add a spell" value="" onChange=${add}
      options=${orNone("Choose…", [...options, { value: UNLISTED, label: "Another, by name" }])} />`;
}
