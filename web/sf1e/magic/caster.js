import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { classes, html } from "../../ui/html.js";
import { Section } from "../../ui/parts.js";
import { Pips } from "../../ui/pips.js";
import { count, titled } from "../../ui/words.js";
import { Ask } from "./ask.js";
import { SpellCard } from "./card.js";
import { openActivity } from "./downtime.js";
import { careerOf, offerOf, ordinal, spellNamed } from "./parts.js";
import { openPrepare } from "./prepare.js";
import { openSpell } from "./spell.js";

/** One casting class: a row for each level, with its slots and its spells. @param {{ character: Character, caster: Sf1e.Caster }} props */
export function Caster({ character, caster }) {
  const { controls } = useTable();
  const { level: classLevel, spells = [] } = careerOf(character, caster);
  const { castingClass, prepares } = caster;
  const waiting = caster.levels.flatMap(({ prepared }) => prepared);
  const mine = controls(character.id);

  const spell = (/** @type {Sf1e.Known} */ { name, level }) => {
    const times = waiting.filter((held) => held.name === name && held.level === level).length;
    const cast = { action: "castSpell", actor: character.id, spell: name, level, castingClass };
    const idle = !caster.levels[level]?.castable || (prepares && level > 0 && times === 0);
    return html`<li key=${name}>
      <button class=${classes("spell", idle && "idle")} onClick=${() => openSpell(name, mine ? cast : undefined)}>
        ${name}${times > 0 && html` <b><span aria-hidden="true">×</span><span class="unseen">prepared: </span>${times}</b>`}
      </button>
    </li>`;
  };
  const row = (/** @type {number} */ level) => {
    const { dc, slots = 0, unspent = 0, prepared = [], castable } = caster.levels[level] ?? {};
    return html`<li key=${level} class="spell-level">
      <div class="level-head">
        <strong>${ordinal(level)}-level</strong>
        <small>${castable ? dc && `DC ${dc}` : "out of reach"}</small>
        ${level === 0 ? html`<small>at will</small>` : html`<${Pips} label="Slots left" pool=${{ current: prepares ? prepared.length : unspent, max: slots }} />`}
      </div>
      <ul class="spell-names">${spells.filter((known) => known.level === level).map(spell)}</ul>
    </li>`;
  };
  const rows = [...new Set([...caster.levels.slice(1), ...spells].map(({ level }) => level))].sort();

  return html`<${Section} title="${character.name}, ${castingClass} ${classLevel}" aside=${html`<small>${titled(caster.ability)} ${caster.score}</small>`}>
    ${prepares && mine && html`<${Book} actor=${character.id} caster=${caster} book=${spells} />`}
    <ul>${rows.map(row)}</ul>
    ${spells.length === 0 && !prepares && html`<p class="muted">No spells yet. Edit the sheet to add some.</p>`}
  <//>`;
}

/** What a prepared caster does with their spellbook. @param {{ actor: string, caster: Sf1e.Caster, book: Sf1e.Known[] }} props */
function Book({ actor, caster, book }) {
  const { view } = useTable();
  const prepare = offerOf(view, actor, "prepareSpells", caster.castingClass);
  const free = offerOf(view, actor, "addToSpellbook", caster.castingClass);
  const scribe = offerOf(view, actor, "scribeSpell");
  const studiable = book.filter(({ level }) => caster.levels[level]?.castable);
  return html`
    <div class="buttons">
      ${prepare && "command" in prepare && html`<button class="small primary" onClick=${() => openPrepare(prepare.command, studiable)}>Prepare spells</button>`}
      ${free && "command" in free && html`<button class="small" onClick=${() => openDialog(html`<${FreeSpell} choice=${free} />`)}>${count(caster.freeSpells, "free spell")}</button>`}
      ${scribe && "command" in scribe && html`<button class="small" onClick=${() => openActivity(scribe)}>Scribe</button>`}
    </div>
    ${prepare && "reason" in prepare && html`<small>${prepare.reason}</small>`}`;
}

/** @param {{ choice: Choice }} props */
function FreeSpell({ choice }) {
  const { view, manual } = useTable();
  const tell = (/** @type {Command} */ command) => {
    const spell = spellNamed(view, String(command.spell));
    return spell && html`<div class="card stack"><h2>${spell.name}</h2><${SpellCard} spell=${spell} /></div>`;
  };
  return html`<${Dialog} title=${choice.label}>
    <p class="muted">${manual.glossary.addToSpellbook}</p>
    <${Ask} initial=${choice.command} fields=${choice.fields} submit=${() => "Write it in"} tell=${tell} />
  <//>`;
}
