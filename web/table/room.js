import { useEffect, useState } from "preact/hooks";
import { stand } from "../app/seats.js";
import { Moves } from "../choices/moves.js";
import { GmPanel } from "../gm/gm-panel.js";
import { openInvite } from "../gm/invite.js";
import { Latest } from "../log/latest.js";
import { LogPanel } from "../log/log-panel.js";
import { SinceYouLeft } from "../log/since.js";
import { PartyPanel } from "../party/party-panel.js";
import { Dialogs } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";
import { Icon, IconButton } from "../ui/icon.js";
import { useStore } from "../ui/store.js";
import { Attention } from "./attention.js";
import { pickedTab, showCircle, useTable } from "./context.js";
import { useLeaseNotice } from "./lease.js";
import { LinkState } from "./link-state.js";
import { TablePanel } from "./table-panel.js";
import { Title } from "./title.js";
import { isMyMove, Waiting } from "./waiting.js";

const WIDE = matchMedia("(min-width: 56rem)");

function useWide() {
  const [wide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    WIDE.onchange = () => setWide(WIDE.matches);
  }, []);
  return wide;
}

/** @param {Table} table @returns {Panel[]} */
const panelsOf = ({ system, gm }) => [
  { id: "log", label: "Log", icon: "log", Panel: LogPanel },
  { id: "party", label: "Party", icon: "party", Panel: PartyPanel },
  ...system.panels,
  ...(gm ? [/** @type {Panel} */ ({ id: "gm", label: "GM", icon: "crown", Panel: GmPanel })] : []),
  { id: "table", label: "Table", icon: "table", Panel: TablePanel },
];

/** The table. A phone shows the circle or one panel; a wide screen shows both. */
export function Room() {
  const table = useTable();
  const wide = useWide();
  const picked = useStore(pickedTab);
  const panels = panelsOf(table);
  const panel = panels.find(({ id }) => id === picked) ?? (wide ? panels[0] : undefined);
  const tabs = wide ? panels : [{ id: "circle", label: "Circle", icon: "circle" }, ...panels];
  const shown = panel?.id ?? "circle";

  const moving = isMyMove(table);
  const tab = (/** @type {{ id: string, label: string, icon: string }} */ { id, label, icon }) => html`
    <button key=${id} aria-current=${id === shown}
      class=${classes(id === "circle" && moving && id !== shown && "calling")} onClick=${() => pickedTab.set(id)}>
      <${Icon} name=${icon} />${id === "circle" && moving && id !== shown ? "Your move" : label}
    </button>`;
  useEffect(() => showCircle, []);
  useLeaseNotice();

  return html`<div class="room" data-system=${table.view.session.system}>
    <${Header} />
    <main>
      <section class="play" aria-label="The circle" hidden=${!wide && panel}>
        <${table.system.Stage} />
        <div class="play-lower"><div class="ticker"><${Latest} /><${Waiting} /></div><${Moves} /></div>
      </section>
      <nav class="tabs" aria-label="Panels">${tabs.map(tab)}</nav>
      ${
        panel &&
        html`<section key=${panel.id} class="panel ${panel.id}-panel" aria-label=${panel.label}>
          <${panel.Panel} />
        </section>`
      }
      <${SinceYouLeft} /><${LinkState} /><${Attention} />
    </main>
    <${Dialogs} />
  </div>`;
}

function Header() {
  const { gm, act } = useTable();
  return html`<header>
    <button class="icon-button home" aria-label="All sessions" title="All sessions" onClick=${stand}>
      <${Icon} name="circle" />
    </button>
    <${Title} />
    ${
      gm &&
      html`<${IconButton} icon="undo" label="Undo the last move" onClick=${() => act({ action: "undo" })} />
        <button class="small" onClick=${openInvite}>Invite</button>`
    }
  </header>`;
}
