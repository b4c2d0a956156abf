import { Preferences } from "../app/preferences.js";
import { sitting } from "../app/seats.js";
import { askSessionName } from "../forms/form.js";
import { HouseRules } from "../gm/house-rules.js";
import { SeatDialog } from "../gm/seat.js";
import { Legal } from "../lobby/shell.js";
import { TakeAway } from "../story/take-away.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { RowButton, Section } from "../ui/parts.js";
import { count, listed, titled } from "../ui/words.js";
import { useTable } from "./context.js";
import { Lease } from "./lease.js";

/** Who is here, the house rules, and this device's own settings. */
export function TablePanel() {
  const { seats, online, spectators, gm, me, nameOf, view, client, token } = useTable();
  const row = (/** @type {Seat} */ seat) => {
    const here = seat.hosted || online.includes(seat.id) ? "here" : "away";
    const detail = `${titled(here)}${seat.characters.length > 0 ? `, playing ${listed(seat.characters.map(nameOf))}` : ""}`;
    return html`<li key=${seat.id}><span class="presence ${here}" />
      ${
        gm
          ? html`<${RowButton} title=${seat.name} detail=${detail}
            onClick=${() => openDialog(html`<${SeatDialog} id=${seat.id} />`)} />`
          : html`<span class="row-text"><strong>${seat.name}</strong> <small>${detail}</small></span>`
      }
    </li>`;
  };
  const rename = () => askSessionName(view.session.name, (name) => client.submit({ action: "renameSession", name }));
  return html`
    <${Lease} />
    <${Section} title="At the table" aside=${spectators > 0 && html`<small>${count(spectators, "spectator")}</small>`}>
      <ul class="rows">${seats.map(row)}</ul>
      ${gm && html`<button class="small start" onClick=${rename}>Rename the session</button>`}
      ${
        !me &&
        html`<button class="small start" onClick=${() => sitting.set({ token, screen: true })}>
          Show as a big screen
        </button>`
      }
    <//>
    <${TakeAway} />
    <${Section} title="On this device"><${Preferences} /><//>
    <${HouseRules} />
    <${Legal} />`;
}
