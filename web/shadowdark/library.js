import { useState } from "preact/hooks";
import { SpellList } from "../choices/spells.js";
import { Form } from "../forms/form.js";
import { openShelf } from "../gm/shelf.js";
import { ImportButton } from "../import/button.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog, useClose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Fold, Section } from "../ui/parts.js";
import { MishapTables } from "./mishaps.js";
import { briefly, library, sheetOf } from "./parts.js";
import { BLANK_SPELL, SpellForm } from "./spell-form.js";
import { Spells, SpellText } from "./spells.js";

const TIERS = [1, 2, 3, 4, 5];

/** @param {Shadowdark.Spell} spell */
const openEditor = (spell) => openDialog(html`<${Editor} initial=${spell} />`);

/** Everyone's spells, the library, and the GM's mishap tables. */
export function SpellsPanel() {
  const { view, gm, characters } = useTable();
  const casters = characters.map(sheetOf).filter(({ spells }) => spells.length > 0);
  const glimpse = (/** @type {Shadowdark.Spell} */ spell) => ({
    id: spell.id,
    title: spell.name,
    detail: briefly(spell),
    tone: "idle",
    open: () => openDialog(html`<${Entry} spell=${spell} />`),
  });
  const tier = (/** @type {number} */ number) => html`<${Fold} summary="Tier ${number}">
    <${SpellList} spells=${library(view)
      .filter((spell) => spell.tier === number)
      .map(glimpse)} />
  <//>`;
  const caster = (/** @type {Shadowdark.Sheet} */ sheet) => {
    const ready = sheet.spells.filter(({ lock }) => !lock).length;
    return html`<${Fold} key=${sheet.id} summary="${sheet.name} · ${ready} of ${sheet.spells.length} ready">
      <${Spells} sheet=${sheet} />
    <//>`;
  };
  return html`
    ${casters.length > 0 && html`<${Section} title="The party’s spells"><div>${casters.map(caster)}</div><//>`}
    <${Section} title="The library">
      ${
        gm &&
        html`<div class="buttons">
          <button class="small" onClick=${() => openEditor(BLANK_SPELL)}>Write a spell</button>
          <${ImportButton} kind="small">Import<//>
          <button class="small" onClick=${openShelf}>From my other sessions</button>
        </div>`
      }
      <div>${TIERS.map(tier)}</div>
    <//>
    <${MishapTables} />
    <p class="muted">
      Ritualist is an independent product published under the Shadowdark RPG Third-Party License and is not affiliated
      ${" "}with The Arcane Library, LLC. Shadowdark RPG © 2023 The Arcane Library, LLC.
    </p>`;
}

/** @param {{ spell: Shadowdark.Spell }} props */
function Entry({ spell }) {
  const close = useClose();
  const edit = () => {
    close();
    openEditor(spell);
  };
  return html`<${Dialog} title=${spell.name}>
    <${SpellText} spell=${spell} />
    ${useTable().gm && html`<button class="small start" onClick=${edit}>Edit</button>`}
  <//>`;
}

/** @param {{ initial: Shadowdark.Spell }} props */
function Editor({ initial }) {
  const { client } = useTable();
  const [spell, setSpell] = useState(initial);
  return html`<${Dialog} title=${initial.name || "A new spell"}>
    <${Form} submit="Put it in the library" onSubmit=${() => client.submit({ action: "addSpell", spell })}>
      <${SpellForm} spell=${spell} onChange=${setSpell} />
    <//>
  <//>`;
}
