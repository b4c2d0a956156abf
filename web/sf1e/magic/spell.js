import { SaveButton } from "../../story/save.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Facts } from "../../ui/parts.js";
import { Ask } from "./ask.js";
import { SpellCard } from "./card.js";
import { openSpellEditor } from "./editor.js";
import { spellNamed } from "./parts.js";

/** @typedef {{ cost: string, roll?: string, dc?: number }} Cost */

/** Reading is free. With a command, the dialog shows what casting would cost, and offers to. @param {string} name @param {Command} [cast] */
export const openSpell = (name, cast) => openDialog(html`<${SpellDialog} name=${name} cast=${cast} />`);

/** @param {{ name: string, cast?: Command }} props */
function SpellDialog({ name, cast }) {
  const { view, gm } = useTable();
  const spell = spellNamed(view, name);
  const tell = (/** @type {Command} */ _, /** @type {Cost | undefined} */ cost) =>
    cost &&
    html`<div class="card"><${Facts} facts=${{ Costs: cost.cost, Rolls: cost.roll, "Save DC": (!spell || spell.save) && cost.dc }} /></div>`;
  const submit = (/** @type {Command} */ _, /** @type {Cost | undefined} */ cost) =>
    `Cast ${name}${cost ? `: ${cost.cost.toLowerCase()}` : ""}`;
  return html`<${Dialog} title=${name}>
    ${spell ? html`<${SpellCard} spell=${spell} />` : html`<p class="muted">This spell is not in the library, so casting it spends the slot and rolls nothing.</p>`}
    ${
      gm &&
      (!spell || !cast) &&
      html`<div class="buttons">
        <button onClick=${() => openSpellEditor(spell ?? { name, level: Number(cast?.level ?? 1) })}>${spell ? "Edit" : "Write it in"}</button>
        ${spell && html`<${SaveButton} system="sf1e" kind="spell" value=${spell} />`}
      </div>`
    }
    ${cast && html`<${Ask} initial=${cast} submit=${submit} tell=${tell} />`}
  <//>`;
}
