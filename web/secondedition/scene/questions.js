import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { game, offered } from "../parts.js";
import { SmallMoves } from "../small-moves.js";

/** What the GM has been asked to rule on. */
export function Questions() {
  const { view, gm } = useTable();
  const answers = offered(view, undefined, "ruleYes", "ruleNo");
  return game(view).questions?.map(
    ({ id, text }) => html`<section key=${id} class="card stack tight question">
      <h2 class="eyebrow">${gm ? "Your ruling" : "The GM is asked"}</h2>
      <p class="prose">${text}</p>
      <${SmallMoves} choices=${answers.filter(({ command }) => command.question === id)} />
    </section>`,
  );
}
