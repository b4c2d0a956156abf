import { Toggle } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";

/**
 * What a character does while their player is away, and whether their risky moves are reserved.
 * @param {{ actor: string }} props
 */
export function Orders({ actor }) {
  const { manual, view, act, unanswered } = useTable();
  // What is on its way counts, so that two quick taps both hold.
  const sent = unanswered.filter((command) => command.actor === actor);
  /** @type {{ orders: string[], reserved: boolean }} */
  const { orders, reserved } = Object.assign({ orders: [], reserved: false }, view.orders?.[actor], ...sent);
  const order = (/** @type {Manual["standingOrders"][0]} */ { name, label }) => {
    const set = (/** @type {boolean} */ on) =>
      act({ action: "setOrders", actor, orders: on ? [...orders, name] : orders.filter((other) => other !== name) });
    return html`<${Toggle} label=${label} value=${orders.includes(name)} onChange=${set} />`;
  };
  return html`
    <p class="muted">The server carries these out for you, even with this page closed.</p>
    ${manual.standingOrders.map(order)}
    <${Toggle} label="Reserve risky moves" help="While you lead, others need your go-ahead for them." value=${reserved}
      onChange=${(/** @type {boolean} */ on) => act({ action: "reserveMoves", actor, reserved: on })} />`;
}
