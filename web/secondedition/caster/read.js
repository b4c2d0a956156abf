import { usePreview } from "../../choices/preview.js";
import { SaveButton } from "../../story/save.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog, useClose } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Callout } from "../../ui/parts.js";
import { openEditor } from "../library/editor.js";
import { StatBlock } from "../library/stat-block.js";
import { casterOf, entryOf, offered } from "../parts.js";
import { openCast } from "./cast.js";

/**
 * Shows a spell, and the way to cast it if this seat can. It spends nothing.
 * @param {string} id
 * @param {string} [actor]
 * @param {string} [source]
 */
export const openSpell = (id, actor, source) =>
  openDialog(html`<${Reading} id=${id} actor=${actor} source=${source} />`);

/** @param {{ id: string, actor?: string, source?: string }} props */
function Reading({ id, actor, source }) {
  const { view, gm, controls } = useTable();
  const close = useClose();
  const entry = entryOf(view, "spell", id);
  const held = casterOf(view, actor)
    ?.sources.flatMap(({ spells }) => spells)
    .find(({ spell }) => spell === id);
  const choice = offered(view, actor, "castSpell").find(({ command }) => command.spell === id);
  // Only a refusal says why a spell is not on offer.
  const asking = actor && source && controls(actor) && !choice;
  const refusal = usePreview(asking ? { action: "castSpell", actor, spell: id, source } : undefined)?.refusal;
  const cast = () => {
    close();
    if (choice) openCast(choice);
  };
  return html`<${Dialog} title=${entry?.name ?? held?.name ?? "An unknown spell"}>
    ${
      entry
        ? html`<${StatBlock} entry=${entry} />`
        : html`<p
      class="prose">The library has no page for this spell. What it does is up to the table.</p>`
    }
    ${
      entry &&
      !actor &&
      html`<div class="buttons">
        ${gm && html`<button onClick=${() => openEditor("spell", entry)}>Edit</button>`}
        <${SaveButton} system=${view.session.system} kind="spell" value=${entry.spell} />
      </div>`
    }
    ${
      (choice || refusal) &&
      html`<div class="form-foot stack tight">
        ${refusal && html`<${Callout}><strong>Not now. </strong>${refusal.message}<//>`}
        ${choice && html`<button class="primary priced" onClick=${cast}>Cast…<small> ${choice.detail}</small></button>`}
      </div>`
    }
  <//>`;
}
