import { actionOf, barredIn } from "../choices/move-button.js";
import { Forecast } from "../forecast/forecast.js";
import { FillTheCircle } from "../party/fill-the-circle.js";
import { effectsOf } from "../party/world.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Callout, Facts, Fold, Section } from "../ui/parts.js";
import { figure } from "../ui/words.js";
import { openPicker } from "./library.js";
import { DowntimeButton, Plans } from "./magic/downtime.js";
import { Outcome, paid } from "./outcome.js";
import { game, underWay } from "./parts.js";
import { Steps, stepStates } from "./script.js";

/** Under the buttons: the script while a ritual is cast, and otherwise how the last one went and how to begin. */
export function Aside() {
  const { view, screen } = useTable();
  const now = underWay(view);
  const { ritual } = game(view);
  const effects = effectsOf(view);
  const lasting = (/** @type {typeof effects[0]} */ { title, detail }) =>
    html`<li>
      <${Icon} name="spark" />
      <span class="row-text"><strong>${title}</strong> <small>${detail}</small></span>
    </li>`;
  return html`
    ${now && html`<${Casting} ...${now} />`}
    ${ritual?.outcome && html`<${Outcome} outcome=${ritual.outcome} status=${ritual.status} />`}
    ${!now && html`<${Plans} />`}
    ${!now && !screen && html`<${Beginning} /><div class="buttons centred"><${DowntimeButton} /></div>`}
    ${
      effects.length > 0 &&
      html`<${Section} title="Lasting effects">
        <ul class="rows effects">${effects.map(lasting)}</ul>
      <//>`
    }`;
}

/** @param {NonNullable<ReturnType<typeof underWay>>} now */
function Casting({ ritual, script, step }) {
  const { nameOf, screen } = useTable();
  const pledges = Object.entries(ritual.pledges ?? {}).map(([id, pledge]) => [nameOf(id), paid(pledge)]);
  const steps = html`<${Steps} steps=${script.steps} states=${stepStates(script, ritual)} />`;
  return html`
    ${ritual.stall && html`<${Callout}>${ritual.stall.reason}<//>`}
    ${
      pledges.length > 0 &&
      html`<${Section} title="Pledged towards ${figure(step.price ?? 0)} credits">
        <${Facts} facts=${Object.fromEntries(pledges)} />
      <//>`
    }
    <${Forecast} />
    ${screen ? steps : html`<${Fold} summary="The script" open>${steps}<//>`}`;
}

function Beginning() {
  const { view, gm, me, characters } = useTable();
  const again = Boolean(game(view).ritual);
  const begin = html`<button class=${characters.length > 0 ? "primary large" : "large"} onClick=${openPicker}>
    <${Icon} name="spark" />
    Begin ${again ? "another" : "a"} ritual
  </button>`;
  if (!gm) {
    const couldLead = [...(view.choices ?? []), ...barredIn(view)].some((offer) => actionOf(offer) === "beginRitual");
    return couldLead
      ? begin
      : me?.characters.length !== 0 && html`<p class="muted centred">The GM will choose a ritual.</p>`;
  }
  return html`${characters.length > 0 && begin}<${FillTheCircle} />`;
}
