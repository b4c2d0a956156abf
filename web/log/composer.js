import { useState } from "preact/hooks";
import { Form } from "../forms/form.js";
import { binder, Text, Toggle } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Segments } from "../ui/parts.js";
import { saved, useStore } from "../ui/store.js";

const COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d%"].map((dice) => ({ value: dice, label: dice }));

/** What is half typed outlives a look at another panel, and a reload. `to` is a seat, "note", or empty for everyone. */
const draft = saved("sessionStorage", "draft", { text: "", to: "" });

/**
 * Talk, whispers, notes and free rolls.
 * @param {{ onSent: () => void }} props
 */
export function Composer({ onSent }) {
  const { seats, me, act } = useTable();
  const { text, to } = useStore(draft);
  const hearers = seats.filter((seat) => seat !== me && !seat.hosted);
  const gone = to && to !== "note" && !hearers.some(({ id }) => id === to);
  const edit = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget: { name, value } }) =>
    draft.set({ ...draft.get(), [name]: value });
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!text.trim()) return;
    draft.set({ text: "", to });
    onSent();
    const sent = await act(to === "note" ? { action: "note", text } : { action: "say", text, to: to || undefined });
    if (!sent && !draft.get().text) draft.set({ text, to });
  };
  return html`<form class="composer" onSubmit=${send}>
    <select name="to" aria-label="Who hears it" value=${to} onChange=${edit}>
      <option value="">To everyone</option>
      ${hearers.map((seat) => html`<option key=${seat.id} value=${seat.id}>Whisper to ${seat.name}</option>`)}
      ${gone && html`<option value=${to}>Whisper to someone gone</option>`}
      <option value="note">Private note</option>
    </select>
    <${IconButton} icon="die" label="Roll dice" onClick=${() => openDialog(html`<${FreeRoll} />`)} />
    <input name="text" aria-label="Message" placeholder=${to === "note" ? "Only you will see this" : "Say something"}
      autocomplete="off" value=${text} onInput=${edit} />
    <button class="icon-button primary" aria-label="Send"><${Icon} name="send" /></button>
  </form>`;
}

function FreeRoll() {
  const { client } = useTable();
  const [roll, setRoll] = useState({ dice: "d20", label: "", secret: false });
  const bind = binder(roll, setRoll);
  return html`<${Dialog} title="Roll dice">
    <${Form} submit="Roll"
      onSubmit=${() => client.submit({ action: "rollDice", ...roll, label: roll.label || undefined })}>
      <${Segments} label="Common dice" options=${COMMON_DICE} ...${bind("dice")} />
      <${Text} label="Dice" help="Such as 3d6 or 2d20kh1+4." required autocapitalize="none" ...${bind("dice")} />
      <${Text} label="What for (optional)" ...${bind("label")} />
      <${Toggle} label="Roll in secret" help="Others see only that you rolled, until it is revealed."
        ...${bind("secret")} />
    <//>
  <//>`;
}
