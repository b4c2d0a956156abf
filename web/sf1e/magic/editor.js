import { useState } from "preact/hooks";
import { usePreview } from "../../choices/preview.js";
import { Form } from "../../forms/form.js";
import { binder, Many, Text, Toggle, Whole } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Callout, Empty } from "../../ui/parts.js";
import { SpellCard } from "./card.js";
import { CLASS_OPTIONS, CLASSES, spellNamed } from "./parts.js";

const BLANK = { name: "", level: 1, classes: Object.keys(CLASSES), castingTime: "1 standard action" };
const SAVES = ["Fortitude", "Reflex", "Will"].flatMap((save) =>
  ["negates", "half", "partial"].map((result) => ({ value: `${save} ${result}` })),
);

/** @param {Partial<Sf1e.Spell>} [spell] */
export const openSpellEditor = (spell) => openDialog(html`<${SpellEditor} initial=${{ ...BLANK, ...spell }} />`);

/** Writes a spell, beside the server's reading of it. @param {{ initial: Sf1e.Spell }} props */
function SpellEditor({ initial }) {
  const { client, view } = useTable();
  const [spell, setSpell] = useState(initial);
  const command = { action: "addSpell", spell: { ...spell, name: spell.name.trim() } };
  const preview = usePreview(spell.name.trim() ? command : undefined);
  const read = /** @type {Sf1e.Spell | undefined} */ (preview?.detail);
  const replaced = spellNamed(view, spell.name.trim());

  return html`<${Dialog} title=${initial.name ? `Edit ${initial.name}` : "A new spell"} wide>
    <${Form} submit=${replaced ? `Replace ${replaced.name}` : "Add the spell"} onSubmit=${() => client.submit(command)}>
      <div class="columns">
        <div class="stack">
          <${SpellForm} value=${spell} onChange=${setSpell} />
        </div>
        <section class="card stack preview" aria-label="Preview">
          <div role="status">${preview?.refusal && html`<${Callout} tone="bad">${preview.refusal.message}<//>`}</div>
          ${read && html`<h2>${read.name}</h2><${SpellCard} spell=${read} />`}
          ${!preview && html`<${Empty} icon="spark">The spell appears here as you write it.<//>`}
        </section>
      </div>
    <//>
  <//>`;
}

/** @param {{ value: Sf1e.Spell, onChange: (spell: Sf1e.Spell) => void }} props */
export function SpellForm({ value, onChange }) {
  const [typed, setTyped] = useState(value.dice?.join(", ") ?? "");
  const draft = { ...value, dice: typed };
  const mayScale = (/** @type {typeof draft} */ { level, dice }) => level === 0 && /[^\s,]/.test(dice);
  const scalable = mayScale(draft);
  const bind = binder(draft, (next) => {
    const dice = next.dice.split(",").map((one) => one.trim());
    setTyped(next.dice);
    onChange({ ...next, dice: dice.filter(Boolean), scales: mayScale(next) && Boolean(next.scales) });
  });
  return html`
    <${Text} label="Name" required ...${bind("name")} />
    <div class="pair">
      <${Whole} label="Level" min="0" required ...${bind("level")} />
      <${Whole} label="Up to level" min="1" placeholder="if it varies" ...${bind("highestLevel")} />
    </div>
    <${Many} label="On the list of" options=${CLASS_OPTIONS} ...${bind("classes")} />
    <div class="pair"><${Text} label="Casting time" ...${bind("castingTime")} /><${Text} label="Range" ...${bind("range")} /></div>
    <div class="pair"><${Text} label="Duration" ...${bind("duration")} /><${Text} label="Save" options=${SAVES} ...${bind("save")} /></div>
    <div class="pair">
      <${Text} label="Dice" placeholder="2d8" help=${draft.highestLevel && "One for each level, with commas"} ...${bind("dice")} />
      <${Text} label="Rolled for" placeholder="damage" ...${bind("rolls")} />
    </div>
    ${Boolean(value.dice?.length) && html`<${Toggle} label="Adds the casting modifier" ...${bind("addsModifier")} />`}
    ${scalable && html`<${Toggle} label="Scales with its caster" help="While the house rule for 0-level spells is on" ...${bind("scales")} />`}
    <${Text} label="Description" rows=${4} ...${bind("description")} />
    <${Text} label="Source" ...${bind("source")} />`;
}
