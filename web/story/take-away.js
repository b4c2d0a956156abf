import { useState } from "preact/hooks";
import { request } from "../app/api.js";
import { Select, Toggle } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { attempt } from "../ui/notice.js";
import { Callout, Section } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";
import { YourDice } from "./dice.js";
import { save } from "./save.js";

const FORMATS = [
  { value: "markdown", label: "Markdown, for a chat or a wiki" },
  { value: "bbcode", label: "BBCode, for a forum" },
  { value: "text", label: "Plain text" },
];

/** The ways to take the story, the session and the dice away. */
export function TakeAway() {
  const { gm, token, view } = useTable();
  const saveSession = async () =>
    save(view.session.name, "ritualist.json", await (await request("GET", "export", token)).blob());
  return html`<${Section} title="Take it with you"><div class="buttons">
    <button class="small" onClick=${() => openDialog(html`<${LogExport} />`)}>Export the log</button>
    ${gm && html`<button class="small" onClick=${() => attempt(saveSession())}>Save the session as a file</button>`}
    <button class="small" onClick=${() => openDialog(html`<${YourDice} />`)}>Your dice</button>
  </div><//>`;
}

function LogExport() {
  const { gm, me, token, view } = useTable();
  const [format, setFormat] = useState("markdown");
  const [own, setOwn] = useState(false);
  const { value, error } = useLoaded(
    async () => (await request("GET", `log/${format}${own ? "" : "?as=players"}`, token)).text(),
    [format, own],
  );
  const secrets = gm ? "Include my notes, whispers, secret rolls and hidden DCs" : "Include my notes and whispers";
  return html`<${Dialog} title="Export the log" wide>
    <${Select} label="Format" options=${FORMATS} value=${format} onChange=${setFormat} />
    ${me && html`<${Toggle} label=${secrets} help="Otherwise it is the log as all the players saw it." value=${own} onChange=${setOwn} />`}
    ${error && html`<${Callout} tone="bad" role="alert">${error}<//>`}
    <textarea class="exported" readonly rows="10" aria-label="The log, to copy" value=${value ?? ""} onFocus=${selectAll} />
    <button class="primary" disabled=${!value} onClick=${() => save(view.session.name, format === "markdown" ? "md" : "txt", value ?? "")}>Save as a file</button>
  <//>`;
}

/** Copying by hand works on plain HTTP too, where there is no clipboard. @param {Event} event */
const selectAll = (event) => /** @type {HTMLTextAreaElement} */ (event.currentTarget).select();
