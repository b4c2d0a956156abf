import { takenBack } from "../log/history.js";
import { titled } from "../ui/words.js";

/** @param {View} view */
export const game = (view) => /** @type {Shadowdark.Parts} */ (view);

/** @param {Character} character */
export const sheetOf = (character) => /** @type {Shadowdark.Sheet} */ (character);

/**
 * Our spells and the GM's, by tier and then by name.
 * @param {View} view
 */
export const library = (view) =>
  Object.values({ ...game(view)["library/starters"], ...game(view)["library/added"] }).sort(
    (a, b) => a.tier - b.tier || a.name.localeCompare(b.name),
  );

/** @param {Shadowdark.Spell} spell */
export const titleOf = ({ name, source = "known" }) => (source === "known" ? name : `${titled(source)} of ${name}`);

/** @param {Shadowdark.Spell} spell */
export const briefly = ({ tier, range, duration }) => `Tier ${tier} · ${range} · ${duration}`;

/**
 * The lines of the last spellcasting check, and of what came of it.
 * @param {Line[]} log
 */
export function lastCheck(log) {
  const recent = log.slice(-60);
  const gone = takenBack(recent);
  const check = recent.findLast((line) => ["checkRolled", "checkRuled"].includes(line.type) && !gone(line));
  return check && { check, after: recent.filter(({ seq }) => seq === check.seq) };
}
