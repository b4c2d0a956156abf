import { useState } from "preact/hooks";
import { choose } from "../../choices/choose.js";
import { actionOf, actorOf, barredIn } from "../../choices/move-button.js";
import { Select } from "../../forms/inputs.js";
import { useTable } from "../../table/context.js";
import { closeDialogs, Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Icon, IconButton } from "../../ui/icon.js";
import { Callout, RowButton, Section } from "../../ui/parts.js";
import { duration, percent } from "../../ui/words.js";
import { Ask } from "./ask.js";
import { offerOf } from "./parts.js";

export const ACTIVITIES = ["practiceRitual", "learnRitual", "teachRitual", "scribeSpell"];

/** @typedef {{ words: string, terms: string, chance?: number, stakes?: string }} Prospect */

/** @param {View} view */
const plansOf = (view) => Object.entries(/** @type {Record<string, Sf1e.Plan>} */ (view.plans ?? {}));

/** @param {Choice} choice */
export const openActivity = (choice) => openDialog(html`<${Activity} choice=${choice} />`);

/** @param {{ choice: Choice }} props */
function Activity({ choice }) {
  const { view, manual, nameOf } = useTable();
  const { action, actor = "" } = choice.command;
  const others = plansOf(view).filter(([id]) => id !== actor);
  const tell = (/** @type {Command} */ { plan }, /** @type {Prospect | undefined} */ prospect) =>
    prospect &&
    html`<div class="card stack tight">
        <p><strong>${nameOf(actor)} will ${prospect.words}.</strong></p>
        <small>${prospect.terms}${prospect.chance !== undefined && ` · ${percent(prospect.chance)} chance`}</small>
        ${!plan && others.map(([id, { words, seconds }]) => html`<small>Meanwhile ${nameOf(id)} will ${words}: ${duration(seconds)}.</small>`)}
      </div>
      ${prospect.stakes && html`<${Callout}>${prospect.stakes}<//>`}`;
  const submit = (/** @type {Command} */ { plan }) => (plan ? "Make it my plan" : "Spend the time now");
  return html`<${Dialog} title=${choice.label}>
    <p class="muted">${manual.glossary[action]}</p>
    <${Ask} initial=${choice.command} fields=${choice.fields} submit=${submit} tell=${tell} />
  <//>`;
}

/** The way in to resting and downtime, for a seat that has a character. */
export function DowntimeButton() {
  const { characters, controls } = useTable();
  return (
    characters.some(({ id }) => controls(id)) &&
    html`<button onClick=${() => openDialog(html`<${Downtime} />`)}><${Icon} name="clock" />Downtime and rest</button>`
  );
}

function Downtime() {
  const table = useTable();
  const { view, me, characters, controls } = table;
  const actors = characters.filter(({ id }) => controls(id)).map(({ id, name }) => ({ value: id, label: name }));
  const [actor, setActor] = useState(me?.characters[0] ?? actors[0]?.value);
  const offers = [...(view.choices ?? []).filter(({ command }) => !command.plan), ...barredIn(view)].filter((offer) =>
    [actor, undefined].includes(actorOf(offer)),
  );
  const first = (/** @type {string} */ action) => offers.filter((offer) => actionOf(offer) === action).slice(0, 1);
  const rests = offers.filter((offer) => ["rest", "restParty"].includes(actionOf(offer)));
  const take = (/** @type {Choice} */ choice) => {
    closeDialogs();
    if (ACTIVITIES.includes(choice.command.action)) openActivity(choice);
    else choose(table, choice);
  };
  const row = (/** @type {Choice | Barred} */ offer) =>
    html`<li key=${offer.label}>${
      "command" in offer
        ? html`<${RowButton} title=${offer.label} detail=${offer.detail} onClick=${() => take(offer)} />`
        : html`<span class="row-text barred-row"><strong>${offer.label}</strong> <small>${offer.reason}</small></span>`
    }</li>`;
  return html`<${Dialog} title="Downtime and rest">
    ${actors.length > 1 && html`<${Select} label="For" options=${actors} value=${actor} onChange=${setActor} />`}
    <ul class="rows">${[...ACTIVITIES.flatMap(first), ...rests].map(row)}</ul>
  <//>`;
}

/** What everyone has agreed to do in the next downtime. */
export function Plans() {
  const { view, nameOf, act } = useTable();
  const begin = view.choices?.findLast(({ command }) => command.action === "beginDowntime");
  const row = (/** @type {[string, Sf1e.Plan]} */ [id, { words, seconds }]) => {
    const withdraw = offerOf(view, id, "withdrawPlan");
    return html`<li key=${id}>
      <${Icon} name="clock" />
      <span class="row-text"><strong>${nameOf(id)} will ${words}</strong> <small>${duration(seconds)}</small></span>
      ${withdraw && "command" in withdraw && html`<${IconButton} icon="cross" label="Withdraw ${nameOf(id)}’s plan" onClick=${() => act(withdraw.command)} />`}
    </li>`;
  };
  return (
    plansOf(view).length > 0 &&
    html`<${Section} title="Planned downtime">
      <ul class="rows effects">${plansOf(view).map(row)}</ul>
      ${begin && html`<button class="primary" onClick=${() => act(begin.command)}>${begin.label}: ${begin.detail}</button>`}
    <//>`
  );
}
