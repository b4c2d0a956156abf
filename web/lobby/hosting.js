import { asHost, manuals } from "../app/api.js";
import { forget, sit } from "../app/seats.js";
import { askFirst, askSessionName } from "../forms/form.js";
import { html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { attempt } from "../ui/notice.js";
import { Callout, Empty, RowButton, Section } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";
import { moment } from "../ui/words.js";
import { Starts } from "./starts.js";

/** @typedef {{ session: string, system: string, name: string, playedAt: number }} Listed */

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
  if (error) return html`<${Callout} tone="bad" role="alert">${error}<//><button onClick=${reload}>Try again</button>`;
  if (!value) return html`<p class="muted" role="status">Finding your sessions…</p>`;
  const [sessions, systems] = value;
  return html`
    <${Starts} systems=${systems} />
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
