import { useState } from "preact/hooks";
import { Form } from "../forms/form.js";
import { Text } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";

/**
 * Asks for a roll of real dice: one number is their total, and several are their faces.
 * @param {NonNullable<View["roll"]>} roll
 */
export function RollEntry({ actor, dice, purpose }) {
  const { client, act, view, nameOf } = useTable();
  const [text, setText] = useState("");
  const one = /^1?d/.test(dice);
  const enter = async () => {
    const numbers = text
      .split(/[\s,+]+/)
      .filter(Boolean)
      .map(Number);
    if (!numbers.every(Number.isInteger)) throw new Error("Type only the numbers that you rolled.");
    await client.submit({
      action: "enterRoll",
      ...(one || numbers.length > 1 ? { faces: numbers } : { total: numbers[0] }),
    });
    setText("");
  };
  const others = (view.choices ?? []).filter(({ command }) => ["rollForMe", "cancelRoll"].includes(command.action));
  return html`<div class="card roll-entry stack tight">
    <h2>${nameOf(actor)}, roll ${dice} for ${purpose}</h2>
    <${Form} submit="Enter the roll" onSubmit=${enter}>
      <${Text} label=${one ? "The die shows" : "The dice add up to"} placeholder="no bonuses" inputmode="numeric"
        required value=${text} onChange=${setText} />
    <//>
    <div class="buttons">
      ${others.map(({ label, command }) => html`<button class="small" onClick=${() => act(command)}>${label}</button>`)}
    </div>
  </div>`;
}
