import { join } from "../app/api.js";
import { plainInvite } from "../app/links.js";
import { knownSeats, remember, sit } from "../app/seats.js";
import { LineForm } from "../forms/form.js";
import { html } from "../ui/html.js";
import { Section } from "../ui/parts.js";
import { SeatOffers } from "./home.js";
import { Shell } from "./shell.js";

/**
 * Takes a new seat by invite, after offering any that this browser already has.
 * @param {{ invite: string, done: () => void }} props
 */
export function Join({ invite, done }) {
  const plain = plainInvite(invite);
  const players = knownSeats.get().filter((seat) => !seat.gm);
  const here = players.filter((seat) => seat.invite === plain);
  // An invite that we do not know may be a changed one, for a table where we have a seat.
  const offered = here.length > 0 ? here : players.slice(0, 3);
  const enter = async (/** @type {string} */ name) => {
    const ticket = await join(invite, name);
    if (ticket.seat !== "spectator") remember({ ...ticket, name, invite: plain });
    sit(ticket);
    done();
  };
  const offers = html`<${SeatOffers} seats=${offered} onSit=${done} />`;
  return html`<${Shell} title="You are invited" lead="There is a place for you in the circle.">
    ${here.length > 0 && offers}
    <${Section} title=${here.length > 0 ? "Someone else?" : "Take a seat"}>
      <div class="card">
        <${LineForm} label="Your name" autocomplete="nickname" submit="Join the table" onSubmit=${enter} />
      </div>
    <//>
    ${here.length === 0 && offers}
    <button class="quiet" onClick=${done}>Back</button>
  <//>`;
}
