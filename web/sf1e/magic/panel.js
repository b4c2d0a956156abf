import { useState } from "preact/hooks";
import { Select, Text } from "../../forms/inputs.js";
import { openShelf } from "../../gm/shelf.js";
import { ImportButton } from "../../import/button.js";
import { Latest } from "../../log/latest.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Empty, Fold, RowButton } from "../../ui/parts.js";
import { count } from "../../ui/words.js";
import { sheetOf, underWay } from "../parts.js";
import { useYieldToDice } from "./ask.js";
import { kindOf } from "./card.js";
import { Caster } from "./caster.js";
import { DowntimeButton } from "./downtime.js";
import { openSpellEditor } from "./editor.js";
import { castersOf, ordinal, spells } from "./parts.js";
import { openSpell } from "./spell.js";

/** One caster at a time, this seat's own first, and under them every spell that there is to read. */
export function SpellsPanel() {
  const { view, me, characters } = useTable();
  const [picked, pick] = useState("");
  useYieldToDice();
  const casters = characters.filter(({ id }) => castersOf(view, id).length > 0);
  const shown =
    casters.find(({ id }) => id === picked) ?? casters.find(({ id }) => me?.characters.includes(id)) ?? casters[0];
  const options = casters.map(({ id, name }) => ({ value: id, label: name }));
  const sources = (shown && sheetOf(shown).magic?.sources) ?? [];
  const prepares = shown && castersOf(view, shown.id).some((caster) => caster.prepares);
  return html`
    <div class="spells-latest"><${Latest} /></div>
    ${!shown && html`<${Empty} icon="spark">Nobody casts spells yet. Add a casting class under Spellcasting on a character’s sheet.<//>`}
    ${casters.length > 1 && html`<${Select} label="Caster" options=${options} value=${shown.id} onChange=${pick} />`}
    ${shown && castersOf(view, shown.id).map((caster) => html`<${Caster} key=${caster.castingClass} character=${shown} caster=${caster} />`)}
    ${prepares && sources.length > 0 && html`<small>To scribe from: ${sources.map(({ name, level, kind }) => `${name} (${ordinal(level)}, ${kind})`).join(", ")}</small>`}
    ${!underWay(view) && html`<${DowntimeButton} />`}
    <${Library} />`;
}

function Library() {
  const { view, gm } = useTable();
  const [sought, seek] = useState("");
  const words = sought.toLowerCase().split(/\s+/);
  const found = spells(view)
    .filter((spell) => words.every((word) => `${spell.name} ${kindOf(spell)}`.toLowerCase().includes(word)))
    .sort((a, b) => a.level - b.level || a.name.localeCompare(b.name));
  const row = (/** @type {Sf1e.Spell} */ spell) =>
    html`<li key=${spell.name}><${RowButton} title=${spell.name} detail=${kindOf(spell)} onClick=${() => openSpell(spell.name)} /></li>`;
  return html`
    ${
      gm &&
      html`<div class="buttons">
        <button class="small" onClick=${() => openSpellEditor()}>Write a spell</button>
        <${ImportButton} kind="small">Import<//>
        <button class="small" onClick=${openShelf}>From my other sessions</button>
      </div>`
    }
    <${Fold} summary="All ${count(spells(view).length, "spell")}">
      <${Text} label="Find by name, class or level" type="search" value=${sought} onChange=${seek} />
      <ul class="rows">${found.map(row)}</ul>
    <//>`;
}
