import { useMemo } from "preact/hooks";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Die, Told } from "./die.js";

/** What just happened, under the circle: the last change's roll if it had one, or else its first line. */
export function Latest() {
  const { log } = useTable();
  const line = useMemo(() => {
    const last = log.findLast((one) => one.type !== "noted");
    const change = log.slice(-20).filter((one) => one.seq === last?.seq);
    return change.find((one) => one.roll) ?? change[0];
  }, [log]);
  return html`<div class="latest">${
    line &&
    html`<div key=${line}>
    ${line.roll ? html`<${Die} roll=${line.roll} />` : html`<span class="die"><${Icon} name="spark" /></span>`}
    <p><${Told} line=${line} /></p>
  </div>`
  }</div>`;
}
