import { useEffect, useState } from "preact/hooks";
import { begin, openFields, withBotFor } from "../../choices/begin.js";
import { Checklist, usePreview } from "../../choices/preview.js";
import { StepList } from "../../circle/steps.js";
import { Forecast } from "../../forecast/forecast.js";
import { Fields } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Callout, Facts } from "../../ui/parts.js";
import { duration, titled } from "../../ui/words.js";
import { offered } from "../parts.js";
import { stepsOf } from "./steps.js";

/** @param {Second.Entry} entry */
export const openBegin = (entry) => openDialog(html`<${Begin} entry=${entry} />`);

/**
 * The GM is offered the ablest primary caster, and a player one of their own.
 * @param {Table} table
 * @param {string} ritual
 * @returns {Command}
 */
function opening({ gm, me, view }, ritual) {
  const blank = { action: "beginRitual", ritual };
  if (gm) return blank;
  const own = offered(view, undefined, blank.action).find(({ command }) => command.ritual === ritual);
  return own?.command ?? { ...blank, primary: me?.characters[0], secondaries: [] };
}

/**
 * The server suggests a circle, describes the form and checks it as it is filled in.
 * @param {{ entry: Second.Entry }} props
 */
function Begin({ entry }) {
  const table = useTable();
  const { client, act, characters } = table;
  const [command, setCommand] = useState(() => opening(table, entry.id));
  const preview = usePreview(command);
  const detail = /** @type {{ command?: Command, script?: Second.Script } | undefined} */ (preview?.detail);
  const values = { ...detail?.command, ...command };
  const script = detail?.script;

  // The suggestion is kept, or a fix could change who leads.
  useEffect(() => {
    if (!command.primary && values.primary) setCommand(values);
  }, [detail]);

  // A new primary caster changes places with the old one, and may be better at another skill.
  const change = (/** @type {Command} */ next) => {
    const others = /** @type {string[]} */ (next.secondaries ?? []);
    const secondaries = others.map((id) => (id === next.primary ? values.primary : id));
    setCommand({ ...next, secondaries, skill: next.primary === values.primary ? next.skill : undefined });
  };
  const short = characters.length <= entry.ritual?.secondaryCasters;
  const checklist = short ? withBotFor(preview?.checklist, "casters") : preview?.checklist;
  const fields = openFields(preview);
  const unexplained = preview?.refusal && !checklist?.some(({ met }) => !met);

  return html`<${Dialog} title="${entry.name}, rank ${script?.rank ?? entry.rank}" wide>
    <${Form} submit="Begin ${entry.name}" onSubmit=${() => begin(client, values)}>
      <div class="columns">
        <div class="stack">
          <${Fields} fields=${fields} values=${values} onChange=${change} />
          ${unexplained && html`<${Callout} tone="bad">${preview.refusal?.message}<//>`}
          <${Checklist} checklist=${checklist} onFix=${(/** @type {Choice} */ fix) => act(fix.command)} />
          ${command.primary && preview && !preview.refusal && html`<${Forecast} command=${values} />`}
        </div>
        ${
          script &&
          html`<div class="stack">
            <${StepList} steps=${stepsOf(table, script)} />
            <${Facts} facts=${factsOf(script)} />
            <p class="prose">${script.description}</p>
          </div>`
        }
      </div>
    <//>
  <//>`;
}

/** @param {Second.Script} script */
const factsOf = ({ seconds, cost, tradition = "" }) => ({
  Takes: duration(seconds),
  Cost: cost,
  Tradition: titled(tradition),
});
