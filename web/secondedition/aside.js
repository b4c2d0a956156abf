import { Forecast } from "../forecast/forecast.js";
import { FillTheCircle } from "../party/fill-the-circle.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Fold } from "../ui/parts.js";
import { Gauges } from "./caster/gauges.js";
import { OpenSpells } from "./caster/open-spells.js";
import { SpellList } from "./caster/spell-list.js";
import { casterOf, game, justEnded, offered, takesPart, underWay } from "./parts.js";
import { Outcome } from "./ritual/outcome.js";
import { Progress } from "./ritual/progress.js";
import { Effects } from "./scene/effects.js";
import { Encounter } from "./scene/encounter.js";
import { Questions } from "./scene/questions.js";
import { SmallMoves } from "./small-moves.js";

/** Until the party is this large, the GM is shown how to add to it. */
const FEW = 3;

/** What a caster can do to their magic, short of casting. */
export const ABILITIES =
  "recallKnowledge spellshape swapSpell visitSite recycleEnergy bloodlineRelease heatedBlood readyChant pray holyDeed leadService ritualOfInvocation".split(
    " ",
  );

/**
 * Under the buttons: whatever is pressing, then the caster's panel beside the scene.
 * @param {Acting} acting
 */
export function Aside(acting) {
  const table = useTable();
  const { view, gm, characters } = table;
  const { actor } = acting;
  const now = underWay(view);
  const ended = justEnded(table);
  const { ritual, script } = game(view);
  const caster = !(now && takesPart(now.ritual, actor)) && casterOf(view, actor);
  const scene = html`<${Encounter} ...${acting} />`;
  if (gm && characters.length === 0) return html`<${FillTheCircle} />`;
  return html`
    <${Questions} />
    ${now && html`<${Progress} ...${now} /><${Forecast} />`}
    ${ended && html`<${Outcome} ...${ended} />`}
    ${caster && html`<${Gauges} actor=${actor} caster=${caster} />`}
    <${OpenSpells} ...${acting} />
    ${gm && characters.length < FEW && !now && !game(view).encounter && html`<${FillTheCircle} />`}
    <div class="desk">
      <${Effects} ...${acting} />
      ${gm && scene}
      ${
        caster &&
        html`<${SpellList} actor=${actor} caster=${caster}><${SmallMoves}
        choices=${offered(view, actor, ...ABILITIES)} take=${acting.take} /><//>`
      }
      ${!gm && scene}
    </div>
    ${
      ritual?.outcome &&
      !ended &&
      html`<${Fold} summary="The last ritual"><${Outcome} ritual=${ritual}
      script=${script} /><//>`
    }`;
}
