import { call, manuals } from "../app/api.js";
import { forget, sit } from "../app/seats.js";
import { askFirst } from "../forms/form.js";
import { leaseOf } from "../table/lease.js";
import { html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { RowButton, Section } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";
import { count, moment } from "../ui/words.js";
import { Starts } from "./starts.js";

/** @typedef {{ enabled: boolean, days: number }} Terms */
/** @typedef {import("../app/seats.js").KnownSeat} KnownSeat */

/**
 * Open mode: starting a session with no host key, and going back to those that this browser has started.
 * @param {{ terms: Terms, seats: KnownSeat[] }} props
 */
export function Guest({ terms, seats }) {
  const systems = useLoaded(manuals, []).value;
  return html`<${Section} title="Run a table of your own">
    ${systems && html`<${Starts} systems=${systems} />`}
    <p class="muted">
      Anyone may start one here. It is deleted after ${count(terms.days, "day")}, and this browser holds the GM’s seat.
    </p>
    <ul class="rows">${seats.map((seat) => html`<${Own} key=${seat.token} seat=${seat} />`)}</ul>
  <//>`;
}

/** @param {{ seat: KnownSeat }} props */
function Own({ seat }) {
  const { token, session, table } = seat;
  const load = () =>
    leaseOf(token).catch((why) => {
      if (why.code === "unauthorized") forget((known) => known.token === token);
      throw why;
    });
  const expiresAt = useLoaded(load, [token]).value?.expiresAt;
  const remove = () =>
    askFirst("Delete the session", `${table} and its whole log will be gone for good.`, async () => {
      await call("DELETE", "lease", token);
      forget((known) => known.session === session);
    });
  return html`<li>
    <${RowButton} title=${table} detail=${expiresAt && `Expires ${moment(expiresAt)}`} onClick=${() => sit(seat)} />
    ${expiresAt && html`<${IconButton} icon="bin" label="Delete ${table}" onClick=${remove} />`}
  </li>`;
}
