import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Empty, RowButton, Section } from "../ui/parts.js";
import { openAddCharacter } from "./add-character.js";
import { openSheet } from "./sheet.js";

export function PartyPanel() {
  const { characters, me, gm, system, seatOf, act } = useTable();
  const card = (/** @type {Character} */ character) => {
    const seat = seatOf(character.id);
    const player = !seat ? "Free to take" : seat === me ? "Yours" : seat.hosted ? "A bot" : seat.name;
    return html`<li key=${character.id} class="card party-card">
      <${RowButton} title=${character.name} detail="${player} · ${system.summary(character)}"
        onClick=${() => openSheet(character.id)} />
      <${system.Vitals} character=${character} />
    </li>`;
  };
  return html`<${Section} title="The party">
    ${
      me &&
      html`<div class="buttons">
        <button class="small" onClick=${openAddCharacter}>Add a character</button>
        ${gm && html`<button class="small" onClick=${() => act({ action: "addBot" })}>Add a bot</button>`}
      </div>`
    }
    ${characters.length === 0 && html`<${Empty} icon="party">Nobody has come to the circle yet.<//>`}
    <ul class="stack tight">${characters.map(card)}</ul>
  <//>`;
}
