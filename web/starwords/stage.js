import { Circle } from "../circle/circle.js";
import { useTable } from "../table/context.js";
import { awaited } from "../table/waiting.js";
import { html } from "../ui/html.js";
import { titled } from "../ui/words.js";
import { game, sheetOf, wordsOf } from "./parts.js";
import { Roller } from "./roller.js";
import { metersOf } from "./sheet.js";

/**
 * @param {View} view
 * @param {string} id
 * @returns {import("../circle/circle.js").Figure["status"]}
 */
function statusOf(view, id) {
  const { casts, acted } = game(view).moment;
  if (awaited(view).includes(id)) return { text: "Deciding", icon: "dots", tone: "due" };
  if (casts.some(({ caster }) => caster === id)) return { text: "Casting", icon: "spark", tone: "done" };
  return { text: acted.includes(id) ? "Acted" : "Ready", icon: acted.includes(id) ? "check" : "pause", tone: "idle" };
}

/** The party about the spell roller. */
export function Stage() {
  const { view, characters } = useTable();
  const { moment, roller } = game(view);
  const figures = characters.map(sheetOf).map((sheet) => ({
    id: sheet.id,
    name: sheet.name,
    meters: metersOf(sheet),
    conditions: sheet.conditions.map(({ name }) => name),
    status: statusOf(view, sheet.id),
  }));
  const sources = roller?.words.map(({ source }) => wordsOf(view, source).name).join(" · ");
  return html`<${Circle} steps=${[]} figures=${figures}
    caption=${html`<strong>${titled(moment.measure)} ${moment.number}</strong> <small>${sources || "Under the stars"}</small>`}>
    <${Roller} key=${roller?.number} draw=${roller} />
  <//>`;
}
