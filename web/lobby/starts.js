import { useState } from "preact/hooks";
import { asHost } from "../app/api.js";
import { sit } from "../app/seats.js";
import { Form } from "../forms/form.js";
import { binder, Select, Text, Toggle } from "../forms/inputs.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { attempt } from "../ui/notice.js";

/**
 * A script may let players bring the GM's rituals on their sheets, but a GM at this page expects them to be secret.
 * @param {Manual[]} systems @param {{ system: string, [field: string]: unknown }} session
 */
async function create(systems, session) {
  const known = systems.find(({ id }) => id === session.system)?.settings ?? [];
  const settings = known.some(({ field }) => field.name === "gmGivesRituals") ? { gmGivesRituals: true } : {};
  sit(await asHost("POST", "sessions", { ...session, settings }));
}

/** The two ways to start a session, for the host or a guest. @param {{ systems: Manual[] }} props */
export function Starts({ systems }) {
  const [starting, setStarting] = useState(false);
  const tryIt = async () => {
    setStarting(true);
    await attempt(create(systems, { system: systems[0].id, name: "A first ritual", sample: true, bots: true }));
    setStarting(false);
  };
  return html`<div class="starts">
    <button class="start-tile primary" disabled=${starting} onClick=${tryIt}>
      <${Icon} name="spark" /><strong>Try it now</strong> <small>Lead a ritual, with bots to help</small>
    </button>
    <button class="start-tile" onClick=${() => openDialog(html`<${NewSession} systems=${systems} />`)}>
      <${Icon} name="plus" /><strong>New session</strong> <small>Set a table and invite your friends</small>
    </button>
  </div>`;
}

/** @param {{ systems: Manual[] }} props */
function NewSession({ systems }) {
  const [session, setSession] = useState({ name: "Game night", system: systems[0].id, sample: false });
  const bind = binder(session, setSession);
  return html`<${Dialog} title="New session">
    <${Form} submit="Set the table" onSubmit=${() => create(systems, session)}>
      <${Text} label="Name" required ...${bind("name")} />
      <${Select} label="Game" options=${systems.map(({ id, name }) => ({ value: id, label: name }))}
        ...${bind("system")} />
      <${Toggle} label="Start with a ready-made party" help="Friends pick a character and play at once."
        ...${bind("sample")} />
    <//>
  <//>`;
}
