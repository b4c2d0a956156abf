import { useState } from "preact/hooks";
import { usePreview } from "../choices/preview.js";
import { askFirst, Form } from "../forms/form.js";
import { Text } from "../forms/inputs.js";
import { openShelf } from "../gm/shelf.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout, RowButton, Section } from "../ui/parts.js";
import { titled } from "../ui/words.js";
import { Chart, wholeChart } from "./chart.js";
import { KINDS, sheetOf, tables, wordsOf } from "./parts.js";

/** The power chart and the word tables. */
export function WordsPanel() {
  const { view, gm, me, characters } = useTable();
  const levels = characters.filter(({ id }) => me?.characters.includes(id)).map((one) => sheetOf(one).level);
  const row = (
    /** @type {StarWords.Words} */ { source, name, a, b },
    /** @type {number} */ index,
  ) => html`<li key=${source}>
    <${RowButton} title="${index + 1}. ${name}" detail=${[a[0], a[1], b[0], b[1], "…"].join(", ")}
      onClick=${() => openDialog(html`<${Source} source=${source} />`)} />
  </li>`;
  return html`
    <${Section} title="The power chart"><${Chart} rows=${wholeChart(view, levels)} /><//>
    ${KINDS.map(
      (kind) => html`<${Section} title="${titled(kind)}s"><ul class="rows">${tables(view, kind).map(row)}</ul><//>`,
    )}
    ${gm && html`<button class="small start" onClick=${openShelf}>Words from my other sessions</button>`}
    <p class="muted">
      The star words rules follow the spellcasting of <cite>Pirates & Knights: Fantasy Adventure Roleplaying</cite>
      ${" "}by Turret Room (turretroom.com). The words are our own.
    </p>`;
}

/** @param {{ words: StarWords.Words }} props */
const WordTable = ({ words: { a, b } }) => html`<table class="chart">
  <thead><tr><th>d${a.length}</th><th>A</th><th>B</th></tr></thead>
  <tbody>
    ${a.map((word, row) => html`<tr><th scope="row">${row + 1}</th><td>${word}</td><td>${b[row]}</td></tr>`)}
  </tbody>
</table>`;

/** @param {{ source: string }} props */
function Source({ source }) {
  const { view, gm, client } = useTable();
  const words = wordsOf(view, source);
  const restore = () =>
    askFirst("Put ours back", "This source’s name and words are replaced.", () =>
      client.submit({ action: "replaceWords", source }),
    );
  return html`<${Dialog} title=${words.name}>
    ${
      gm &&
      html`<div class="buttons">
        <button class="small" onClick=${() => openDialog(html`<${Editor} words=${words} />`)}>Edit or paste</button>
        <button class="small" onClick=${restore}>Put ours back</button>
      </div>`
    }
    <${WordTable} words=${words} />
  <//>`;
}

/** @param {string} word */
const cell = (word) => (/[",;]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word);

/** @param {{ words: StarWords.Words }} props */
function Editor({ words: { source, name: was, a, b } }) {
  const { client } = useTable();
  const [name, setName] = useState(was);
  const [text, setText] = useState(a.map((word, row) => `${cell(word)}, ${cell(b[row])}`).join("\n"));
  const command = { action: "replaceWords", source, name, text };
  const { refusal, detail } = usePreview(command) ?? {};
  return html`<${Dialog} title="The words of ${was}">
    <${Form} submit="Replace the words" onSubmit=${() => client.submit(command)}>
      <${Text} label="Name" required value=${name} onChange=${setName} />
      <${Text} label="Columns A and B" rows="7" required value=${text} onChange=${setText}
        help="${a.length} rows. Paste over these straight from a spreadsheet: headers and row numbers are fine." />
      ${refusal && html`<${Callout} role="status">${refusal.message}<//>`}
      ${detail && html`<${WordTable} words=${detail} />`}
    <//>
  <//>`;
}
