import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { choose } from "./choose.js";

/**
 * The GM's ways to keep the table moving. They hold their places, greyed when idle.
 * @param {{ steady: boolean, secret: boolean, setSecret: (on: boolean) => void }} props
 */
export function Hurry({ steady, secret, setSecret }) {
  const table = useTable();
  const { view, act } = table;
  const moveOn = view.choices?.find(({ command }) => command.action === "moveOn");
  const awaiting = Boolean(view.waiting || view.roll);
  const paused = Boolean(view.timer?.paused);
  return html`
    ${
      (steady || awaiting || secret) &&
      html`<div class="buttons hurry" role="group" aria-label="Keep the table moving">
        <button class="small" aria-disabled=${!awaiting} onClick=${() => awaiting && act({ action: "nudge" })}>Nudge</button>
        <button class="small" aria-disabled=${!moveOn} onClick=${() => moveOn && choose(table, moveOn)}>Move on</button>
        <button class="small" aria-pressed=${secret} onClick=${() => setSecret(!secret)}>Roll in secret</button>
        ${
          view.timer &&
          html`<button class="small" onClick=${() => act({ action: "pauseTimer", paused: !paused })}>
            ${paused ? "Start" : "Pause"} the timer
          </button>`
        }
      </div>`
    }
    ${
      view.halted &&
      html`<div class="callout">
        <p>${view.halted.reason} Bots and timers are waiting.</p>
        <button class="small" onClick=${() => act({ action: "resume" })}>Resume</button>
      </div>`
    }`;
}
