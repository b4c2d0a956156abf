import { CharacterTools } from "../../party/sheet.js";
import { useTable } from "../../table/context.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/html.js";
import { Facts, Meter } from "../../ui/parts.js";
import { listed, signed, titled } from "../../ui/words.js";
import { targets } from "../parts.js";

/** @param {string} id */
export const openTarget = (id) => openDialog(html`<${Target} id=${id} />`);

/** @param {{ id: string }} props */
function Target({ id }) {
  const { view, nameOf, gm } = useTable();
  const target = targets(view).find((one) => one.id === id);
  if (!target) return html`<${Dialog} title=${id}><p>It has left the scene.</p><//>`;
  const { level, ac, hp, saves = {}, master, down, conditions } = target;
  const facts = {
    Level: level?.toString(),
    AC: ac,
    ...Object.fromEntries(Object.entries(saves).map(([save, bonus]) => [titled(save), signed(bonus)])),
    "Minion of": master && nameOf(master),
    State: listed([...(down ? ["down"] : []), ...conditions]) || "Standing",
  };
  return html`<${Dialog} title=${id}>
    ${hp && html`<${Meter} label="Hit Points" tone="warm" pool=${hp} />`}
    <${Facts} facts=${facts} />
    ${gm && html`<${CharacterTools} id=${id} />`}
  <//>`;
}
