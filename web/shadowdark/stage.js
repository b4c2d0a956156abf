import { Circle } from "../circle/circle.js";
import { useTable } from "../table/context.js";
import { awaited } from "../table/waiting.js";
import { html } from "../ui/html.js";
import { game, lastCheck, sheetOf } from "./parts.js";
import { metersOf } from "./sheet.js";

/** What a check came to, by the first of these lines that followed it. */
const RESULTS = [
  { type: "mishapRolled", words: "Mishap!", tone: "failed" },
  { type: "spellTookEffect", words: "It takes effect", tone: "" },
  { type: "focusHeld", words: "The focus holds", tone: "" },
  { type: "spellLocked", words: "The spell is lost", tone: "failed" },
  { type: "spellEnded", words: "The focus breaks", tone: "failed" },
];
const FIZZLE = { words: "Nothing happens", tone: "failed" };

/**
 * @param {View} view
 * @param {Shadowdark.Sheet} sheet
 * @returns {import("../circle/circle.js").Figure["status"]}
 */
function statusOf(view, { id, hp }) {
  const { round, magic } = game(view);
  const focus = magic.castings.find((casting) => casting.caster === id && casting.focus);
  if (hp.current === 0) return { text: "Down", icon: "cross", tone: "out" };
  if (awaited(view).includes(id)) return { text: focus?.checksDue ? "Focus?" : "Deciding", icon: "dots", tone: "due" };
  if (focus) return { text: "Focused", icon: "circle", tone: "done" };
  if (round.acted.includes(id)) return { text: "Acted", icon: "check", tone: "done" };
  return { text: "Ready", icon: "pause", tone: "idle" };
}

/** The party about the last spell that anyone tried. */
export function Stage() {
  const { view, characters, log, nameOf } = useTable();
  const { number } = game(view).round;
  const figures = characters.map(sheetOf).map((sheet) => ({
    id: sheet.id,
    name: sheet.name,
    meters: metersOf(sheet),
    conditions: sheet.conditions.map(({ name }) => name),
    status: statusOf(view, sheet),
  }));
  const last = lastCheck(log);
  const { words, tone } = RESULTS.find(({ type }) => last?.after.some((line) => line.type === type)) ?? FIZZLE;
  const caption = number
    ? html`<strong>Round ${number}</strong> <small>One spell each</small>`
    : html`<strong>In the dark</strong> <small>Cast when you like</small>`;
  return html`<${Circle} steps=${[]} figures=${figures} caption=${caption}>
    ${
      last
        ? html`<span class="heart-words ${tone}">
            <span class="eyebrow">${nameOf(last.check.actor ?? "")}</span>
            <strong>${last.check.spell}</strong> <small>${words}</small>
          </span>`
        : html`<span class="heart-words"><strong>The torch burns</strong> <small>No spell yet</small></span>`
    }
  <//>`;
}
