import { count, titled } from "../../ui/words.js";
import { DEGREES } from "../names.js";

/** @typedef {import("../../circle/steps.js").Step} Step */

/**
 * Such as "Arcana, DC 22".
 * @param {Second.Check} check
 * @param {string} [skill] the one that was picked
 */
export const asked = ({ asks, dc }, skill) =>
  `${skill ? titled(skill) : asks.replace(/^any/, "Any")}${dc === undefined ? "" : `, DC ${dc}`}`;

/** @param {Second.Degree} degree */
const passed = (degree) => /success/i.test(degree);

/**
 * A ritual's days, its secondary checks and its primary check, and how far they have come if it has begun.
 * @param {Table} table
 * @param {Second.Script} script
 * @param {Second.Ritual} [ritual]
 * @returns {Step[]}
 */
export function stepsOf({ nameOf }, script, ritual) {
  const due = (/** @type {string} */ phase) => (ritual?.phase === phase ? "current" : "ahead");
  const words = (/** @type {unknown[]} */ ...all) => all.filter(Boolean).join(" · ");
  const day = ritual?.day ?? 0;
  /** @type {Step} */
  const days = {
    rule: "spendDay",
    title: `${count(script.days, "day")} of casting`,
    words: ritual ? `${day} of ${script.days} done` : "Every caster attends each day",
    state: day >= script.days ? "done" : due("days"),
  };
  /** @type {Step[]} */
  const secondary = script.secondary.map((check, index) => {
    const { taker, skill, outcome, waived } = ritual?.checks[index] ?? {};
    return {
      rule: "secondaryCheck",
      title: asked(check, outcome && skill),
      tag: waived ? "Waived" : outcome && DEGREES[outcome],
      words: words(
        "Secondary check",
        !waived && taker && `${nameOf(taker)}${outcome ? "" : " is suggested"}`,
        check.note,
      ),
      state: waived ? "done" : outcome ? (passed(outcome) ? "done" : "missed") : due("secondary"),
    };
  });
  const degree = ritual?.outcome?.degree;
  /** @type {Step} */
  const primary = {
    rule: "primaryCheck",
    title: asked(script.primary),
    tag: degree && DEGREES[degree],
    words: words("Primary check", ritual && nameOf(ritual.primary), script.primary.note),
    state: ritual?.outcome ? (ritual.status === "complete" ? "done" : "failed") : due("primary"),
  };
  return [...(script.days > 1 ? [days] : []), ...secondary, primary];
}
