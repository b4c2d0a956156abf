import { Readable } from "../../circle/circle.js";
import { openSheet } from "../../party/sheet.js";
import { useTable } from "../../table/context.js";
import { classes, html } from "../../ui/html.js";
import { Meter } from "../../ui/parts.js";
import { count } from "../../ui/words.js";
import { Actions } from "../actions.js";
import { openCast } from "../caster/cast.js";
import { casterOf, game, offered, targets, toolFor } from "../parts.js";
import { slots } from "../slots.js";
import { SmallMoves } from "../small-moves.js";
import { openTarget } from "./target.js";

/**
 * Who acts when, the quick targets and minions, and the GM's ways to run them.
 * @param {Acting} props
 */
export function Encounter({ actor, take }) {
  const table = useTable();
  const { view, nameOf, gm } = table;
  const { encounter } = game(view);
  const extras = targets(view);

  const adding = toolFor(view, "addTarget");
  const large = slots(table, actor).map(({ action }) => action);
  const running = ["startEncounter", "endEncounter"].filter((action) => !large.includes(action));
  const moves = [...(adding ? [adding] : []), ...offered(view, undefined, ...running)];
  const orders = [...new Set([undefined, actor])].flatMap((who) =>
    offered(view, who, "commandMinion", "creatureCasts"),
  );
  const order = encounter?.order ?? [];
  const everyone = [...new Set([...order, ...extras.map(({ id }) => id)])];
  /** @param {Second.Target} extra */
  const ordersFor = ({ id, casting }) =>
    orders
      .filter(
        ({ command }) =>
          (command.minion ?? command.creature) === id && !(encounter?.turn === id && large.includes(command.action)),
      )
      .map((choice) => ({
        ...choice,
        ...(choice.command.minion
          ? { short: "Command" }
          : { short: casting ? "Complete" : "Cast", label: `${casting ? "Complete" : "Cast"} for ${id}` }),
      }));
  const give = (/** @type {Choice} */ choice) => (choice.command.minion ? take?.(choice) : openCast(choice));

  const row = (/** @type {string} */ id) => {
    const extra = extras.find((one) => one.id === id);
    const { hp, conditions = [] } = extra ?? casterOf(view, id) ?? {};
    const acting = encounter?.turn === id;
    const facts = [
      extra?.master && `${nameOf(extra.master)}’s minion`,
      extra?.actions && encounter && `${count(extra.actions, "action")} left`,
      extra?.left && "left behind",
      extra?.spawnedBy && `spawned by ${extra.spawnedBy}`,
      extra?.casting && `casting ${extra.casting}`,
      extra?.down && "down",
      ...conditions,
    ];
    const own = extra ? ordersFor(extra) : [];
    return html`<li key=${id} class=${classes(acting && "current", extra?.down && "down")} aria-current=${acting}>
      <${Readable} class="combatant" onClick=${() => (extra ? openTarget(id) : openSheet(id))}>
        ${order.includes(id) && html`<span class="step-mark">${order.indexOf(id) + 1}</span>`}
        <span class="row-text"><strong>${nameOf(id)}</strong> <small>${facts.filter(Boolean).join(" · ")}</small></span>
        ${acting && html`<${Actions} left=${encounter.actions} />`}
        ${hp && html`<${Meter} label="HP" tone="warm" pool=${hp} />`}
      <//>
      ${own.length > 0 && html`<${SmallMoves} choices=${own} take=${give} />`}
    </li>`;
  };
  return (
    (gm || everyone.length > 0) &&
    html`<section class="card stack tight order">
      <h2 class="eyebrow">${encounter ? `Round ${encounter.round}` : "Foes and minions"}</h2>
      <${SmallMoves} choices=${moves} take=${take} />
      ${
        everyone.length > 0
          ? html`<ol class="steps">${everyone.map(row)}</ol>`
          : html`<p
        class="muted">A quick target needs only a name and a level, and gives spells something to hit.</p>`
      }
    </section>`
  );
}
