import { useState } from "preact/hooks";
import { useTable } from "../table/context.js";
import { classes, html } from "../ui/html.js";
import { duration } from "../ui/words.js";
import { useAsked } from "./asking.js";
import { roughly } from "./chance.js";
import { Degrees, Spread } from "./spread.js";

/**
 * The odds of the ritual that a command would begin, or with none, of the one under way.
 * @param {{ command?: Command }} props
 */
export function Forecast({ command }) {
  const { view, gm, screen } = useTable();
  const hidden = Boolean(view.session.settings.hideDcs);
  const allowed = !hidden || (gm && !screen);
  const { value, error, stale } = useAsked("forecast", allowed ? { command } : undefined);
  const forecast = /** @type {Forecast | undefined} */ (value);
  if (!allowed) return undefined;
  return html`<section class=${classes("forecast card stack", stale && "stale")} aria-label="Forecast" aria-busy=${stale}>
    ${forecast ? html`<${Odds} ...${forecast} />` : html`<p class="muted">${error ?? "Reading the omens…"}</p>`}
    ${forecast && hidden && html`<small>Only you see this, since DCs are hidden.</small>`}
    ${forecast && !screen && html`<${Help} command=${command} />`}
  </section>`;
}

/** @param {Forecast} forecast */
function Odds({ complete, error, rough, drop, ritualists, time, degrees }) {
  const exposed = ritualists.filter(({ damage }) => damage >= 0.05);
  const margin = error > 0 ? "give or take a point" : `${(100 * complete).toFixed(1)}%, worked out in full`;
  const slow = time.slow > time.median && html`<small>9 times in 10 within ${duration(time.slow)}</small>`;
  return html`
    <p class="prospect">
      <strong>${roughly(complete)}</strong>
      <span>to complete with good play <small>${rough ? "a rough reckoning: the best play may do better" : margin}</small></span>
    </p>
    <dl class="omens">
      ${time.median > 0 && html`<div><dt>Takes</dt><dd>${duration(time.median)} ${slow}</dd></div>`}
      ${!degrees && html`<div><dt>Someone drops</dt><dd>${roughly(drop)}</dd></div>`}
    </dl>
    ${time.spread.length > 1 && html`<${Spread} spread=${time.spread} />`}
    ${degrees && html`<${Degrees} degrees=${degrees} />`}
    ${
      exposed.length > 0 &&
      html`<table class="risks">
        <thead><tr><th scope="col">Who</th><th scope="col">Mean damage</th><th scope="col">Drops</th></tr></thead>
        <tbody>
          ${exposed.map(
            (risk) => html`<tr key=${risk.character}>
              <th scope="row">${risk.name}</th><td>${risk.damage.toFixed(1)}</td><td>${roughly(risk.drop)}</td>
            </tr>`,
          )}
        </tbody>
      </table>`
    }`;
}

/** Each change is a forecast of its own, so they are asked for only when wanted. @param {{ command?: Command }} props */
function Help({ command }) {
  const [wanted, setWanted] = useState(false);
  const { value, error } = useAsked("forecast", wanted ? { command, help: true } : undefined);
  const help = /** @type {Forecast | undefined} */ (value)?.help;
  const none = command
    ? "No learning, practice, other leader or further assistant would help."
    : "Nobody else could join and help now.";
  return html`
    <button type="button" class="small" aria-expanded=${wanted} onClick=${() => setWanted(!wanted)}>
      What would help most?
    </button>
    ${
      wanted &&
      (help?.length
        ? html`<ol class="help">
            ${help.map(
              ({ text, complete, gain }) => html`<li key=${text}>
                <strong>+${Math.max(1, Math.round(100 * gain))}</strong> <span>${text}</span> <small>to ${roughly(complete)}</small>
              </li>`,
            )}
          </ol>`
        : html`<p class="muted">${error ?? (help ? none : "Trying each change…")}</p>`)
    }`;
}
