import { Circle, Readable } from "../../circle/circle.js";
import { useTable } from "../../table/context.js";
import { html } from "../../ui/html.js";
import { game, justEnded, underWay } from "../parts.js";
import { figuresOf } from "./figures.js";
import { calm, encounterScene, ritualScene, spellScene } from "./scenes.js";

/** One circle for all that happens. Its ring is a ritual's checks, an open spell's points, or a round's turns. */
export function Stage() {
  const table = useTable();
  const { encounter } = game(table.view);
  const ritual = underWay(table.view) ?? justEnded(table);
  const { steps, name, line, over, title, under, mood, fill, onRead } =
    (ritual && ritualScene(table, ritual)) ??
    spellScene(table) ??
    (encounter ? encounterScene(table, encounter) : calm(table));
  const words = html`<span class="eyebrow">${over}</span> <strong>${title}</strong> <small>${under}</small>`;
  const heart = `heart-words ${mood ?? ""}`;
  return html`<div class="second"><${Circle} steps=${steps} figures=${figuresOf(table)}
    caption=${name && html`<strong>${name}</strong> <small>${line}</small>`}>
    ${
      fill !== undefined &&
      html`<span class="well ${fill >= 1 ? "brimming" : ""}"><span
      style=${{ translate: `0 ${Math.max(0, 1 - fill) * 100}%` }} /></span>`
    }
    ${
      onRead
        ? html`<${Readable} class=${heart} onClick=${onRead}>${words}<//>`
        : html`<span class=${heart}>
      ${words}</span>`
    }
  <//></div>`;
}
