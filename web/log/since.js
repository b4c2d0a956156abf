import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../app/seats.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { count } from "../ui/words.js";
import { LineList } from "./line.js";

/** A glance at another tab is not an absence. */
const AWAY_MS = 60_000;
const MOST_SHOWN = 200;

function useVisible() {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const look = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return visible;
}

/** Offers what happened while this seat was closed, hidden or cut off. */
export function SinceYouLeft() {
  const table = useTable();
  const { log, seq, status, skew, session, seat, token, me, unanswered } = table;
  const watching = useVisible() && status === "live";
  const [missed, setMissed] = useState(/** @type {Line[]} */ ([]));
  const arriving = useRef(true);

  useEffect(() => {
    if (!watching) return;
    const seen = recall(table)?.seen ?? seq;
    const lines = log.filter((line) => line.seq > seen);
    if (lines.length > 0 && (arriving.current || lines[0].at < Date.now() + skew - AWAY_MS)) setMissed(lines);
    arriving.current = false;
  }, [watching]);

  useEffect(() => {
    if (watching && me) remember({ token, session, seat, seen: seq });
  }, [watching, seq]);

  useEffect(() => {
    if (unanswered.length > 0) setMissed([]);
  }, [unanswered]);

  const read = () => {
    setMissed([]);
    openDialog(html`<${Dialog} title="Since you left">
      <div tabindex="0" role="group" aria-label="What you missed">
        <${LineList} lines=${missed.slice(-MOST_SHOWN)} />
      </div>
    <//>`);
  };
  return (
    missed.length > 0 &&
    html`<div class="since">
      <button class="quiet" onClick=${read}><strong>Since you left</strong> ${count(missed.length, "new line")}</button>
      <${IconButton} icon="cross" label="Dismiss" onClick=${() => setMissed([])} />
    </div>`
  );
}
