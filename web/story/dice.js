import { useState } from "preact/hooks";
import { call } from "../app/api.js";
import { useTable } from "../table/context.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout, Empty, Facts, Fold, Segments } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";
import { count } from "../ui/words.js";
import { save } from "./save.js";

/** @typedef {{ seat: string, dice: string, faces: number[] }} Fall */
/** @typedef {{ made: { thrown?: { rolls: Fall[] } }[] }} Ledger */
/** @typedef {{ first: number, last: number, fingerprint: string }} Seal */

const MOST_BARS = 20;

/** A seat's faces, by the number of sides. @param {Ledger} ledger @param {string} seat */
function facesOf(ledger, seat) {
  /** @type {Map<number, number[]>} */
  const bySides = new Map();
  for (const fall of ledger.made.flatMap(({ thrown }) => thrown?.rolls ?? [])) {
    const sides = Number(fall.dice.split("d")[1]);
    if (fall.seat !== seat) continue;
    if (!bySides.has(sides)) bySides.set(sides, []);
    bySides.get(sides)?.push(...fall.faces);
  }
  return bySides;
}

/** How this seat's dice have fallen, and what it takes to check them. */
export function YourDice() {
  const { token, seat, view } = useTable();
  const { value: ledger, error } = useLoaded(() => /** @type {Promise<Ledger>} */ (call("GET", "rolls", token)), []);
  const [picked, pick] = useState(0);
  if (!ledger)
    return html`<${Dialog} title="Your dice">${error ? html`<${Callout} tone="bad" role="alert">${error}<//>` : html`<p role="status">Gathering the dice…</p>`}<//>`;
  const faces = facesOf(ledger, seat);
  const sizes = [...faces.keys()].sort((a, b) => Number(b === 20) - Number(a === 20) || a - b);
  const sides = picked || sizes[0];
  const seals = /** @type {Seal[]} */ (view.seals);
  return html`<${Dialog} title="Your dice">
    ${sizes.length > 1 && html`<${Segments} label="Die" options=${sizes.map((size) => ({ value: size, label: `d${size}` }))} value=${sides} onChange=${pick} />`}
    ${sides ? html`<${Histogram} sides=${sides} faces=${faces.get(sides)} />` : html`<${Empty} icon="die">Ritualist has rolled nothing for you yet.<//>`}
    <${Fold} summary="Check that they are fair">
      <p>The server seals its dice before it throws them. Note a seal now. Later, save the rolls and give them and the seal to Ritualist’s <code>verify</code> command.</p>
      <${Facts} facts=${{
        ...Object.fromEntries(
          seals.map(({ first, last, fingerprint }) => [
            `Throws ${first} to ${last}`,
            html`<code class="seal">${fingerprint}</code>`,
          ]),
        ),
        "Thrown so far": String(ledger.made.length),
      }} />
      <button class="small start" onClick=${() => save(`${view.session.name} rolls`, "json", JSON.stringify(ledger))}>Save the rolls</button>
    <//>
  <//>`;
}

/** Bars of how often each face came up, with a mark on each for a fair die. @param {{ sides: number, faces: number[] }} props */
function Histogram({ sides, faces }) {
  const width = Math.ceil(sides / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(sides / width) }, (_, i) => {
    const [low, high] = [i * width + 1, Math.min(sides, (i + 1) * width)];
    const seen = faces.filter((face) => face >= low && face <= high).length;
    return {
      high,
      name: low === high ? `${low}` : `${low} to ${high}`,
      seen,
      fair: (faces.length * (high - low + 1)) / sides,
    };
  });
  const tallest = Math.max(...bars.flatMap(({ seen, fair }) => [seen, fair]));
  const mean = faces.reduce((sum, face) => sum + face, 0) / faces.length;
  const fairMean = (sides + 1) / 2;
  // Two standard errors hold about 95% of a fair die's averages.
  const reach = 2 * Math.sqrt((sides ** 2 - 1) / 12 / faces.length);
  const range = `${Math.max(1, fairMean - reach).toFixed(1)} and ${Math.min(sides, fairMean + reach).toFixed(1)}`;
  const height = (/** @type {number} */ times) => ({ height: `${(100 * times) / tallest}%` });
  return html`<figure class="histogram stack">
    <div class="bars" role="img" aria-label=${bars.map(({ name, seen }) => `${name}: ${count(seen, "time")}`).join(", ")}>
      ${bars.map(({ high, name, seen, fair }) => html`<span title="${name}: ${count(seen, "time")}"><span class="column"><span class="seen" style=${height(seen)} /><span class="fair" style=${height(fair)} /></span><small>${high % 5 === 0 || high === 1 || bars.length <= 12 ? high : ""}</small></span>`)}
    </div>
    <figcaption>
      Your ${count(faces.length, `d${sides}`)} ${faces.length === 1 ? "shows" : "average"} <strong>${mean.toFixed(1)}</strong>.
      ${" "}Over as many rolls, a fair die averages between ${range} about 19 times in 20. The dashed line is its share of each face.
    </figcaption>
  </figure>`;
}
