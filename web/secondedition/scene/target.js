import { CharacterTools } from "../../party/sheet.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Facts, Meter } from "../../ui/parts.js";
import { listed, signed, titled } from "../../ui/words.js";
import { ordinal } from "../names.js";
import { offered, targets } from "../parts.js";
import { SmallMoves } from "../small-moves.js";

/** @param {string} id */
export const openTarget = (id) => openDialog(html`<${Target} id=${id} />`);

/** @param {{ id: string }} props */
function Target({ id }) {
  const { view, nameOf, gm } = useTable();
  const target = targets(view).find((one) => one.id === id);
  if (!target) return html`<${Dialog} title=${id}><p>It has left the scene.</p><//>`;
  const { level, ac, hp, saves = {}, master, down, conditions, slots = [] } = target;
  const leaving = offered(view, master, "leaveMinion").filter(({ command }) => command.minion === id);
  const facts = {
    Level: level?.toString(),
    AC: ac,
    ...Object.fromEntries(Object.entries(saves).map(([save, bonus]) => [titled(save), signed(bonus)])),
    Slots: slots.map(({ rank, current, max }) => `${ordinal(rank)}: ${current} of ${max}`).join(", "),
    "Minion of": master && nameOf(master),
    State: listed([...(down ? ["down"] : []), ...conditions]) || "Standing",
  };
  return html`<${Dialog} title=${id}>
    ${hp && html`<${Meter} label="Hit Points" tone="warm" pool=${hp} />`}
    <${Facts} facts=${facts} />
    ${leaving.length > 0 && html`<${SmallMoves} choices=${leaving} />`}
    ${gm && html`<${CharacterTools} id=${id} />`}
  <//>`;
}
