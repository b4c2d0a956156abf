import { useEffect, useMemo, useState } from "preact/hooks";
import { Die, Told } from "../log/die.js";
import { TableContext, tableOf, useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Callout } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";

const FRAME_MS = 1800;

/** Replays the ritual that ended in a change, or else the last one. @param {number} [seq] */
export const openReplay = (seq) => openDialog(html`<${Replay} before=${seq && seq + 1} />`);

/** @param {{ before?: number }} props */
function Replay({ before }) {
  const { client } = useTable();
  const { value: frames, error } = useLoaded(() => client.replay(before), []);
  const trouble = error ?? (frames?.length === 0 && "There is no finished ritual to replay.");
  return html`<${Dialog} title="Replay" wide>
    ${trouble ? html`<${Callout} tone="bad" role="alert">${trouble}<//>` : frames ? html`<${Player} frames=${frames} />` : html`<p role="status">Finding the ritual…</p>`}
  <//>`;
}

/** The game's own stage, shown each frame's view in place of the live one. @param {{ frames: Frame[] }} props */
function Player({ frames }) {
  const table = useTable();
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = frames.length - 1;
  useEffect(() => {
    if (at === last) setPlaying(false);
    const timer = playing && at < last ? setTimeout(() => setAt(at + 1), FRAME_MS) : 0;
    return () => clearTimeout(timer);
  }, [at, playing]);
  const view = useMemo(() => {
    const { session } = table.view;
    const parts = Object.assign(
      { session, choices: [], barred: [] },
      ...frames.slice(0, at + 1).map(({ view }) => view),
    );
    return /** @type {View} */ (Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== null)));
  }, [at]);
  const log = frames.slice(0, at + 1).flatMap(({ events }) => events);
  const play = () => {
    if (at === last) setAt(0);
    setPlaying(!playing);
  };
  return html`<div class="replay">
    <${TableContext.Provider} value=${{ ...tableOf({ ...table, view, screen: true }), log }}><${table.system.Stage} /><//>
    <div class="replay-controls">
      <input type="range" min="0" max=${last} value=${at} aria-label="Move" aria-valuetext="Move ${at + 1} of ${frames.length}"
        onInput=${(/** @type {Event} */ event) => setAt(/** @type {HTMLInputElement} */ (event.currentTarget).valueAsNumber)} />
      <button class="small" onClick=${() => setAt(Math.max(0, at - 1))}>Back</button>
      <button class="small primary" onClick=${play}>${playing ? "Pause" : "Play"}</button>
      <button class="small" onClick=${() => setAt(Math.min(last, at + 1))}>Next</button>
    </div>
    <ol class="lines" aria-live="polite">
      ${frames[at].events.map((line) => html`<li key=${line} class="line">${line.roll && html`<${Die} roll=${line.roll} />`}<div class="line-body"><${Told} line=${line} /></div></li>`)}
    </ol>
  </div>`;
}
