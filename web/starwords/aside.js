import { offered } from "../choices/choose.js";
import { Matters } from "../choices/spells.js";
import { effectsOf, Gather } from "../party/world.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Section, Segments } from "../ui/parts.js";
import { count, titled } from "../ui/words.js";
import { game, sheetOf } from "./parts.js";
import { Spells } from "./spells.js";

const PLAY = [
  { value: "bout", label: "Fight in Bouts" },
  { value: "round", label: "Explore in Rounds" },
  { value: "turn", label: "Travel in Turns" },
];

/**
 * Under the buttons: bargains, what is being cast, the caster's spells, and all that is in effect.
 * @param {Acting} props
 */
export function Aside({ actor, take }) {
  const { view, characters, gm, screen, nameOf } = useTable();
  const { moment, enchantments } = game(view);
  const caster = characters.map(sheetOf).find(({ id }) => id === actor);
  const [signs] = offered(view, "rollSigns", { actor });
  const changePlay = (/** @type {string} */ to) => offered(view, "changePlay", { to }).map((choice) => take?.(choice));
  const casts = moment.casts.map(({ caster: character, name, target, does, dc }) => ({
    title: `${nameOf(character)}’s ${name}`,
    detail: [`On ${target}`, does, dc !== undefined && `needs ${dc}`].filter(Boolean).join(" · "),
    choices: {
      "Rule on it": offered(view, "ruleOnCast", { character })[0],
      Interrupt: offered(view, "interrupt", { character })[0],
    },
  }));
  const lasting = enchantments.map(({ name, target, statuses, measure, left }) => ({
    title: `${name}, on ${target}`,
    detail: [...statuses, `${count(left, titled(measure))} left`].join(" · "),
  }));
  return html`
    <${Gather} />
    <${Matters} title="Bargains" matters=${characters.map(sheetOf).flatMap((sheet) => bargains(view, sheet))} take=${take} />
    ${signs && html`<button onClick=${() => take?.(signs)}>${signs.label}</button>`}
    ${caster && html`<${Section} title="${caster.name}’s spells"><${Spells} sheet=${caster} /><//>`}
    <${Matters} title="As the ${titled(moment.measure)} ends" matters=${casts} take=${take} />
    <${Matters} title="Magic at work" matters=${[...lasting, ...effectsOf(view)]} take=${take} />
    ${gm && !screen && html`<${Segments} label="Kind of play" options=${PLAY} value=${moment.measure} onChange=${changePlay} />`}`;
}

/**
 * @param {View} view
 * @param {StarWords.Sheet} sheet
 */
const bargains = (view, { id: actor, name, spells }) =>
  spells
    .filter(({ bargain }) => bargain && !bargain.agreed)
    .map(({ id: spell, name: words, bargain }) => ({
      title: `${name}’s ${words}`,
      detail: bargain?.drawback,
      choices: {
        "See the terms": offered(view, "acceptBargain", { actor, spell })[0],
        Decline: offered(view, "declineBargain", { actor, spell })[0],
      },
    }));
