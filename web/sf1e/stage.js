import { Circle, Readable } from "../circle/circle.js";
import { useTable } from "../table/context.js";
import { awaited } from "../table/waiting.js";
import { html } from "../ui/html.js";
import { count, listed, signed } from "../ui/words.js";
import { game, sheetOf } from "./parts.js";
import { openScript, stepStates } from "./script.js";
import { metersOf } from "./sheet.js";

/** @typedef {import("../circle/circle.js").Figure} Figure */

/**
 * @param {Sf1e.Sheet} sheet
 * @param {Sf1e.Parts} parts
 * @param {string[]} due
 * @returns {Figure["status"]}
 */
function statusOf({ id, hp }, { ritual, circle }, due) {
  if (hp.current === 0) return { text: "Down", icon: "cross", tone: "out" };
  if (ritual?.status !== "casting") return undefined;
  if (!circle?.present.includes(id)) return { text: "Outside", icon: "away", tone: "out" };
  if (due.includes(id)) return { text: "Deciding", icon: "dots", tone: "due" };
  if (ritual.acted?.includes(id)) return { text: "Acted", icon: "check", tone: "done" };
  return { text: ritual.passed?.includes(id) ? "Passed" : "Ready", icon: "pause", tone: "idle" };
}

/** The heart of the circle has room for little more than one name. @param {string} name */
const firstWord = (name) => name.split(" ")[0];

/** The ritual as a circle, with the whole party about it and the leader first. */
export function Stage() {
  const table = useTable();
  const { view, characters } = table;
  const { ritual, script, circle } = game(view);
  const figures = characters.map(sheetOf).map((sheet) => ({
    id: sheet.id,
    name: sheet.name,
    leads: sheet.id === circle?.leader,
    meters: metersOf(sheet).slice(0, 2),
    conditions: (sheet.conditions ?? []).map(({ name }) => name),
    status: statusOf(sheet, game(view), awaited(view)),
  }));
  const outside = (/** @type {Figure} */ { id }) => Number(!circle?.present.includes(id));
  figures.sort((a, b) => Number(b.leads) - Number(a.leads) || outside(a) - outside(b));
  if (!ritual || !script) {
    return html`<${Circle} steps=${[]} figures=${figures}>
      <span class="heart-words"><strong>The circle waits</strong><small>No ritual has begun</small></span>
    <//>`;
  }
  const { over, title, under } = heartOf(table, ritual, script);
  return html`<${Circle} steps=${stepStates(script, ritual)} figures=${figures}
    caption=${html`<strong>${script.name}</strong> <small>Level ${script.level} · Round ${ritual.round}</small>`}>
    <${Readable} class="heart-words ${ritual.status} ${ritual.phase}" onClick=${openScript}>
      <span class="eyebrow">${over}</span> <strong>${title}</strong> <small>${under}</small>
      ${
        ritual.status === "casting" &&
        ritual.phase === "open" &&
        Boolean(ritual.harmony) &&
        html` <span class="boon">
          ${signed(ritual.harmony ?? 0)} harmony
        </span>`
      }
    <//>
  <//>`;
}

/**
 * The words at the heart of the circle.
 * @param {Table} table
 * @param {Sf1e.Casting} ritual
 * @param {Sf1e.Script} script
 */
function heartOf({ nameOf, view }, ritual, script) {
  const step = script.steps[ritual.step - 1];
  const over = `Step ${ritual.step} of ${script.steps.length}`;
  if (ritual.status === "complete")
    return { over: "The ritual is", title: "Complete", under: `in ${count(ritual.round, "round")}` };
  if (ritual.status === "failed") return { over: "The ritual has", title: "Failed", under: `at ${step.title}` };
  if (ritual.phase === "salvage")
    return {
      over,
      title: `${firstWord(nameOf(game(view).circle?.leader ?? ""))} falters`,
      under: "Who will salvage it?",
    };
  if (ritual.ruling) return { over, title: "The GM decides", under: ritual.ruling.what };
  if (ritual.harm) {
    const { victim, damage, damageType, conditions, note } = ritual.harm;
    const harms = [
      damage > 0 ? `${damage} ${damageType ?? "damage"}` : "",
      ...conditions.map(({ name }) => name),
      note ?? "",
    ];
    return { over, title: `${firstWord(nameOf(victim))} is harmed`, under: listed(harms.filter(Boolean)) };
  }
  return { over, title: step.title, under: step.asks };
}
