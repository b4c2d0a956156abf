import { choose } from "../choices/choose.js";
import { Select } from "../forms/inputs.js";
import { SaveButton } from "../story/save.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Fold } from "../ui/parts.js";
import { SheetEditor } from "./add-character.js";
import { Orders } from "./orders.js";

/** @param {string} id */
export const openSheet = (id) => openDialog(html`<${SheetDialog} id=${id} />`);

/** @param {{ id: string }} props */
function SheetDialog({ id }) {
  const { characters, system, controls, mayTake, gm, act, view } = useTable();
  const character = characters.find((one) => one.id === id);
  if (!character) return html`<${Dialog} title="Gone"><p>This character has left the party.</p><//>`;
  return html`<${Dialog} title=${character.name}>
    <p class="muted">${system.summary(character)}</p>
    <${system.Vitals} character=${character} />
    <${system.Sheet} character=${character} />
    <div class="buttons">
      ${
        controls(id) &&
        html`<button onClick=${() => openDialog(html`<${SheetEditor} id=${id} />`)}>
          Edit the sheet
        </button>`
      }
      <${SaveButton} system=${view.session.system} kind="character" value=${character} />
      ${
        mayTake(id) &&
        html`<button class="primary"
          onClick=${() => act({ action: "takeCharacter", character: id })}>
          Play ${character.name}
        </button>`
      }
    </div>
    ${gm && html`<${Overrides} id=${id} />`}
    ${controls(id) && html`<${Fold} summary="Standing orders"><${Orders} actor=${id} /><//>`}
  <//>`;
}

/**
 * Who plays a character, and the GM's tools aimed at them.
 * @param {{ id: string }} props
 */
function Overrides({ id }) {
  const { seats, seatOf, act } = useTable();
  const seat = seatOf(id);
  const players = [
    { value: "", label: "Nobody" },
    ...seats.filter((one) => !one.hosted).map((one) => ({ value: one.id, label: one.name })),
    { value: "bold", label: "A bot" },
    { value: "careful", label: "A careful bot" },
  ];
  const hand = (/** @type {string} */ to) =>
    act(
      ["bold", "careful"].includes(to)
        ? { action: "addBot", character: id, temperament: to }
        : { action: "moveCharacter", character: id, seat: to || undefined },
    );
  return html`
    <${Select} label="Played by" options=${players}
      value=${seat?.hosted ? (seat.temperament ?? "bold") : (seat?.id ?? "")} onChange=${hand} />
    <${Fold} summary="GM’s tools"><${CharacterTools} id=${id} /><//>`;
}

/**
 * The GM's tools that can be aimed at someone, aimed at them.
 * @param {{ id: string }} props
 */
export function CharacterTools({ id }) {
  const table = useTable();
  const { view } = table;
  const tools = (view.tools ?? []).filter(({ fields }) =>
    fields?.some(({ name, options }) => name === "character" && options?.some(({ value }) => value === id)),
  );
  const aim = (/** @type {Choice} */ tool) => choose(table, { ...tool, command: { ...tool.command, character: id } });
  return html`<div class="tools">
    ${tools.map((tool) => html`<button key=${tool.label} onClick=${() => aim(tool)}>${tool.label}</button>`)}
  </div>`;
}
