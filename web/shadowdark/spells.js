import { choose, offered } from "../choices/choose.js";
import { barredIn } from "../choices/move-button.js";
import { SpellList } from "../choices/spells.js";
import { SheetEditor } from "../party/add-character.js";
import { showCircle, useTable } from "../table/context.js";
import { closeDialogs, Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout, Facts } from "../ui/parts.js";
import { percent, titled } from "../ui/words.js";
import { briefly, game, sheetOf, titleOf } from "./parts.js";

/** @param {NonNullable<Shadowdark.Spell["lock"]>} lock */
const lockWords = ({ forGood, penance }) => (forGood ? "Lost for good" : penance ? "Needs penance" : "Needs a rest");

/**
 * A character's spells, scrolls and wands, each with its chance or what it waits for.
 * @param {{ sheet: Shadowdark.Sheet, take?: Acting["take"] }} props
 */
export function Spells({ sheet: { id, spells }, take }) {
  const { view, controls } = useTable();
  const glimpse = (/** @type {Shadowdark.Spell} */ spell) => {
    const [choice] = offered(view, "castSpell", { actor: id, spell: spell.id });
    const focused = game(view).magic.castings.some((one) => one.focus && one.caster === id && one.spell === spell.id);
    const chance = choice?.chance === undefined ? "Ready" : percent(choice.chance);
    return {
      id: spell.id,
      title: titleOf(spell),
      detail: briefly(spell),
      state: spell.lock ? lockWords(spell.lock) : focused ? "Focusing" : choice && chance,
      tone: spell.lock ? "lost" : focused ? "lit" : choice ? "ready" : "idle",
      open: () => openDialog(html`<${SpellDialog} actor=${id} id=${spell.id} take=${take} />`),
    };
  };
  if (spells.length > 0) return html`<${SpellList} spells=${spells.map(glimpse)} />`;
  return (
    controls(id) &&
    html`<button class="small start" onClick=${() => openDialog(html`<${SheetEditor} id=${id} />`)}>Choose spells</button>`
  );
}

/** @param {{ spell: Shadowdark.Spell }} props */
export function SpellText({ spell: { tier, range, duration, description, numbers, save, saveDc } }) {
  const figures = numbers.map(({ name, amount, grows }) => [
    titled(name),
    `${amount}${grows ? ", and more by level" : ""}`,
  ]);
  const facts = {
    Tier: tier,
    Range: range,
    Duration: duration,
    ...Object.fromEntries(figures),
    Save: save,
    "Save DC": saveDc,
  };
  return html`${description && html`<p class="prose">${description}</p>`}<${Facts} facts=${facts} />`;
}

/** On a phone the list of spells is a long way below the circle. */
function showResult() {
  if (document.querySelector(".play[hidden]")) showCircle();
  document.querySelector(".play")?.scrollTo(0, 0);
}

/**
 * Reading is free. The button that casts comes after what is at stake.
 * @param {{ actor: string, id: string, take?: Acting["take"] }} props
 */
function SpellDialog({ actor, id, take }) {
  const table = useTable();
  const { view, characters } = table;
  const spell = characters
    .map(sheetOf)
    .find((one) => one.id === actor)
    ?.spells.find((one) => one.id === id);
  if (!spell) return html`<${Dialog} title="Gone"><p>That spell is no longer on the sheet.</p><//>`;
  const [choice] = offered(view, "castSpell", { actor, spell: id });
  const barred = barredIn(view).find(
    (one) => one.actor === actor && one.label.replace(/^(Cast|Use) /, "") === titleOf(spell),
  );
  const [set] = offered(view, "setSpell");
  const cast = () => {
    closeDialogs();
    showResult();
    const agreed = { ...choice, stakes: undefined };
    return take ? take(agreed) : choose(table, agreed);
  };
  const overrule = () => choose(table, { ...set, command: { ...set.command, character: actor, spell: id } });
  return html`<${Dialog} title=${titleOf(spell)}>
    <${SpellText} spell=${spell} />
    ${barred && html`<${Callout}><strong>Not now. </strong>${barred.reason}<//>`}
    ${
      choice &&
      html`<${Callout}>${choice.stakes}<//>
        <p class="muted centred">
          ${choice.detail}${choice.chance !== undefined && ` · ${percent(choice.chance)} chance`}
        </p>
        <button class="primary large" onClick=${cast}>${choice.label}</button>`
    }
    ${set && html`<button class="small start" onClick=${overrule}>Restore or take it</button>`}
  <//>`;
}
