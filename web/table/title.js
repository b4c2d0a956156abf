import { html } from "../ui/html.js";
import { gameClock } from "../ui/words.js";
import { useTable } from "./context.js";

/** The session's name, the game clock, and whose seat this is. */
export function Title() {
  const { view, me, screen } = useTable();
  const facts = [view.clock && gameClock(view.clock.seconds), !screen && (me?.name ?? "Watching")];
  return html`<div class="title">
    <h1>${view.session.name}</h1>
    <small>${facts.filter(Boolean).join(" · ")}</small>
  </div>`;
}
