import { becomeHost, call, hostToken } from "../app/api.js";
import { readLink } from "../app/links.js";
import { knownSeats, sit } from "../app/seats.js";
import { LineForm } from "../forms/form.js";
import { html } from "../ui/html.js";
import { Fold, RowButton, Section } from "../ui/parts.js";
import { useLoaded, useStore } from "../ui/store.js";
import { Guest } from "./guest.js";
import { Hosting } from "./hosting.js";
import { Shell } from "./shell.js";

/** @param {{ seats: import("../app/seats.js").KnownSeat[], onSit?: () => void }} props */
export function SeatOffers({ seats, onSit }) {
  const rows = seats.map((seat) => {
    const take = () => {
      sit(seat);
      onSit?.();
    };
    return html`<li><${RowButton} title="Continue as ${seat.name}" detail=${seat.table} onClick=${take} /></li>`;
  });
  return seats.length > 0 && html`<${Section} title="Welcome back"><ul class="rows">${rows}</ul><//>`;
}

/** @returns {Promise<import("./guest.js").Terms>} */
const openMode = () => call("GET", "open-mode");

/** @param {{ onInvite: (invite: string) => void }} props */
export function Home({ onInvite }) {
  const host = useStore(hostToken);
  const seats = useStore(knownSeats);
  const terms = useLoaded(openMode, []).value;
  const guest = !host && terms?.enabled;
  const enter = async (/** @type {string} */ text) => {
    if (readLink(text)) location.hash = text.slice(text.indexOf("#") + 1);
    else onInvite(text);
  };
  const joining = html`<${LineForm} label="Invite code" placeholder="XXXX-XXXX-XXXX" class="code"
    autocapitalize="characters" spellcheck=${false} submit="Join" onSubmit=${enter} />`;
  return html`<${Shell} title="Ritualist" lead="Gather your friends. Draw the circle. Roll for it.">
    ${host && html`<${Hosting} />`}
    <${SeatOffers} seats=${seats.filter((seat) => !((host || guest) && seat.gm))} />
    ${
      host
        ? html`<${Fold} summary="Join someone else’s table">${joining}<//>`
        : html`
          <${Section} title="Join a table"><div class="card">${joining}</div><//>
          ${guest && html`<${Guest} terms=${terms} seats=${seats.filter((seat) => seat.gm)} />`}
          <${Fold} summary="I am the host">
            <${LineForm} label="Host key" type="password" submit="Host" onSubmit=${becomeHost}
              help="Or open the link that Ritualist printed when it started." />
          <//>`
    }
  <//>`;
}
