import { useState } from "preact/hooks";
import { askFirst } from "../forms/form.js";
import { Toggle } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Segments } from "../ui/parts.js";
import { listed } from "../ui/words.js";
import { Share } from "./share.js";

const AUDIENCES = [
  { value: "players", label: "Players" },
  { value: "spectators", label: "Spectators" },
  { value: "screen", label: "Big screen" },
];

export const openInvite = () => openDialog(html`<${Invite} />`);

function Invite() {
  const { view, client, act, seats } = useTable();
  const [audience, setAudience] = useState("players");
  const spectators = audience !== "players";
  const code = view.invites?.[spectators ? "spectators" : "players"];
  const fragment = `${spectators ? "watch" : "join"}=${code}${audience === "screen" ? "&screen" : ""}`;
  const joined = seats.filter((seat) => seat.role === "player" && !seat.hosted).map((seat) => seat.name);
  const change = () =>
    askFirst(
      "Change the invite",
      spectators
        ? "The old one stops working, and everyone who is watching must join again."
        : "The old one stops working. Those who are seated stay.",
      () => client.submit({ action: "changeInvite", spectators }),
    );
  return html`<${Dialog} title="Invite">
    <${Segments} label="Whom to invite" options=${AUDIENCES} value=${audience} onChange=${setAudience} />
    <${Share} fragment=${fragment} code=${audience !== "screen" && code} />
    <p class="muted centred" role="status">
      ${spectators ? "It shows no secrets and has no controls." : joined.length > 0 ? `Seated: ${listed(joined)}.` : "Nobody has joined yet."}
      ${
        audience === "screen" &&
        html` <a href="./#${fragment}" target="_blank" rel="noopener">
          Open it in a new tab
        </a>`
      }
    </p>
    <${Toggle} label="Lock the table" help="No invite lets anyone new in." value=${view.session.locked}
      onChange=${(/** @type {boolean} */ locked) => act({ action: "lockTable", locked })} />
    <button class="small start" onClick=${change}>Change the invite</button>
  <//>`;
}
