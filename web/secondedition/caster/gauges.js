import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Meter } from "../../ui/parts.js";
import { Pips } from "../../ui/pips.js";
import { signed, titled } from "../../ui/words.js";
import { Actions } from "../actions.js";
import { ordinal } from "../names.js";
import { game } from "../parts.js";

/** @param {string} name @param {unknown} marks */
const gauge = (name, marks) => html`<li key=${name}><small aria-hidden="true">${name}</small>${marks}</li>`;

/**
 * All that a caster has left to spend.
 * @param {{ actor: string, caster: Second.Caster }} props
 */
export function Gauges({ actor, caster }) {
  const { view, nameOf } = useTable();
  const { encounter } = game(view);
  const { focus, reserves, strain, shape, recycled, bond, offSite } = caster;
  const slotted = caster.sources.filter(({ points, slots }) => !points && slots.length > 0);
  const slots = slotted.flatMap((source, index) =>
    source.slots
      .filter(({ max }) => max > 0)
      .map((pool) => {
        const name = source.kind === "font" ? "Font" : `${index > 0 ? `${source.name} ` : ""}${ordinal(pool.rank)}`;
        return gauge(name, html`<${Pips} label="${name} slots" pool=${pool} />`);
      }),
  );
  const reaction = { current: encounter?.reacted.includes(actor) ? 0 : 1, max: 1 };
  const all = [
    encounter && gauge("Actions", html`<${Actions} left=${encounter.turn === actor ? encounter.actions : 0} />`),
    encounter && gauge("React", html`<${Pips} label="Reaction" shape="diamond" pool=${reaction} />`),
    ...slots,
    ...reserves.map(
      (pool) =>
        html`<li key=${pool.id} class="reserve"><${Meter} label=${pool.id === "site" && offSite ? "Off site" : titled(pool.id)} tone="cool" pool=${pool} /></li>`,
    ),
    focus?.max && gauge("Focus", html`<${Pips} label="Focus" shape="focus" pool=${focus} />`),
    strain?.current && html`<li class="reserve"><${Meter} label="Strain" tone="warm" pool=${strain} /></li>`,
    shape && html`<li><small>Next spell</small><strong>${titled(shape)}</strong></li>`,
    recycled && html`<li><small>Recycled</small><strong>${signed(recycled)}</strong></li>`,
    bond && html`<li><small>Bond</small><strong>${bond === "near" ? "Out of reach" : "Far off"}</strong></li>`,
  ].filter(Boolean);
  return all.length > 0 && html`<ul class="gauges" aria-label="What ${nameOf(actor)} has left">${all}</ul>`;
}
