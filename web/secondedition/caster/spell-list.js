import { useTable } from "../../table/context.js";
import { classes, html } from "../../ui/html.js";
import { Fold } from "../../ui/parts.js";
import { signed, titled } from "../../ui/words.js";
import { ordinal } from "../names.js";
import { openSpell } from "./read.js";

/**
 * A caster's spells, set out as a stat block would have them. Tapping one only reads it.
 * @param {{ actor: string, caster: Second.Caster, children?: unknown }} props
 */
export function SpellList({ actor, caster, children }) {
  const { nameOf } = useTable();
  const source = (/** @type {Second.Casting} */ { name, kind, tradition, attack, spellDc, spells }) => {
    const ready = spells.filter((spell) => spell.ready || kind !== "prepared");
    const shelved = spells.filter((spell) => !ready.includes(spell));
    return html`<div key=${name}>
      <div class="source-head"><h3>${name}</h3><small>${tradition} · DC ${spellDc} · attack ${signed(attack)}</small>
      </div>
      <${Ranks} actor=${actor} source=${name} kind=${kind} spells=${ready} />
      ${spells.length === 0 && html`<p class="muted">No spells yet. Add some on the sheet.</p>`}
      ${
        shelved.length > 0 &&
        html`<${Fold} summary="Not prepared (${shelved.length})"><${Ranks} actor=${actor}
        source=${name} spells=${shelved} /><//>`
      }
    </div>`;
  };
  if (caster.sources.length === 0) return children;
  return html`<section class="card stack spellbook">
      <h2 class="eyebrow">${nameOf(actor)}’s spells</h2>
      ${children}
      ${caster.sources.map(source)}
    </section>`;
}

/** @param {{ actor: string, source: string, kind?: string, spells: Second.AtHand[] }} props */
function Ranks({ actor, source, kind, spells }) {
  // These are cast at a rank of the caster's, so their own says little.
  const heading = (kind === "focus" || kind === "font") && titled(kind);
  const rankOf = (/** @type {Second.AtHand} */ { cantrip, rank }) => (cantrip ? 0 : heading ? 1 : rank);
  const ranks = [...new Set(spells.map(rankOf))].sort((a, b) => b - a);
  const name = (/** @type {Second.AtHand} */ { spell, name, left }) => html`
    <button type="button" key=${spell} class=${classes("spell-name", left === 0 && "spent")}
      onClick=${() => openSpell(spell, actor, source)}>
      <span>${name}</span>${left === 0 && html`<span class="unseen"> (none left)</span>`}
    </button>`;
  return html`<dl class="ranks">
    ${ranks.map(
      (rank) => html`<div key=${rank}>
        <dt>${rank === 0 ? "Cantrips" : heading || ordinal(rank)}</dt>
        <dd>${spells.filter((spell) => rankOf(spell) === rank).map(name)}</dd>
      </div>`,
    )}
  </dl>`;
}
