import { html } from "./html.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

const PATHS = {
  circle: `${RING}M12 3l7.8 13.5H4.2z`,
  log: "M5 6h14M5 12h14M5 18h9",
  party:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-8 13-8 13 0M16 4.5c4 1 4 5.5 0 6.5M18 14.5c2.2.8 3.5 2.6 3.5 5.5",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  table: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  check: "m5 12.5 4.5 4.5L19 7",
  cross: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  info: `${RING}M12 11v5.5M12 7.5v.2`,
  warn: "M12 3.5 21.5 20h-19zM12 10v4.5M12 17v.2",
  clock: `${RING}M12 7v5l3 2`,
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  die: "m12 2 9 5v10l-9 5-9-5V7zM12 7l5 9H7z",
  send: "M12 20V5M5 11l7-7 7 7",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  next: "m9 6 6 6-6 6",
  dots: "M5 12h.2M12 12h.2M19 12h.2",
  pause: "M9 6v12M15 6v12",
  away: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  spark: "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{ name: IconName }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** @param {{ icon: IconName, label: string, onClick: () => void }} props */
export const IconButton = ({ icon, label, onClick }) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} onClick=${onClick}>
    <${Icon} name=${icon} />
  </button>`;
