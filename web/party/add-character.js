import { useState } from "preact/hooks";
import { Form } from "../forms/form.js";
import { ImportButton } from "../import/button.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog, useClose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { RowButton } from "../ui/parts.js";

export const openAddCharacter = () => openDialog(html`<${Dialog} title="Add a character"><${CharacterOffers} /><//>`);

/** Free characters, ready-made ones, and the way to enter one's own. */
export function CharacterOffers() {
  const { characters, manual, system, mayTake, act, gm } = useTable();
  const close = useClose();
  const offer = (/** @type {Character} */ character, /** @type {Command} */ command) =>
    html`<li key=${character.id ?? character.name}>
      <${RowButton} title="${gm ? "Add" : "Play"} ${character.name}" detail=${system.summary(character)}
        onClick=${async () => (await act(command)) && close()} />
    </li>`;
  const free = gm ? [] : characters.filter(({ id }) => mayTake(id));
  const unused = manual.readyMade.filter((ready) => !characters.some(({ name }) => name === ready.name));
  const enter = () => {
    close();
    openDialog(html`<${SheetEditor} />`);
  };
  return html`
    <button class="primary" onClick=${enter}>Enter your own character</button>
    <${ImportButton} onOpen=${close}>Import from a file<//>
    <ul class="rows">
      ${free.map((character) => offer(character, { action: "takeCharacter", character: character.id }))}
      ${unused.map((character) => offer(character, { action: "addCharacter", character }))}
    </ul>`;
}

/**
 * Only what was changed is laid over the live sheet, so harm taken while the form is open is kept.
 * @param {{ id?: string }} props
 */
export function SheetEditor({ id }) {
  const { characters, system, client } = useTable();
  const [changes, setChanges] = useState({});
  const character = { ...(characters.find((one) => one.id === id) ?? system.blankSheet), ...changes };
  const save = () => client.submit({ action: id ? "editCharacter" : "addCharacter", character });
  return html`<${Dialog} title=${id ? "Edit the sheet" : "Your character"}>
    <${Form} submit=${id ? "Save" : "Add to the party"} onSubmit=${save}>
      <${system.SheetForm} character=${character}
        onChange=${(/** @type {object} */ more) => setChanges({ ...changes, ...more })} />
    <//>
  <//>`;
}
