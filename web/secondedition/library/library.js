import { useState } from "preact/hooks";
import { choose } from "../../choices/choose.js";
import { Text } from "../../forms/inputs.js";
import { openShelf } from "../../gm/shelf.js";
import { ImportButton } from "../../import/button.js";
import { SaveButton } from "../../story/save.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Empty, Facts, RowButton, Section, Segments } from "../../ui/parts.js";
import { listed } from "../../ui/words.js";
import { openSpell } from "../caster/read.js";
import { entryOf, game, library, sheetOf, toolFor, underWay } from "../parts.js";
import { openBegin } from "../ritual/begin.js";
import { openEditor } from "./editor.js";
import { kindOf, StatBlock } from "./stat-block.js";

const KINDS = [
  { value: "spell", label: "Spells" },
  { value: "ritual", label: "Rituals" },
];

/** A list this short needs no search. */
const FEW = 8;

/** @param {Table} table @param {string} id */
const knowers = ({ characters }, id) =>
  listed(characters.filter((one) => sheetOf(one).rituals?.includes(id)).map(({ name }) => name));

/** @param {{ kind: Second.Kind, onPick: (entry: Second.Entry) => void }} props */
function Entries({ kind, onPick }) {
  const table = useTable();
  const [sought, seek] = useState("");
  const all = library(table.view, kind);
  const about = (/** @type {Second.Entry} */ entry) => {
    const known = entry.ritual && knowers(table, entry.id);
    return [`${kindOf(entry)} ${entry.rank}`, entry.spell?.traditions?.join(", "), known && `known by ${known}`]
      .filter(Boolean)
      .join(" · ");
  };
  const found = all.filter((entry) =>
    `${entry.name} ${about(entry)}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const row = (/** @type {Second.Entry} */ entry) => html`<li key=${entry.id}>
    <${RowButton} title=${entry.name} detail=${about(entry)} onClick=${() => onPick(entry)}>
      <span class="blurb">${entry[kind]?.description}</span>
    <//>
  </li>`;
  return html`
    ${
      table.gm &&
      html`<div class="buttons">
        <button class="small" onClick=${() => openEditor(kind)}>Write a ${kind}</button>
        <${ImportButton} kind="small">Import<//>
        <button class="small" onClick=${openShelf}>From my other sessions</button>
      </div>`
    }
    ${all.length > FEW && html`<${Text} label="Search" type="search" value=${sought} onChange=${seek} />`}
    ${
      found.length === 0 &&
      html`<${Empty} icon="book">
      ${all.length > 0 ? "Nothing matches." : `The party knows no ${kind}s yet.`}<//>`
    }
    <ul class="rows">${found.map(row)}</ul>`;
}

export const openRitualPicker = () =>
  openDialog(html`<${Dialog} title="Choose a ritual"><${Entries} kind="ritual" onPick=${openBegin} /><//>`);

export function LibraryPanel() {
  const [kind, setKind] = useState("spell");
  const read = (/** @type {Second.Entry} */ { id }) => (kind === "spell" ? openSpell(id) : openRitual(id));
  return html`<${Section} title="The library">
    <${Segments} label="Show" options=${KINDS} value=${kind} onChange=${setKind} />
    <${Entries} key=${kind} kind=${kind} onPick=${read} />
  <//>`;
}

/** @param {string} id */
export const openRitual = (id) => openDialog(html`<${RitualDialog} id=${id} />`);

/** @param {{ id: string }} props */
function RitualDialog({ id }) {
  const table = useTable();
  const { view, gm, me } = table;
  const entry = entryOf(view, "ritual", id);
  if (!entry)
    return html`<${Dialog} title=${game(view).script?.name ?? "Gone"}><p>Nobody in the party knows this ritual.</p>
    <//>`;
  const teach = toolFor(view, "teachRitual");
  return html`<${Dialog} title=${entry.name}>
    <${StatBlock} entry=${entry} />
    <${Facts} facts=${{ "Known by": knowers(table, id) || "Nobody, so the players cannot see it" }} />
    <div class="buttons">
      ${me && !underWay(view) && html`<button class="primary" onClick=${() => openBegin(entry)}>Begin…</button>`}
      ${
        teach &&
        html`<button
        onClick=${() => choose(table, { ...teach, command: { ...teach.command, ritual: id } })}>Teach it</button>`
      }
      ${gm && html`<button onClick=${() => openEditor("ritual", entry)}>Edit</button>`}
      <${SaveButton} system=${view.session.system} kind="ritual" value=${entry.ritual} />
    </div>
  <//>`;
}
