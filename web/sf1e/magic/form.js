import { useState } from "preact/hooks";
import { binder, Rows, Select, Text, Toggle, Whole } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Fold } from "../../ui/parts.js";
import { titled } from "../../ui/words.js";
import { CLASS_OPTIONS, CLASSES, spellNamed, spells } from "./parts.js";

const USUAL_SCORE = 16;

/** The caster's part of a sheet. @param {{ sheet: Partial<Sf1e.Sheet>, onChange: (changes: object) => void }} props */
export function MagicForm({ sheet, onChange }) {
  const { view } = useTable();
  const { magic = {}, level = 1 } = sheet;
  const { abilities = {}, classes = {} } = magic;
  const preparing = Boolean(view.session.settings.preparedCasting);
  const levelsIn = (/** @type {typeof classes} */ all) =>
    Object.values(all).reduce((sum, career) => sum + (career.level ?? 0), 0);
  // A character whose classes made up their whole level stays that way.
  const change = (/** @type {Sf1e.Magic} */ changes) => {
    const total = levelsIn(changes.classes ?? classes);
    const follows = total > level || (total > 0 && levelsIn(classes) === level);
    onChange({ magic: { ...magic, ...changes }, ...(follows && { level: total }) });
  };
  const add = (/** @type {string} */ name) =>
    change({
      abilities: { [CLASSES[name]]: USUAL_SCORE, ...abilities },
      classes: { ...classes, [name]: { level: Math.max(1, level - levelsIn(classes)) } },
    });

  const career = (/** @type {string} */ name) => {
    const bind = binder(classes[name], (changed) => change({ classes: { ...classes, [name]: changed } }));
    const score = binder(abilities, (scores) => change({ abilities: scores }))(CLASSES[name]);
    const remove = () =>
      change({ classes: Object.fromEntries(Object.entries(classes).filter(([other]) => other !== name)) });
    return html`<fieldset key=${name} class="card stack">
      <legend>${titled(name)}</legend>
      <div class="pair">
        <${Whole} label="Class level" min="1" required ...${bind("level")} />
        <${Whole} label=${titled(CLASSES[name])} min="0" placeholder="10" ...${score} />
      </div>
      <${SpellRows} castingClass=${name} ...${bind("spells")} />
      ${preparing && html`<${Toggle} label="Casts without preparing" ...${bind("spontaneous")} />`}
      <button type="button" class="small start" onClick=${remove}>Remove the class</button>
    </fieldset>`;
  };
  const taken = Object.keys(classes).filter((name) => name in CLASSES);
  const others = CLASS_OPTIONS.filter(({ value }) => !taken.includes(value));
  return html`<${Fold} summary="Spellcasting">
    ${taken.map(career)}
    ${others.length > 0 && html`<${Select} key=${taken.length} label="Add a casting class" options=${others} onChange=${add} />`}
    ${preparing && taken.length > 0 && html`<${Toggle} label="The spellbook is lost" ...${binder(magic, change)("bookLost")} />`}
  <//>`;
}

/**
 * Any name will do. One from the library brings its level with it. Rows with no name yet are kept here.
 * @param {{ castingClass: string, value?: Sf1e.Known[], onChange: (spells: Sf1e.Known[]) => void }} props
 */
function SpellRows({ castingClass, value = [], onChange }) {
  const { view } = useTable();
  const [rows, setRows] = useState(value);
  const options = spells(view)
    .filter((spell) => spell.classes.includes(castingClass))
    .map(({ name }) => ({ value: name }));
  const change = (/** @type {Sf1e.Known[]} */ next) => {
    setRows(next);
    onChange(next.filter(({ name }) => name.trim()));
  };
  const row = (/** @type {Sf1e.Known} */ known, /** @type {(changes: object) => void} */ edit) => {
    const rename = (/** @type {string} */ name) => edit({ name, level: spellNamed(view, name)?.level ?? known.level });
    return html`<${Text} label="Spell" options=${options} value=${known.name} onChange=${rename} />
      <${Whole} label="Its level" min="0" required ...${binder(known, edit)("level")} />`;
  };
  return html`<${Rows} label="Spells" noun="spell" blank=${{ name: "", level: 1 }} value=${rows} onChange=${change} row=${row} />`;
}
