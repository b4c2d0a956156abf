import { useEffect, useRef, useState } from "preact/hooks";
import { begin, openFields, withBotFor } from "../choices/begin.js";
import { Checklist, usePreview } from "../choices/preview.js";
import { Forecast } from "../forecast/forecast.js";
import { Fields } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout, Empty } from "../ui/parts.js";
import { ScriptFacts, Steps } from "./script.js";

/** @param {Command} command */
const assistantsOf = (command) => /** @type {string[]} */ (command.assistants ?? []);

/**
 * The GM is offered the best leader, and a player one of their own.
 * @param {Table} table
 * @param {string} ritual
 * @returns {Command}
 */
function opening({ gm, me, view }, ritual) {
  const blank = { action: "beginRitual", ritual };
  if (gm) return blank;
  const offered = view.choices?.find(({ command }) => command.action === blank.action && command.ritual === ritual);
  return offered?.command ?? { ...blank, leader: me?.characters[0] };
}

/** @param {Sf1e.Entry} entry */
export const openBegin = (entry) => openDialog(html`<${Begin} entry=${entry} />`);

/**
 * The server suggests a party, describes the form and checks it as it is filled in.
 * @param {{ entry: Sf1e.Entry }} props
 */
function Begin({ entry }) {
  const table = useTable();
  const { client, act, characters, seats } = table;
  const [command, setCommand] = useState(() => opening(table, entry.id));
  const preview = usePreview(command);
  const detail = /** @type {{ command?: Command, script?: Sf1e.Script } | undefined} */ (preview?.detail);
  const values = { ...detail?.command, ...command };

  // The suggestion is kept, or a fix could change who leads. In it, people's characters come before abler spares.
  useEffect(() => {
    if (command.leader || !values.leader) return;
    const suggested = assistantsOf(values);
    const played = seats.filter((seat) => seat.role === "player" && !seat.bot).flatMap((seat) => seat.characters);
    const willing = [...new Set([...suggested.filter((id) => played.includes(id)), ...played, ...suggested])].filter(
      (id) => id !== values.leader,
    );
    setCommand({ ...values, assistants: willing.slice(0, suggested.length) });
  }, [detail]);

  // Whoever arrives while the form is open, such as a bot added to make up the numbers, comes to assist.
  const known = useRef(characters);
  useEffect(() => {
    const arrived = characters
      .filter(({ id }) => !known.current.some((before) => before.id === id))
      .map(({ id }) => id);
    known.current = characters;
    if (arrived.length > 0 && command.leader)
      setCommand({ ...command, assistants: [...assistantsOf(command), ...arrived] });
  }, [characters.length]);

  const change = (/** @type {Command} */ next) => {
    const { cr, variant, ...atAnyLevel } = next;
    const assistants = assistantsOf(next).map((id) => (id === next.leader ? values.leader : id));
    setCommand({ ...(next.level === values.level ? next : atAnyLevel), assistants });
  };
  const short = characters.length <= entry.ritual.assistants.least;
  const checklist = short ? withBotFor(preview?.checklist, "assistants") : preview?.checklist;
  const fields = openFields(preview);

  if (characters.length === 0) {
    return html`<${Dialog} title=${entry.name}>
      <${Empty} icon="party">A ritual needs a leader. Add a character or a bot first.<//>
    <//>`;
  }
  return html`<${Dialog} title="${entry.name}${detail?.script ? `, level ${detail.script.level}` : ""}" wide>
    <${Form} submit="Begin ${entry.name}" onSubmit=${() => begin(client, values)}>
      <div class="columns">
        <div class="stack">
          <${Fields} fields=${fields} values=${values} onChange=${change} />
          ${command.leader && preview && !preview.refusal && html`<${Forecast} command=${values} />`}
        </div>
        <div class="stack">
          ${preview?.refusal && !checklist?.length && html`<${Callout} tone="bad">${preview.refusal.message}<//>`}
          <${Checklist} checklist=${checklist} onFix=${(/** @type {Choice} */ fix) => act(fix.command)} />
          ${detail?.script && html`<${Steps} steps=${detail.script.steps} /><${ScriptFacts} script=${detail.script} />`}
        </div>
        <p class="prose">${entry.ritual.description}</p>
      </div>
    <//>
  <//>`;
}
