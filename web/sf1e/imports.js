import { useState } from "preact/hooks";
import { binder, Select, Text, Whole } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { titled } from "../ui/words.js";
import { draftOf, ritualOf } from "./editor/draft.js";
import { RitualForm } from "./editor/ritual-form.js";
import { SpellCard } from "./magic/card.js";
import { StatBlock } from "./stat-block.js";

/** @typedef {{ value: Import.Value, onChange: (value: Import.Value) => void }} Props */
/** @typedef {{ id: string, name: string, magic?: { classes?: Record<string, { spells?: { name: string }[] }> } }} Caster */

/** @param {Props} props */
function ImportedRitual({ value, onChange }) {
  const [draft, setDraft] = useState(() => draftOf(/** @type {Sf1e.Ritual} */ (value)));
  const change = (/** @type {typeof draft} */ next) => {
    setDraft(next);
    onChange(ritualOf(next));
  };
  return html`<${RitualForm} draft=${draft} onChange=${change} />`;
}

/** Each class that lists spells, of each character whom this seat may edit. @param {Table} table */
const learners = ({ characters, controls }) =>
  /** @type {Caster[]} */ (characters)
    .filter(({ id }) => controls(id))
    .flatMap((caster) =>
      Object.entries(caster.magic?.classes ?? {})
        .filter(([, { spells }]) => spells?.length)
        .map(([career]) => ({
          value: `${caster.id}/${career}`,
          label: `${caster.name} (${titled(career)})`,
          caster,
          career,
        })),
    );

/** @param {Props} props */
function ImportedSpell({ value, onChange }) {
  const options = learners(useTable());
  if (value.classes) return html`<${SpellCard} spell=${value} />`;
  const only = options.length === 1 ? options[0].value : undefined;
  const bind = binder(/** @type {Import.Value} */ ({ learner: only, ...value }), onChange);
  return html`
    <div class="input-row"><${Text} label="Name" required ...${bind("name")} /><${Whole} label="Level" min="0" required ...${bind("level")} /></div>
    <${Select} label="Who learns it" options=${options} ...${bind("learner")} />`;
}

/**
 * A spell with its class lists goes in the library. A bare name and level lives on a sheet, so adding one edits
 * the sheet, as the last spell of the same import left it.
 * @param {Import.Value} value @param {Table} table @param {Command} [before]
 */
function learn({ learner, ...spell }, table, before) {
  if (spell.classes) return { action: "addSpell", spell };
  const options = learners(table);
  const chosen = options.length === 1 ? options[0] : options.find(({ value }) => value === learner);
  if (!chosen)
    throw new Error(options.length ? `Choose who learns ${spell.name}.` : "Add a spellcaster to learn it first.");
  const edited = /** @type {Caster | undefined} */ (before?.character);
  const caster = edited?.id === chosen.caster.id ? edited : chosen.caster;
  const career = caster.magic?.classes?.[chosen.career];
  const spells = [...(career?.spells ?? []).filter(({ name }) => name !== spell.name), spell];
  const classes = { ...caster.magic?.classes, [chosen.career]: { ...career, spells } };
  return { action: "editCharacter", character: { ...caster, magic: { ...caster.magic, classes } } };
}

/** @type {GameSystem["imports"]} */
export const imports = {
  ritual: { Form: ImportedRitual, Preview: ({ detail }) => html`<${StatBlock} ritual=${detail} />` },
  spell: { Form: ImportedSpell, command: learn },
};
