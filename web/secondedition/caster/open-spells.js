import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Pips } from "../../ui/pips.js";
import { count, listed } from "../../ui/words.js";
import { game, offered, openSpells } from "../parts.js";
import { SmallMoves, toolButton } from "../small-moves.js";
import { openCast } from "./cast.js";

/**
 * Each open spell, with the ways in which this caster can feed it.
 * @param {Acting} props
 */
export function OpenSpells({ actor }) {
  const table = useTable();
  const { view, nameOf } = table;
  const all = openSpells(table);
  // With one spell open, Aid is a large button.
  const feeding = offered(
    view,
    actor,
    "channelBond",
    "objectChannel",
    "chant",
    ...(all.length > 1 ? ["aidSpell"] : []),
  );
  /** @param {string} caster @param {boolean} long */
  const rulings = (caster, long) => [
    !long && toolButton(table, "placeAlly", "Who is in reach", { caster }),
    toolButton(table, "disruptSpell", "Disrupt", { character: caster }),
  ];
  return all.map(({ caster, name, points, needs, limit, held, concealed, aiders, readyAt, apart, invocation }) => {
    const long = readyAt !== undefined;
    const facts = [
      invocation
        ? "Complete it to make the check. An interruption gives nothing"
        : long
          ? "A long cast, which an encounter disrupts"
          : `Needs ${count(needs, "point")}, and can use ${limit}`,
      aiders.length > 0 && `aided by ${listed(aiders.map(nameOf))}`,
      apart.length > 0 && `out of reach of ${listed(apart.map(nameOf))}`,
      concealed && "concealed",
    ];
    const lapsing = !long && !held && game(view).encounter?.turn === caster;
    return html`<section key=${caster} class="card stack tight open-spell">
      <div class="section-head">
        <h2>${nameOf(caster)}’s ${name}</h2>
        ${!long && html`<${Pips} label="Points in it" pool=${{ current: points, max: needs }} />`}
      </div>
      <p class="muted">
        ${facts.filter(Boolean).join(" · ")}.
        ${lapsing && html` <strong>Hold or complete it this turn, or it is lost.</strong>`}
      </p>
      <${SmallMoves} choices=${feeding.filter(({ command }) => (command.caster ?? actor) === caster)}
        take=${openCast}>${rulings(caster, long)}<//>
    </section>`;
  });
}
