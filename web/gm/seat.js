import { useState } from "preact/hooks";
import { call } from "../app/api.js";
import { askFirst } from "../forms/form.js";
import { Many, Select } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, useClose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Share } from "./share.js";

const DICE = [
  { value: "", label: "As the session" },
  { value: "server", label: "The server’s" },
  { value: "physical", label: "Their own, typed in" },
];

/**
 * What the GM can do about one seat.
 * @param {{ id: string }} props
 */
export function SeatDialog({ id }) {
  const { seats, characters, act, client, token } = useTable();
  const [link, setLink] = useState("");
  const close = useClose();
  const seat = seats.find((one) => one.id === id);
  if (!seat) return html`<${Dialog} title="An empty seat"><p>They have left the table.</p><//>`;

  const hand = (/** @type {string[]} */ wanted) => {
    const gained = wanted.find((character) => !seat.characters.includes(character));
    const lost = seat.characters.find((character) => !wanted.includes(character));
    act({ action: "moveCharacter", character: gained ?? lost, seat: gained && id });
  };
  const relink = () =>
    askFirst("Make a new seat link", `${seat.name} is signed out everywhere until they open it.`, async () => {
      setLink(/** @type {{ token: string }} */ (await call("POST", `seats/${id}/link`, token)).token);
    });
  const remove = () =>
    askFirst(`Remove ${seat.name}`, "Their link stops working, and their characters are free to take.", () =>
      client.submit({ action: "removeSeat", seat: id }).then(close),
    );

  if (link) {
    return html`<${Dialog} title=${seat.name}>
      <p>Whoever opens this link sits as ${seat.name}.</p>
      <${Share} fragment="seat=${link}" />
    <//>`;
  }
  return html`<${Dialog} title=${seat.name}>
    <${Many} label="Plays" options=${characters.map((one) => ({ value: one.id, label: one.name }))}
      value=${seat.characters} onChange=${hand} />
    ${
      !seat.hosted &&
      html`<${Select} label="Dice" options=${DICE} value=${seat.dice ?? ""}
        onChange=${(/** @type {string} */ dice) => act({ action: "setDice", seat: id, dice: dice || undefined })} />`
    }
    ${
      seat.role === "player" &&
      html`<div class="buttons">
        ${
          !seat.hosted &&
          html`<button onClick=${() => act({ action: "nudge", seat: id })}>Nudge</button>
            <button onClick=${relink}>New seat link</button>`
        }
        <button class="danger" onClick=${remove}>Remove</button>
      </div>`
    }
  <//>`;
}
