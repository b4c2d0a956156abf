import { useState } from "preact/hooks";
import { usePreview } from "../../choices/preview.js";
import { Form } from "../../forms/form.js";
import { Text, Whole } from "../../forms/inputs.js";
import { LivePreview } from "../../forms/live-preview.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Segments } from "../../ui/parts.js";
import { library } from "../parts.js";
import { StatBlock } from "../stat-block.js";
import { BLANK_RITUAL, draftOf, ritualOf } from "./draft.js";
import { RitualForm } from "./ritual-form.js";

const WAYS = [
  { value: "paste", label: "Paste a stat block" },
  { value: "form", label: "Fill in a form" },
];

const EXAMPLE = `Warding Bell - Level 2
Script: Prepare the Area (Mysticism; retry), Gather Power (Mysticism; sonic damage, failure)
Assistants: any
Round Length: 10 minutes`;

/** @param {Sf1e.Entry} [entry] */
export const openEditor = (entry) => openDialog(html`<${Editor} entry=${entry} />`);

/**
 * Writes a ritual by paste or by form, beside the server's reading of it.
 * @param {{ entry?: Sf1e.Entry }} props
 */
function Editor({ entry }) {
  const { client, view } = useTable();
  const [way, setWay] = useState(entry ? "form" : "paste");
  const [text, setText] = useState(entry?.text ?? "");
  const [level, setLevel] = useState(/** @type {number | undefined} */ (undefined));
  const [draft, setDraft] = useState(() => draftOf(entry?.ritual ?? BLANK_RITUAL));
  const [pasted, setPasted] = useState(false);

  const command = { action: "addRitual", ...(way === "paste" ? { text, level } : { ritual: ritualOf(draft) }) };
  const begun = way === "paste" ? text.trim() : draft.name.trim();
  const preview = usePreview(begun ? command : undefined);
  const read = /** @type {Sf1e.Ritual | undefined} */ (preview?.detail);
  const replaced = library(view).find(({ name }) => name.toLowerCase() === read?.name.toLowerCase());

  // A fresh paste carries over into the form, to be adjusted there.
  const switchTo = (/** @type {string} */ next) => {
    if (next === "form" && pasted && read) setDraft(draftOf(read));
    setPasted(false);
    setWay(next);
  };
  const paste = (/** @type {string} */ next) => {
    setText(next);
    setPasted(true);
  };

  return html`<${Dialog} title=${entry ? `Edit ${entry.name}` : "A new ritual"} wide>
    <${Form} submit=${replaced ? `Replace ${replaced.name}` : "Add the ritual"}
      onSubmit=${() => client.submit(command)}>
      <div class="columns">
        <div class="stack">
          <${Segments} label="How to write it" options=${WAYS} value=${way} onChange=${switchTo} />
          ${
            way === "form"
              ? html`<${RitualForm} draft=${draft} onChange=${setDraft} />`
              : html`<${Text} label="Stat block" rows=${9} required placeholder=${EXAMPLE} value=${text}
                onChange=${paste} />
                <${Whole} label="Level, if its title has none" min="1" value=${level} onChange=${setLevel} />`
          }
        </div>
        <${LivePreview} noun="ritual" preview=${preview}>
          ${read && html`<h2>${read.name}</h2><${StatBlock} ritual=${read} />`}
        <//>
      </div>
    <//>
  <//>`;
}
