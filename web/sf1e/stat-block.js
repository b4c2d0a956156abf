import { html } from "../ui/html.js";
import { Facts } from "../ui/parts.js";
import { count, duration, listed, titled } from "../ui/words.js";
import { bandsOf } from "./bands.js";
import { levels } from "./parts.js";
import { Steps } from "./script.js";

/** @param {string} action */
export const actionTitle = (action) => titled(action).replace(" The ", " the ");

/** @param {Sf1e.Step} step @returns {Sf1e.ScriptStep} */
function inWords({ action, custom, checks, cost, names, damage, damageType, conditions, note, onMiss }) {
  const worth = cost?.credits ? ` worth ${count(cost.credits, "credit")}` : "";
  const asks = [
    listed(checks.map(titled), "disjunction"),
    cost?.resolve && `${cost.resolve} Resolve`,
    cost?.items ? `${cost.offering ?? "items"}${worth}` : cost?.offering,
    names,
  ];
  const risks = [
    damage && `${damageType ?? ""} damage`.trim(),
    ...conditions.map(({ name, seconds }) => (seconds ? `${name} for ${duration(seconds)}` : name)),
    note,
    checks.length > 0 && onMiss !== "continue" && onMiss,
  ];
  const title = custom?.name ?? actionTitle(action);
  return {
    action,
    title,
    checks,
    leaderOnly: custom?.leaderOnly,
    asks: asks.filter(Boolean).join(", "),
    risks: risks.filter(Boolean).join(", "),
  };
}

/** @param {Sf1e.Ritual["assistants"]} assistants */
function assistantsInWords({ least, most, perLevel }) {
  if (most === 0) return "None";
  const limits = [least > 0 && `at least ${least}`, most && `up to ${most}${perLevel ? " per level" : ""}`];
  return titled(limits.filter(Boolean).join(", ") || "any");
}

/**
 * A ritual at all its levels.
 * @param {{ ritual: Sf1e.Ritual }} props
 */
export function StatBlock({ ritual }) {
  const facts = {
    Assistants: assistantsInWords(ritual.assistants),
    "Each round": duration(ritual.roundSeconds),
    Lasts: ritual.lastsSeconds && duration(ritual.lastsSeconds),
    Source: ritual.source,
  };
  const part = (/** @type {string} */ title, /** @type {Sf1e.Step[]} */ steps) =>
    steps.length > 0 && html`<div><h3 class="eyebrow">${title}</h3><${Steps} steps=${steps.map(inWords)} /></div>`;
  return html`
    ${ritual.description && html`<p class="prose">${ritual.description}</p>`}
    ${bandsOf(ritual.scripts).map(({ from, to, variant, steps }) => part(`${levels(from, to)}${variant ? `, ${variant}` : ""}`, steps))}
    ${part(
      "Optional steps",
      ritual.optionalSteps.map(({ step }) => step),
    )}
    <${Facts} facts=${facts} />`;
}
