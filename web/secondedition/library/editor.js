import { useState } from "preact/hooks";
import { usePreview } from "../../choices/preview.js";
import { Form } from "../../forms/form.js";
import { LivePreview } from "../../forms/live-preview.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { entryOf } from "../parts.js";
import { tidy } from "../tidy.js";
import { BLANK_RITUAL, RitualForm } from "./ritual-form.js";
import { BLANK_SPELL, SpellForm } from "./spell-form.js";
import { StatBlock } from "./stat-block.js";

const KINDS = {
  spell: { action: "addSpell", blank: BLANK_SPELL, Inputs: SpellForm },
  ritual: { action: "addRitual", blank: BLANK_RITUAL, Inputs: RitualForm },
};

/** @param {Second.Kind} kind @param {Second.Entry} [entry] */
export const openEditor = (kind, entry) => openDialog(html`<${Editor} kind=${kind} entry=${entry} />`);

/**
 * Writes a spell or a ritual, beside the server's reading of it.
 * @param {{ kind: Second.Kind, entry?: Second.Entry }} props
 */
function Editor({ kind, entry }) {
  const { client, view } = useTable();
  const { action, blank, Inputs } = KINDS[kind];
  const [draft, setDraft] = useState(/** @type {Second.Draft} */ (entry?.[kind] ?? blank));
  const command = { action, [kind]: tidy(draft) };
  const preview = usePreview(draft.name.trim() ? command : undefined);
  const read = /** @type {Second.Entry | undefined} */ (preview?.detail);
  const replaced = read && entryOf(view, kind, read.id);
  return html`<${Dialog} title=${entry ? `Edit ${entry.name}` : `A new ${kind}`} wide>
    <${Form} submit=${replaced ? `Replace ${replaced.name}` : `Add the ${kind}`}
      onSubmit=${() => client.submit(command)}>
      <div class="columns">
        <div class="stack"><${Inputs} draft=${draft} onChange=${setDraft} /></div>
        <${LivePreview} noun=${kind} preview=${preview}>
          ${read && html`<h2>${read.name}</h2><${StatBlock} entry=${read} />`}
        <//>
      </div>
    <//>
  <//>`;
}
