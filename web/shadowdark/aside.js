import { offered } from "../choices/choose.js";
import { Matters } from "../choices/spells.js";
import { effectsOf, Gather } from "../party/world.js";
import { timeLeft } from "../table/clock.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Callout, Section } from "../ui/parts.js";
import { count, figure } from "../ui/words.js";
import { game, lastCheck, sheetOf } from "./parts.js";
import { Spells } from "./spells.js";

const ROUND_SECONDS = 6;

/**
 * Under the buttons: what the last check brought, the caster's spells, and all that is in effect or owed.
 * @param {Acting} props
 */
export function Aside({ actor, take }) {
  const table = useTable();
  const { view, characters, log } = table;
  const caster = characters.map(sheetOf).find(({ id }) => id === actor);
  const mishaps = lastCheck(log)?.after.filter(({ type, roll }) => type === "mishapRolled" && roll?.total !== 1);
  const [double] = offered(view, "doubleEffect", { actor });
  const pace = [...offered(view, "rest"), ...offered(view, "endRounds")];
  const inEffect = [...game(view).magic.castings.map((casting) => castingMatter(table, casting)), ...effectsOf(view)];
  return html`
    <${Gather} />
    ${mishaps?.map(({ result }) => html`<${Callout} tone="bad"><strong>Mishap. </strong>${result}<//>`)}
    ${double && html`<button class="primary" onClick=${() => take?.(double)}>A natural 20! Double a number</button>`}
    ${caster && html`<${Section} title="${caster.name}’s spells"><${Spells} sheet=${caster} take=${take} /><//>`}
    <div class="buttons">
      ${pace.map((choice) => html`<button key=${choice.label} class="small" onClick=${() => take?.(choice)}>${choice.label}</button>`)}
    </div>
    <${Matters} title="Magic at work" matters=${inEffect} take=${take} />
    <${Matters} title="Penance" matters=${characters.map(sheetOf).flatMap((sheet) => debts(view, sheet))} take=${take} />`;
}

/**
 * @param {Table} table
 * @param {Shadowdark.Casting} casting
 */
function castingMatter({ view, nameOf }, { id, caster, name, focus, numbers, doubled, until, saveDc }) {
  const [save] = offered(view, "rollSave");
  const seconds = (until ?? 0) - (view.clock?.seconds ?? 0);
  const inRounds = numbers.some((number) => number.name === "rounds");
  const left = inRounds ? `${count(Math.ceil(seconds / ROUND_SECONDS), "round")} left` : timeLeft(view, until ?? 0);
  const facts = [
    focus ? "Focus" : until === undefined ? "Just cast" : left,
    ...(until === undefined ? numbers : numbers.slice(0, -1)).map((number) => `${number.name} ${number.value}`),
    doubled && `${doubled} doubled`,
    saveDc !== undefined && `save DC ${saveDc}`,
  ];
  return {
    title: `${nameOf(caster)}’s ${name}`,
    detail: facts.filter(Boolean).join(" · "),
    choices: {
      "Roll a save":
        save && (saveDc !== undefined || save.command.casting === id)
          ? { ...save, detail: undefined, command: { ...save.command, casting: id } }
          : undefined,
      Distract: focus ? offered(view, "distract", { character: caster })[0] : undefined,
      "Drop focus": focus ? offered(view, "dropFocus", { actor: caster })[0] : undefined,
    },
  };
}

/**
 * @param {View} view
 * @param {Shadowdark.Sheet} sheet
 */
const debts = (view, { id, name, spells }) =>
  spells.flatMap(({ id: spell, name: owed, lock }) => {
    if (!lock?.penance) return [];
    const { gold, task, offered: offer } = lock.penance;
    const [verb, sum, words] = offer ? ["Offered", offer.gold, offer.deed] : [task ? "Asked" : "The guide", gold, task];
    return {
      title: `${name}, for ${owed}`,
      detail: `${verb}: ${[sum > 0 && `${figure(sum)} gp`, words].filter(Boolean).join(", and ")}`,
      choices: {
        Set: offered(view, "setPenance", { character: id, spell })[0],
        Offer: offered(view, "offerPenance", { actor: id, spell })[0],
        Judge: offered(view, "judgePenance", { character: id, spell })[0],
      },
    };
  });
