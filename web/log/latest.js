import { useMemo } from "preact/hooks";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Die, Told } from "./die.js";

/** What last mattered, under the circle: that change's roll if it had one, or else its first line. */
export function Latest() {
  const { log, system } = useTable();
  const line = useMemo(() => {
    const recent = log.slice(-40).filter((one) => one.type !== "noted");
    const matters = (/** @type {Line} */ one) =>
      one.roll ||
      one.said ||
      one.toSeq !== undefined ||
      one.secret ||
      one.reveals !== undefined ||
      (!one.table && system.stresses[one.type] !== "minor");
    const last = recent.findLast(matters) ?? recent.at(-1);
    const change = recent.filter((one) => one.seq === last?.seq);
    return change.flatMap((one) => one.events ?? one).find((one) => one.roll) ?? change[0];
  }, [log]);
  return html`<div class="latest">${
    line &&
    html`<div key=${line}>
      ${line.roll ? html`<${Die} roll=${line.roll} />` : html`<span class="die"><${Icon} name="spark" /></span>`}
      <p><${Told} line=${line} /></p>
    </div>`
  }</div>`;
}
