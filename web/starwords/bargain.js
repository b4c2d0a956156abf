import { useState } from "preact/hooks";
import { Form } from "../forms/form.js";
import { binder, Text, Whole } from "../forms/inputs.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Chart, COLUMNS, powerOf } from "./chart.js";

/**
 * @param {StarWords.Sheet} sheet
 * @param {StarWords.Spell} spell
 */
export const openBargain = (sheet, spell) => openDialog(html`<${Bargain} sheet=${sheet} spell=${spell} />`);

/** @param {{ sheet: StarWords.Sheet, spell: StarWords.Spell }} props */
function Bargain({ sheet, spell }) {
  const { view, client } = useTable();
  const [terms, setTerms] = useState({ ...powerOf(view, sheet, spell), drawback: spell.bargain?.drawback ?? "" });
  const bind = binder(terms, setTerms);
  const offer = () => client.submit({ action: "offerBargain", character: sheet.id, spell: spell.id, ...terms });
  return html`<${Dialog} title="A bargain for ${spell.name}">
    <${Form} submit="Offer it to ${sheet.name}" onSubmit=${offer}>
      <${Chart} rows=${[{ title: sheet.level, power: powerOf(view, sheet) }]} />
      <fieldset><legend>What you offer instead</legend><div class="trio">
        ${COLUMNS.map(([name, title]) => html`<${Whole} label=${name === "dice" ? "d12s" : title} min="0" ...${bind(name)} />`)}
      </div></fieldset>
      <${Text} label="The drawback" required placeholder="You cannot speak until dawn." ...${bind("drawback")} />
    <//>
  <//>`;
}
