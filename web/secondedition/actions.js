import { html } from "../ui/html.js";
import { Pips } from "../ui/pips.js";

/** @param {{ left: number }} props */
export const Actions = ({ left }) =>
  html`<${Pips} label="Actions left" shape="diamond" pool=${{ current: left, max: Math.max(3, left) }} />`;
