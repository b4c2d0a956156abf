import { Component } from "preact";
import { useMemo } from "preact/hooks";
import { askFirst } from "../forms/form.js";
import { openReplay } from "../story/replay.js";
import { useTable } from "../table/context.js";
import { classes, html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { attempt } from "../ui/notice.js";
import { moment } from "../ui/words.js";
import { Die, Told } from "./die.js";
import { takenBack } from "./history.js";

const VIA = { bot: "", standingOrder: "standing order", timer: "timer" };

/** @param {{ lines: Line[] }} props */
export function LineList({ lines }) {
  const { log, gm, me, seats, client, screen, system } = useTable();
  const [gone, revealed] = useMemo(() => [takenBack(log), new Set(log.map((line) => line.reveals))], [log]);
  const seatName = (/** @type {unknown} */ id) => seats.find((seat) => seat.id === id)?.name;
  const lastOfChange = new Map(lines.map((line) => [line.seq, line]));
  const rows = lines.map((line) => {
    const last = lastOfChange.get(line.seq) === line;
    const hidden = Boolean(line.secret) && !revealed.has(line.seq);
    return html`<${Row} key=${line} line=${line} client=${client} stress=${system.stresses[line.deed ?? line.type]}
      gone=${gone(line)} hidden=${hidden}
      speaker=${line.said && seatName(line.seat)} hearer=${seatName(line.to)}
      replays=${!screen && line.replayable} rewinds=${gm && last}
      reveals=${me && !screen && hidden && line.roll && (gm || line.seat === me.id)} />`;
  });
  return html`<ol class="lines">${rows}</ol>`;
}

/**
 * @typedef {object} RowProps
 * @property {Line} line
 * @property {import("../client.js").Client} client
 * @property {string} [stress]
 * @property {boolean} gone
 * @property {boolean} hidden
 * @property {string} [speaker]
 * @property {string} [hearer]
 * @property {boolean} [rewinds]
 * @property {boolean} [reveals]
 * @property {boolean} [replays]
 */

/**
 * A class, so that an update draws only the lines that it changed.
 * @extends {Component<RowProps>}
 */
class Row extends Component {
  /** @param {RowProps} next */
  shouldComponentUpdate(next) {
    return Object.entries(next).some(([name, value]) => value !== this.props[/** @type {keyof RowProps} */ (name)]);
  }

  render() {
    const { line, client, stress, gone, hidden, speaker, hearer, rewinds, reveals, replays } = this.props;
    const whisper = line.type === "said" && line.to && `whisper to ${hearer ?? "someone gone"}`;
    const tags = [
      gone && "taken back",
      hidden && line.roll && "secret",
      line.via && (line.roll || line.via === "timer") && VIA[line.via],
      speaker && whisper,
      line.type === "noted" && "private note",
    ];
    const shown = line.events?.filter(({ roll }) => roll);
    const rewind = () =>
      askFirst(
        "Rewind to here",
        `Everything in the game after this line is taken back: “${line.text}” Talk stays, and no die is reused.`,
        () => client.submit({ action: "rewind", toSeq: line.seq }),
      );
    const aside = line.table && !line.roll && !speaker;
    const looks = classes("line", stress, gone && "gone", aside && "aside", speaker && "talk");
    const words = shown ? "A secret roll is revealed." : html`<${Told} line=${line} />`;
    return html`<li class=${looks} title=${moment(line.at)}>
      ${line.roll && html`<${Die} roll=${line.roll} />`}
      <div class="line-body">
        ${speaker ? html`<strong>${speaker}</strong> ${line.said}` : words}
        ${tags.filter(Boolean).map((tag) => html` <span class="tag">${tag}</span>`)}
        ${shown?.map((one) => html`<p class="shown"><${Told} line=${one} /></p>`)}
      </div>
      ${
        reveals &&
        html`<button class="small"
          onClick=${() => attempt(client.submit({ action: "reveal", seq: line.seq }))}>
          Reveal
        </button>`
      }
      ${replays && html`<button class="small" onClick=${() => openReplay(line.seq)}>Replay</button>`}
      ${rewinds && html`<${IconButton} icon="undo" label="Rewind to here" onClick=${rewind} />`}
    </li>`;
  }
}
