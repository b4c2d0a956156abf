import { openInvite } from "../gm/invite.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { openAddCharacter } from "./add-character.js";

/** The GM's ways to bring people to the circle. */
export function FillTheCircle() {
  const { characters, act } = useTable();
  const empty = characters.length === 0;
  return html`
    ${
      empty &&
      html`<p
      class="prose centred">A ritual needs ritualists. Invite your players, or fill the circle yourself.</p>`
    }
    <div class="buttons centred">
      <button class=${empty ? "primary" : ""} onClick=${openInvite}>Invite players</button>
      <button onClick=${() => act({ action: "addBot" })}>Add a bot</button>
      <button onClick=${openAddCharacter}>Add a character</button>
    </div>`;
}
