import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { attempt } from "../ui/notice.js";
import { Empty } from "../ui/parts.js";
import { Composer } from "./composer.js";
import { LineList } from "./line.js";

/** However long the log is, only this many lines are drawn. Scrolling slides them along it. */
const DRAWN = 150;
const SLIDE = 50;
const NEAR_PX = 200;

export function LogPanel() {
  const { log, from, client, me } = useTable();
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const fetching = useRef(false);
  /** The last line drawn, while the reader has scrolled back. */
  const [until, setUntil] = useState(/** @type {Line | undefined} */ (undefined));
  const end = (until && log.lastIndexOf(until) + 1) || log.length;
  const start = Math.max(0, end - DRAWN);

  // Whatever is drawn or dropped, the line at the top of the view stays where it is.
  const box = scroller.current;
  const anchor = box && [...box.querySelectorAll("li")].find((line) => line.offsetTop >= box.scrollTop);
  const offset = box && anchor ? anchor.offsetTop - box.scrollTop : 0;
  useLayoutEffect(() => {
    const now = scroller.current;
    if (now) now.scrollTop = until && anchor?.isConnected ? anchor.offsetTop - offset : now.scrollHeight;
  }, [log, until]);

  const earlier = async () => {
    if (fetching.current) return;
    fetching.current = true;
    if (start === 0) await attempt(client.history());
    fetching.current = false;
    const longer = client.state.log;
    const slid = longer.lastIndexOf(log[end - 1]) + 1 - Math.max(0, SLIDE - (DRAWN - (end - start)));
    setUntil(longer[Math.min(longer.length, Math.max(DRAWN, slid)) - 1]);
  };
  const scrolled = (
    /** @type {{ currentTarget: HTMLElement }} */ { currentTarget: { scrollTop, scrollHeight, clientHeight } },
  ) => {
    const below = scrollHeight - scrollTop - clientHeight;
    if (below < NEAR_PX && end < log.length) setUntil(log[Math.min(log.length, end + SLIDE) - 1]);
    else if (below < 8) setUntil(undefined);
    else if (scrollTop < NEAR_PX && (start > 0 || from > 1)) earlier();
    else setUntil(log[end - 1]);
  };

  return html`
    ${me && html`<${Composer} onSent=${() => setUntil(undefined)} />`}
    <div class="log-frame">
      <div class="log" ref=${scroller} onScroll=${scrolled} tabindex="0" role="group" aria-label="What has happened">
        ${(start > 0 || from > 1) && html`<button class="small" onClick=${earlier}>Earlier</button>`}
        ${log.length === 0 && html`<${Empty} icon="log">Every roll and every word will be written here.<//>`}
        <${LineList} lines=${log.slice(start, end)} />
      </div>
      ${
        until &&
        html`<button class="small primary to-latest" onClick=${() => setUntil(undefined)}>
          Back to the latest
        </button>`
      }
    </div>`;
}
