import { Condition } from "../circle/circle.js";
import { timeLeft } from "../table/clock.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Meter } from "../ui/parts.js";
import { signed } from "../ui/words.js";
import { FillTheCircle } from "./fill-the-circle.js";

/** @typedef {{ name: string, until?: number }} Lasting */
/** @typedef {Character & { conditions: Lasting[], modifiers: { source: string, value: number }[] }} Member */

/**
 * The GM's lasting effects, as matters under way.
 * @param {View} view
 */
export const effectsOf = (view) =>
  /** @type {Lasting[]} */ (view.effects ?? []).map(({ name, until }) => ({
    title: name,
    detail: until === undefined ? "Until the GM ends it" : timeLeft(view, until),
  }));

/** @param {Member} member */
export const modifiersOf = ({ modifiers }) =>
  modifiers.map(({ source, value }) => `${signed(value)} from ${source}`).join(", ");

/** @param {{ meters: { label: string, tone: string, pool: Pool }[], conditions?: Lasting[] }} props */
export function Points({ meters, conditions = [] }) {
  const { view } = useTable();
  const condition = (/** @type {Lasting} */ { name, until }) =>
    html`<${Condition} name=${name}>${until !== undefined && `, ${timeLeft(view, until)}`}<//>`;
  return html`
    <div class="vitals">
      ${meters.map(({ label, tone, pool }) => html`<${Meter} label=${label} tone=${tone} pool=${pool} />`)}
    </div>
    <div class="chips">${conditions.map(condition)}</div>`;
}

/** What the GM of an empty table can do about it. */
export function Gather() {
  const { gm, characters } = useTable();
  return gm && characters.length === 0 && html`<${FillTheCircle} />`;
}
