import { Latest } from "../log/latest.js";
import { LineList } from "../log/line.js";
import { html } from "../ui/html.js";
import { useTable } from "./context.js";
import { LinkState } from "./link-state.js";
import { Title } from "./title.js";
import { Waiting } from "./waiting.js";

/** For a shared TV or a stream: what a spectator sees, with nothing to press. */
export function BigScreen() {
  const { system, log } = useTable();
  return html`<main class="big-screen">
    <div class="big-stage"><${Title} /><${system.Stage} /><div class="ticker"><${Latest} /><${Waiting} /></div></div>
    <div class="big-side"><${system.Aside} /><div class="big-log"><${LineList} lines=${log.slice(-14)} /></div></div>
    <${LinkState} />
  </main>`;
}
