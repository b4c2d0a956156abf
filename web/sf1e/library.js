import { choose } from "../choices/choose.js";
import { openShelf } from "../gm/shelf.js";
import { ImportButton } from "../import/button.js";
import { SaveButton } from "../story/save.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Empty, Facts, RowButton, Section } from "../ui/parts.js";
import { count, listed } from "../ui/words.js";
import { openBegin } from "./begin.js";
import { openEditor } from "./editor/editor.js";
import { levels, library, sheetOf, underWay } from "./parts.js";
import { StatBlock } from "./stat-block.js";

/** @param {Table} table @param {string} id */
const holders = ({ characters }, id) => characters.filter((one) => sheetOf(one).rituals?.[id]).map(({ name }) => name);

/** @param {{ onPick: (entry: Sf1e.Entry) => void }} props */
function Rituals({ onPick }) {
  const table = useTable();
  const entries = library(table.view);
  const row = (/** @type {Sf1e.Entry} */ entry) => {
    const held = holders(table, entry.id);
    const holding = held.length > 2 ? count(held.length, "character") : listed(held);
    const detail = [
      levels(Math.min(...entry.levels), Math.max(...entry.levels)),
      `assistants: ${entry.assistants}`,
      holding && `held by ${holding}`,
    ];
    return html`<li key=${entry.id}>
      <${RowButton} title=${entry.name} detail=${detail.filter(Boolean).join(" · ")} onClick=${() => onPick(entry)}>
        <span class="blurb">${entry.ritual.description}</span>
      <//>
    </li>`;
  };
  return html`
    ${
      table.gm &&
      html`<div class="buttons">
        <button class="small" onClick=${() => openEditor()}>Paste or write one</button>
        <${ImportButton} kind="small">Import<//>
        <button class="small" onClick=${openShelf}>From my other sessions</button>
      </div>`
    }
    ${
      entries.length === 0 &&
      html`<${Empty} icon="book">
        The party knows no rituals yet. One appears here when the GM hands over its script.
      <//>`
    }
    <ul class="rows">${entries.map(row)}</ul>`;
}

export const openPicker = () =>
  openDialog(html`<${Dialog} title="Choose a ritual"><${Rituals} onPick=${openBegin} /><//>`);

export const LibraryPanel = () =>
  html`<${Section} title="Rituals">
    <${Rituals} onPick=${(/** @type {Sf1e.Entry} */ { id }) => openDialog(html`<${RitualDialog} id=${id} />`)} />
  <//>`;

/** @param {{ id: string }} props */
function RitualDialog({ id }) {
  const table = useTable();
  const { view, gm, me } = table;
  const entry = library(view).find((one) => one.id === id);
  if (!entry) return html`<${Dialog} title="Gone"><p>The party no longer has this ritual.</p><//>`;
  const grant = view.tools?.find(({ command }) => command.action === "grantScript");
  const handOver = () =>
    grant && choose(table, { ...grant, command: { ...grant.command, ritual: id, level: undefined } });
  return html`<${Dialog} title=${entry.name}>
    <${StatBlock} ritual=${entry.ritual} />
    <${Facts} facts=${{ "Held by": listed(holders(table, id)) || "Nobody, so the players cannot see it" }} />
    <div class="buttons">
      ${
        (gm || Boolean(me?.characters.length)) &&
        !underWay(view) &&
        html`<button class="primary"
          onClick=${() => openBegin(entry)}>
          Begin…
        </button>`
      }
      ${grant && html`<button onClick=${handOver}>Hand over the script</button>`}
      ${gm && html`<button onClick=${() => openEditor(entry)}>Edit</button>`}
      <${SaveButton} system="sf1e" kind="ritual" value=${entry.ritual} />
    </div>
  <//>`;
}
