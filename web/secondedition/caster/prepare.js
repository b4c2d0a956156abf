import { useState } from "preact/hooks";
import { Fields } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { binder, Menu } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { ordinal, orNone } from "../names.js";
import { casterOf, entryOf, sheetOf } from "../parts.js";

/** @param {Choice} choice */
export const openPrepare = (choice) => openDialog(html`<${Prepare} choice=${choice} />`);

/**
 * Starts from yesterday's spells, so that keeping them is one tap.
 * @param {{ choice: Choice }} props
 */
function Prepare({ choice }) {
  const { view, client, characters, nameOf } = useTable();
  const [command, setCommand] = useState(choice.command);
  const actor = String(command.actor);
  const chosen = /** @type {Record<string, Second.Prepared[]>} */ (command.prepared ?? {});
  const bind = binder(chosen, (prepared) => setCommand({ ...command, prepared }));
  const sources = characters.map(sheetOf).find(({ id }) => id === actor)?.casting ?? [];
  const slots = (/** @type {Second.Casting} */ casting) => html`<h3 class="eyebrow">${casting.name}</h3>
    <${Slots} casting=${casting}
      value=${chosen[casting.name] ?? sources.find(({ name }) => name === casting.name)?.prepared}
      onChange=${bind(casting.name).onChange} />`;
  return html`<${Dialog} title="${nameOf(actor)}’s daily preparations">
    <${Form} submit="Prepare" onSubmit=${() => client.submit(command)}>
      <p class="muted">This refills slots, focus and points for the day.</p>
      ${casterOf(view, actor)
        ?.sources.filter(({ kind }) => kind === "prepared")
        .map(slots)}
      <${Fields} fields=${choice.fields ?? []} values=${command} onChange=${setCommand} />
    <//>
  <//>`;
}

/**
 * A menu for each of a source's slots. An emptied slot keeps its place.
 * @param {{ casting: Second.Casting, value?: Second.Prepared[], onChange: (all: Second.Prepared[]) => void }} props
 */
export function Slots({ casting, value = [], onChange }) {
  const { view } = useTable();
  const ranks = [{ rank: 0, max: casting.cantrips }, ...casting.slots].filter(({ max }) => max > 0).reverse();
  const [slots, setSlots] = useState(() =>
    ranks.flatMap(({ rank, max }) => {
      const filled = value.filter((slot) => slot.rank === rank);
      return Array.from({ length: max }, (_, place) => ({ rank, place, spell: filled[place]?.spell ?? "" }));
    }),
  );
  const menu = (/** @type {(typeof slots)[0]} */ slot) => {
    const fits = casting.spells.filter(({ spell, cantrip, rank }) =>
      cantrip ? slot.rank === 0 : (entryOf(view, "spell", spell)?.rank ?? rank) <= slot.rank,
    );
    const options = [...new Map(fits.map(({ spell, name }) => [spell, { value: spell, label: name }])).values()];
    const fill = (/** @type {string} */ spell) => {
      const next = slots.map((other) => (other === slot ? { ...slot, spell } : other));
      setSlots(next);
      onChange(next.filter((one) => one.spell).map(({ spell, rank }) => ({ spell, rank })));
    };
    const label = `${slot.rank ? `${ordinal(slot.rank)} rank slot` : "Cantrip"} ${slot.place + 1}`;
    return html`<${Menu} aria-label=${label} options=${orNone("Empty", options)} value=${slot.spell}
      onChange=${fill} />`;
  };
  return ranks.map(
    ({ rank }) => html`<fieldset key=${rank}>
      <legend>${rank ? `${ordinal(rank)} rank` : "Cantrips"}</legend>
      <div class="two-up slot-menus">${slots.filter((slot) => slot.rank === rank).map(menu)}</div>
    </fieldset>`,
  );
}
