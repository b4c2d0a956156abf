import { useEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../app/preferences.js";
import { html } from "../ui/html.js";
import { notify } from "../ui/notice.js";
import { useTable } from "./context.js";
import { isMyMove, waitingWords } from "./waiting.js";

/** @type {AudioContext | undefined} */
let audio;

function call() {
  const { sound, vibrate } = preferences.get();
  if (vibrate) navigator.vibrate?.([80, 60, 80]);
  if (!sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [delay, frequency] of [
    [0, 660],
    [0.14, 990],
  ]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

// A phone lets a page make sound only if it first does so during a tap.
addEventListener("click", () => {
  if (!preferences.get().sound) return;
  audio ??= new AudioContext();
  audio.resume();
});

/** Reaches someone who is not looking: the tab's title, a chime, a buzz, and words for a screen reader. */
export function Attention() {
  const table = useTable();
  const { view, log, seq, seat } = table;
  const mine = isMyMove(table);
  const prompt = mine ? `Your move. ${waitingWords(table)}` : "";
  const window = view.choices?.find(({ command }) => command.window)?.command.window;
  const told = useRef(seq);
  const [news, setNews] = useState(/** @type {Line[]} */ ([]));

  useEffect(() => {
    document.title = `${mine ? "● Your move · " : ""}${view.session.name} · Ritualist`;
    return () => {
      document.title = "Ritualist";
    };
  }, [mine, view.session.name]);

  useEffect(() => {
    if (mine) call();
  }, [mine, window]);

  useEffect(() => {
    const fresh = log.slice(-12).filter((line) => line.seq > told.current);
    told.current = seq;
    if (fresh.length > 0) setNews((before) => [...before, ...fresh].slice(-12));
    const forMe = fresh.findLast((line) => line.seat !== seat && [line.to].flat().includes(seat));
    if (forMe) {
      notify(forMe.text);
      call();
    }
  }, [seq]);

  return html`<div class="unseen">
    <div aria-live="polite" id="news">${news.map((line) => html`<p key=${line}>${line.text}</p>`)}</div>
    <div aria-live="polite" id="prompt">${prompt && html`<p key="${window} ${view.roll?.purpose}">${prompt}</p>`}</div>
  </div>`;
}
