import { binder, Select, Text, Toggle, Whole } from "../forms/inputs.js";
import { changer, PoolInput } from "../forms/pool.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Fold } from "../ui/parts.js";
import { titled } from "../ui/words.js";
import { library, titleOf } from "./parts.js";
import { BLANK_SPELL, SpellForm, suggest } from "./spell-form.js";

export const BLANK_SHEET = { name: "", level: 1, className: "wizard", abilities: {}, spells: [] };

const CLASSES = suggest("wizard", "priest", "seer", "witch", "knight of st. ydris", "fighter", "thief");
const ABILITIES = ["intelligence", "wisdom", "charisma"];
const CASTS_WITH = [
  { value: "", label: "As the class does" },
  ...ABILITIES.map((value) => ({ value, label: titled(value) })),
];
const SOURCES = [
  { value: "known", label: "Known" },
  { value: "scroll", label: "On a scroll" },
  { value: "wand", label: "In a wand" },
];

/** @param {{ character: Character, onChange: (changes: object) => void }} props */
export function SheetForm({ character, onChange }) {
  const sheet = /** @type {Shadowdark.Sheet} */ (character);
  const bind = changer(sheet, onChange);
  const ability = binder(sheet.abilities ?? {}, (abilities) => onChange({ abilities }));
  return html`
    <div class="input-row">
      <${Text} label="Name" required ...${bind("name")} /><${Whole} label="Level" min="0" max="10" ...${bind("level")} />
    </div>
    <${Text} label="Class" options=${CLASSES} value=${sheet.className}
      onChange=${(/** @type {string} */ className) => onChange({ className, castsWith: undefined })} />
    <fieldset><legend>Modifiers, not scores</legend><div class="trio">
      ${ABILITIES.map((name) => html`<${Whole} label=${titled(name)} placeholder="+0" ...${ability(name)} />`)}
    </div></fieldset>
    <${PoolInput} label="HP" ...${bind("hp")} />
    <${SpellsInput} className=${sheet.className ?? ""} ...${bind("spells")} />
    <${Fold} summary="More of the sheet">
      <div class="pair">
        <${Whole} label="Casting bonus" placeholder="+0" ...${bind("castingBonus")} />
        <${Whole} label="Gold" min="0" placeholder="0" ...${bind("gold")} />
      </div>
      <${Select} label="Casts with" options=${CASTS_WITH} ...${bind("castsWith")} />
      <${Text} label="Description" ...${bind("about")} />
    <//>`;
}

/** @param {{ className: string, value: Shadowdark.Spell[], onChange: (spells: Shadowdark.Spell[]) => void }} props */
function SpellsInput({ className, value: spells, onChange }) {
  const all = library(useTable().view);
  const ofClass = all.filter(({ classes }) => classes.includes(className.trim().toLowerCase()));
  const listed = ofClass.length > 0 ? all.filter((one) => ofClass.includes(one) || one.classes.length === 0) : all;
  const options = [
    { value: "", label: "Add a spell…" },
    { value: "*", label: "One that I will write" },
    ...listed.map(({ id, name, tier }) => ({ value: id, label: `${name} (tier ${tier})` })),
  ];
  const add = (/** @type {string} */ id) => onChange([...spells, all.find((one) => one.id === id) ?? BLANK_SPELL]);
  const row = (/** @type {Partial<Shadowdark.Spell>} */ given, /** @type {number} */ index) => {
    // An imported spell may be only a name, and the rest then comes from the library.
    const shelved = all.find(({ name }) => name.toLowerCase() === given.name?.toLowerCase());
    const spell = /** @type {Shadowdark.Spell} */ ({ source: "known", ...(!("id" in given) && shelved), ...given });
    const change = (/** @type {Shadowdark.Spell} */ changed) => onChange(spells.with(index, changed));
    const bind = binder(spell, change);
    return html`<${Fold} summary="${titleOf(spell) || "New spell"} · tier ${spell.tier}" open=${!spell.id}>
      <${Select} label="Held as" options=${SOURCES} ...${bind("source")} />
      <${Toggle} label="Extra" help="From a talent, or learned from a scroll." ...${bind("extra")} />
      <${Toggle} label="Cast with advantage" ...${bind("advantage")} />
      <${SpellForm} spell=${spell} onChange=${change} />
      <button type="button" class="small start danger" onClick=${() => onChange(spells.toSpliced(index, 1))}>
        Remove it
      </button>
    <//>`;
  };
  return html`<div class="stack tight">
    <${Select} key=${spells.length} label="Spells, scrolls and wands" options=${options} onChange=${add} />
    <div>${spells.map(row)}</div>
  </div>`;
}
