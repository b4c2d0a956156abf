import { timeLeft } from "../../table/clock.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/icon.js";
import { count, listed, titled } from "../../ui/words.js";
import { game, offered, toolFor } from "../parts.js";
import { SmallMoves } from "../small-moves.js";

const ROUND_SECONDS = 6;
const ON_EFFECTS = ["sustain", "strike", "dismiss", "identifyMagic", "disbelieve", "tripTrigger"];
const TOOLS = ["disbelieve", "placeLight", "disruptEffect", "endEffect"];

/** @type {Record<string, string>} */
const LABELS = {
  identifyMagic: "Identify",
  tripTrigger: "Set off",
  placeLight: "Move",
  disruptEffect: "Disrupt",
  endEffect: "End",
};

/** @param {View} view @param {Second.Effect} effect */
function lasts(view, { due, sustained, untilPreparation, until, rank }) {
  if (due) return game(view).encounter ? "Ends this turn unless sustained" : "Ends soon unless sustained";
  if (sustained) return "Sustained";
  if (untilPreparation) return "Until daily preparations";
  if (until === undefined) return rank && "Unlimited";
  const rounds = Math.ceil((until - (view.clock?.seconds ?? 0)) / ROUND_SECONDS);
  return game(view).encounter && rounds > 0 && rounds <= 10 ? `${count(rounds, "round")} left` : timeLeft(view, until);
}

/**
 * A choice as it bears on one effect, whether that is the one that it names or another that it could.
 * @param {Choice} choice
 * @param {Second.Effect} aim
 * @returns {(Choice & { short: string })[]}
 */
function aimedAt(choice, { id: effect, name }) {
  const others = choice.fields?.filter(({ name }) => name !== "effect");
  const options = choice.fields?.find(({ name }) => name === "effect")?.options ?? [];
  const named = choice.command.effect === effect;
  if (!named && !options.some(({ value }) => value === effect)) return [];
  const { action } = choice.command;
  const short = LABELS[action] ?? titled(action);
  const label = action === "strike" ? short : `${short} ${name.replace(/^An unknown/, "an unknown")}`;
  const fields = others?.length ? others : undefined;
  return [
    {
      ...choice,
      short,
      label,
      fields,
      chance: named ? choice.chance : undefined,
      command: { ...choice.command, effect },
    },
  ];
}

/**
 * The magic that is running, with what can be done about each.
 * @param {Acting} props
 */
export function Effects({ actor, take }) {
  const { view, nameOf } = useTable();
  const { effects = [] } = game(view);
  const tools = TOOLS.flatMap((action) => toolFor(view, action) ?? []);
  const choices = [...new Set([actor, undefined])].flatMap((who) => offered(view, who, ...ON_EFFECTS));
  const row = (/** @type {Second.Effect} */ effect) => {
    const { id, name, caster, targets, words, dark, due, disbelievedBy, concealsFrom, battleForm } = effect;
    const facts = [
      caster && String(targets) !== caster && `by ${nameOf(caster)}`,
      targets.length > 0 && `on ${listed(targets.map(nameOf))}`,
      words,
      dark && "put out by darkness",
      disbelievedBy.length > 0 && `disbelieved by ${listed(disbelievedBy.map(nameOf))}`,
      concealsFrom.length > 0 && `still conceals from ${listed(concealsFrom.map(nameOf))}`,
      battleForm && "no spells, speech or items",
    ];
    const moves = choices.flatMap((choice) => aimedAt(choice, effect));
    const rulings = tools
      .flatMap((tool) => aimedAt(tool, effect))
      .filter(({ label }) => !moves.some((move) => move.label === label));
    return html`<li key=${id} class=${due ? "due" : ""}>
      <${Icon} name=${due ? "warn" : "spark"} />
      <span class="row-text"><strong>${name}</strong> <small>
        ${[lasts(view, effect), ...facts].filter(Boolean).join(" · ")}</small></span>
      <${SmallMoves} choices=${[...moves, ...rulings]} take=${take} />
    </li>`;
  };
  return (
    effects.length > 0 &&
    html`<section class="card running"><h2 class="eyebrow">Running effects</h2><ul class="rows">${effects.map(row)}</ul>
    </section>`
  );
}
