import { useEffect, useState } from "preact/hooks";
import { usePreview } from "../../choices/preview.js";
import { Fields } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { showCircle, useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Callout } from "../../ui/parts.js";

/** What has to be chosen afresh when a field changes. @type {Record<string, string[]>} */
const DEPENDENTS = { ritual: ["level", "with"], spell: ["level", "slot", "source"], level: ["slot", "source"] };

/**
 * A command's form, with the server's fields and its word on the cost. A list of one option is not shown, and a field
 * that is left out shows its first option, which is the one that the server takes.
 * @template Detail
 * @param {{ initial: Command, fields?: Field[], submit: (command: Command, detail?: Detail) => string, tell: (command: Command, detail?: Detail) => unknown }} props
 */
export function Ask({ initial, fields = [], submit, tell }) {
  const { client } = useTable();
  const [command, setCommand] = useState(initial);
  const preview = usePreview(command);
  const shown = (preview?.fields ?? fields).filter(
    ({ name, kind, options = [] }) =>
      kind !== "one" || options.length > 1 || ![undefined, options[0]?.value].some((value) => value === command[name]),
  );
  const values = {
    ...Object.fromEntries(shown.filter(({ kind }) => kind === "one").map((one) => [one.name, one.options?.[0].value])),
    ...command,
  };
  const change = (/** @type {Record<string, unknown>} */ next) => {
    const name = Object.keys(next).find((key) => next[key] !== values[key]) ?? "";
    const kept = Object.entries(command).filter(([key]) => !DEPENDENTS[name]?.includes(key));
    if (name) setCommand(/** @type {Command} */ ({ ...Object.fromEntries(kept), [name]: next[name] }));
  };
  const detail = /** @type {Detail | undefined} */ (preview?.refusal ? undefined : preview?.detail);
  return html`<${Form} submit=${submit(command, detail)} onSubmit=${() => client.submit(command)}>
    <${Fields} fields=${shown} values=${values} onChange=${change} />
    <div class="stack tight" role="status">
      ${preview?.refusal && html`<${Callout}>${preview.refusal.message}<//>`}
      ${tell(command, detail)}
    </div>
  <//>`;
}

/** Physical dice are entered beside the circle, so a panel gives way when this seat is asked for a roll. */
export function useYieldToDice() {
  const { view, controls } = useTable();
  const asked = Boolean(view.roll && controls(view.roll.actor));
  useEffect(() => {
    if (asked) showCircle();
  }, [asked]);
}
