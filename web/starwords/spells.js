import { useState } from "preact/hooks";
import { filled, offered } from "../choices/choose.js";
import { barredIn } from "../choices/move-button.js";
import { SpellList } from "../choices/spells.js";
import { Fields } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { binder, Rows, Text } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout, Empty } from "../ui/parts.js";
import { openBargain } from "./bargain.js";
import { Chart, powerOf } from "./chart.js";
import { game, sheetOf } from "./parts.js";

/** @param {{ sheet: StarWords.Sheet }} props */
export function Spells({ sheet: { id: actor, spells } }) {
  const { view } = useTable();
  const glimpse = (/** @type {StarWords.Spell} */ { id, name, meaning, bargain }) => {
    const casting = game(view).moment.casts.some(({ caster, spell }) => caster === actor && spell === id);
    return {
      id,
      title: name,
      detail: meaning ?? "What could it mean?",
      state: casting ? "Casting" : bargain?.agreed && "Bargain",
      tone: casting ? "lit" : offered(view, "castSpell", { actor, spell: id }).length > 0 ? "ready" : "idle",
      open: () => openDialog(html`<${SpellDialog} actor=${actor} id=${id} />`),
    };
  };
  return spells.length > 0
    ? html`<${SpellList} spells=${spells.toReversed().map(glimpse)} />`
    : html`<${Empty} icon="spark">No spells yet. Roll one.<//>`;
}

/**
 * Reading is free. The form that casts ends with what is at stake.
 * @param {{ actor: string, id: string }} props
 */
function SpellDialog({ actor, id }) {
  const { view, characters, controls, gm } = useTable();
  const sheet = characters.map(sheetOf).find((one) => one.id === actor);
  const spell = sheet?.spells.find((one) => one.id === id);
  if (!sheet || !spell) return html`<${Dialog} title="Gone"><p>That spell is no longer on the sheet.</p><//>`;
  const [choice] = offered(view, "castSpell", { actor, spell: id });
  const barred = barredIn(view).find((one) => one.actor === actor && one.label === `Cast ${spell.name}`);
  const edit = () => openDialog(html`<${Editor} actor=${actor} initial=${spell} />`);
  return html`<${Dialog} title=${spell.name}>
    ${spell.meaning && html`<p class="prose">${spell.meaning}</p>`}
    <${Chart} rows=${[{ title: spell.bargain?.agreed ? "Bargain" : sheet.level, power: powerOf(view, sheet, spell) }]} />
    <div class="buttons">
      ${controls(actor) && html`<button class="small" onClick=${edit}>${spell.meaning ? "Edit" : "Say what it does"}</button>`}
      ${gm && html`<button class="small" onClick=${() => openBargain(sheet, spell)}>Offer a bargain</button>`}
    </div>
    ${barred && html`<${Callout}><strong>Not now. </strong>${barred.reason}<//>`}
    ${choice && html`<${Declare} choice=${choice} />`}
  <//>`;
}

/**
 * Status effects are anything that the player can think of, so they are typed and not picked.
 * @param {{ choice: Choice }} props
 */
function Declare({ choice }) {
  const { client } = useTable();
  const [command, setCommand] = useState(choice.command);
  const statuses = /** @type {string[]} */ (command.statuses);
  const row = (/** @type {{ text: string }} */ status, /** @type {(status: object) => void} */ change) =>
    html`<${Text} label="Status effect" required placeholder="cannot move" ...${binder(status, change)("text")} />`;
  const change = (/** @type {{ text: string }[]} */ rows) =>
    setCommand({ ...command, statuses: rows.map(({ text }) => text) });
  const input = (/** @type {Field} */ field) =>
    field.name === "statuses"
      ? html`<${Rows} label=${field.label} noun="status effect" blank=${{ text: "" }} row=${row}
          value=${statuses.map((text) => ({ text }))} onChange=${change} />`
      : html`<${Fields} fields=${[field]} values=${command} onChange=${setCommand} />`;
  // A spell may be written out at leisure, so it goes into whichever Bout is open by then.
  const send = () => client.submit(filled({ ...command, window: choice.command.window }));
  return html`<${Form} submit=${choice.label} onSubmit=${send}>
    <${Callout}>${choice.detail}. ${choice.stakes}<//>
    ${choice.fields?.map(input)}
  <//>`;
}

/** @param {{ actor: string, initial: StarWords.Spell }} props */
function Editor({ actor, initial: { id, name, meaning } }) {
  const { characters, client } = useTable();
  const [written, setWritten] = useState({ name, meaning });
  const bind = binder(written, setWritten);
  const save = () => {
    const sheet = characters.map(sheetOf).find((one) => one.id === actor);
    const spells = sheet?.spells.map((spell) => (spell.id === id ? { ...spell, ...written } : spell));
    return client.submit({ action: "editCharacter", character: { ...sheet, spells } });
  };
  return html`<${Dialog} title="Edit the spell">
    <${Form} submit="Save" onSubmit=${save}>
      <${Text} label="Its two words" required ...${bind("name")} />
      <${Text} label="What it does" rows="3" help="Agree it with the GM." ...${bind("meaning")} />
    <//>
  <//>`;
}
