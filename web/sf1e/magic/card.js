import { html } from "../../ui/html.js";
import { Facts } from "../../ui/parts.js";
import { listed, titled } from "../../ui/words.js";
import { levels } from "../parts.js";

/** Such as "Level 3 · Mystic and Precog". @param {Sf1e.Spell} spell */
export const kindOf = ({ level, highestLevel, classes }) =>
  `${levels(level, highestLevel ?? level)} · ${listed(classes.map(titled))}`;

/** @param {{ spell: Sf1e.Spell }} props */
export function SpellCard({ spell }) {
  const { dice = [], rolls, addsModifier } = spell;
  const facts = {
    "Casting time": spell.castingTime,
    Range: spell.range,
    Duration: spell.duration,
    Save: spell.save,
    Dice: dice.length > 0 && `${dice.join(", ")}${addsModifier ? " + modifier" : ""} ${rolls || "damage"}`,
    Source: spell.source,
  };
  return html`
    <p class="muted">${kindOf(spell)}</p>
    ${spell.description && html`<p class="prose">${spell.description}</p>`}
    <${Facts} facts=${facts} />`;
}
