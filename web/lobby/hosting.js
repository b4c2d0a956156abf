import { useState } from "preact/hooks";
import { asHost, manuals } from "../app/api.js";
import { forget, sit } from "../app/seats.js";
import { askFirst, askSessionName, Form } from "../forms/form.js";
import { binder, Select, Text, Toggle } from "../forms/inputs.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Icon, IconButton } from "../ui/icon.js";
import { attempt } from "../ui/notice.js";
import { Callout, Empty, RowButton, Section } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";
import { moment } from "../ui/words.js";

/** @typedef {{ session: string, system: string, name: string, playedAt: number }} Listed */

/** @param {object} session */
const create = async (session) => sit(await asHost("POST", "sessions", session));

/** Opens a session that was saved as a file, here or on another server. */
function openFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.onchange = () => attempt(asHost("POST", "sessions/import", input.files?.[0]).then(sit));
  input.click();
}

/** @returns {Promise<[Listed[], Manual[]]>} */
const load = () => Promise.all([asHost("GET", "sessions"), manuals()]);

/** The host's sessions, and the two ways to start another. */
export function Hosting() {
  const { value, error, reload } = useLoaded(load, []);
  const [starting, setStarting] = useState(false);
  if (error) return html`<${Callout} tone="bad" role="alert">${error}<//><button onClick=${reload}>Try again</button>`;
  if (!value) return html`<p class="muted" role="status">Finding your sessions…</p>`;
  const [sessions, systems] = value;
  const tryIt = async () => {
    setStarting(true);
    await attempt(create({ system: systems[0].id, name: "A first ritual", sample: true, bots: true }));
    setStarting(false);
  };
  return html`
    <div class="starts">
      <button class="start-tile primary" disabled=${starting} onClick=${tryIt}>
        <${Icon} name="spark" /><strong>Try it now</strong> <small>Lead a ritual, with bots to help</small>
      </button>
      <button class="start-tile" onClick=${() => openDialog(html`<${NewSession} systems=${systems} />`)}>
        <${Icon} name="plus" /><strong>New session</strong> <small>Set a table and invite your friends</small>
      </button>
    </div>
    <${Section} title="Your sessions" aside=${html`<button class="small" onClick=${openFile}>Open a file</button>`}>
      ${
        sessions.length === 0 &&
        html`<${Empty} icon="book">
          Sessions that you start are kept here, just as you left them.
        <//>`
      }
      <ul class="rows">
        ${sessions.map(
          (listed) => html`<${SessionRow} key=${listed.session} listed=${listed} systems=${systems}
            reload=${reload} />`,
        )}
      </ul>
    <//>`;
}

/** @param {{ listed: Listed, systems: Manual[], reload: () => void }} props */
function SessionRow({ listed: { session, system, name, playedAt }, systems, reload }) {
  const path = `sessions/${session}`;
  const open = async () => sit(await asHost("POST", `${path}/seat`));
  const rename = () => askSessionName(name, (next) => asHost("PATCH", path, { name: next }).then(reload));
  const remove = () =>
    askFirst("Delete the session", `${name} and its whole log will be gone for good.`, async () => {
      await asHost("DELETE", path);
      forget((seat) => seat.session === session);
      reload();
    });
  const game = systems.find(({ id }) => id === system)?.name ?? system;
  return html`<li>
    <${RowButton} title=${name} detail="${game} · ${moment(playedAt)}" onClick=${() => attempt(open())} />
    <${IconButton} icon="edit" label="Rename ${name}" onClick=${rename} />
    <${IconButton} icon="bin" label="Delete ${name}" onClick=${remove} />
  </li>`;
}

/** @param {{ systems: Manual[] }} props */
function NewSession({ systems }) {
  const [session, setSession] = useState({ name: "Game night", system: systems[0].id, sample: false });
  const bind = binder(session, setSession);
  return html`<${Dialog} title="New session">
    <${Form} submit="Set the table" onSubmit=${() => create(session)}>
      <${Text} label="Name" required ...${bind("name")} />
      <${Select} label="Game" options=${systems.map(({ id, name }) => ({ value: id, label: name }))}
        ...${bind("system")} />
      <${Toggle} label="Start with a ready-made party" help="Friends pick a character and play at once."
        ...${bind("sample")} />
    <//>
  <//>`;
}
