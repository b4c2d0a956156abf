import { useRef } from "preact/hooks";
import { useTable } from "../table/context.js";
import { classes, html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { useSettled } from "../ui/settled.js";
import { percent } from "../ui/words.js";
import { openRule } from "./rule.js";

/** @typedef {Choice | Barred} Offer */

/** The moves that the seat may not make, each with its reason. @param {View} view @returns {Barred[]} */
export const barredIn = ({ barred = [] }) =>
  barred.flatMap(({ moves, ...why }) => moves.map((move) => ({ ...why, ...move })));

/** @param {Offer} offer */
export const actionOf = (offer) => ("command" in offer ? offer.command.action : offer.action);

/** @param {Offer} offer */
export const actorOf = (offer) => ("command" in offer ? offer.command.actor : offer.actor);

/**
 * One large button, offered or greyed. A press does what the button showed as the thumb came down, for that window, and
 * does nothing if it had only just changed.
 * @param {{ offer: Offer, wide?: boolean, note?: string, advised?: boolean, onChoose: (choice: Choice) => void }} props
 */
export function MoveButton({ offer, wide, note, advised, onChoose }) {
  const { unanswered, manual } = useTable();
  const choice = "command" in offer ? offer : undefined;
  const action = actionOf(offer);
  const sending = unanswered.find((command) => command.window && command.actor === actorOf(offer));
  const settled = useSettled(`${action} ${actorOf(offer)} ${choice?.command.window ?? Boolean(choice)}`);
  const ready = Boolean(choice) && settled && !sending;

  const read = () => openRule(action, offer);
  const press = () =>
    choice ? ready && onChoose({ ...choice, detail: [choice.detail, note].filter(Boolean).join(" · ") }) : read();
  const pressed = useRef(press);
  const down = () => {
    pressed.current = press;
  };
  // A click with no pointer behind it comes from a keyboard or a screen reader.
  const click = (/** @type {MouseEvent} */ event) => (event.detail === 0 ? press() : pressed.current());

  const chance = choice?.chance !== undefined && percent(choice.chance);
  const words = sending?.action === action ? "Sending…" : "reason" in offer ? offer.reason : offer.detail;
  return html`<li class=${classes("move", wide && "wide", !choice && "barred", advised && "advised")}>
    <button type="button" class="move-button" aria-disabled=${!ready} onPointerDown=${down} onClick=${click}>
      <strong>${offer.label}</strong>
      <span class="move-foot">
        ${chance && html` <span class="chance">${chance}</span>`}
        <small> ${words}${choice && note && html` <em>${note}</em>`}</small>
      </span>
      ${chance && html`<span class="odds" style=${{ scale: `${chance} 1` }} />`}
    </button>
    ${advised && html`<span class="advised-mark">Best</span>`}
    ${action in manual.glossary && html`<${IconButton} icon="info" label="Rule for ${offer.label}" onClick=${read} />`}
  </li>`;
}
