import { classes, html } from "./html.js";

/** More than this many are not counted at a glance. */
const MOST = 12;

/**
 * A small pool, as marks that are solid or hollow.
 * @param {{ label: string, pool: Pool, shape?: "diamond" | "focus" }} props
 */
export function Pips({ label, pool: { current, max }, shape }) {
  const marks = Array.from({ length: Math.max(current, max) }, (_, index) => index < current);
  return html`<span class=${classes("pips", shape)} role="img" aria-label="${label} ${current} of ${max}">
    ${marks.length > MOST ? `${current}/${max}` : marks.map((full) => html`<i class=${classes(full && "full")} />`)}
  </span>`;
}
