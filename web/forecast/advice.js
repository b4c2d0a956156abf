import { useState } from "preact/hooks";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { useAsked } from "./asking.js";

/**
 * Advice for a character. Once it is asked for, it keeps up with the game until it is put away.
 * @param {string | undefined} actor
 */
export function useAdvice(actor) {
  const { view, system } = useTable();
  const [wanted, setWanted] = useState(false);
  const offered = Boolean(actor && system.advises?.(view));
  const { value, error, stale } = useAsked("advice", offered && wanted ? { character: actor } : undefined);
  const advice = stale ? undefined : /** @type {Advice | undefined} */ (value);
  const best = advice?.choice;
  return {
    offered,
    wanted,
    toggle: () => setWanted(!wanted),
    why: advice?.why ?? (stale ? undefined : error) ?? "Weighing it up…",
    /** @param {Choice | Barred} offer */
    marks: (offer) => "command" in offer && offer.command.action === best?.command.action && offer.label === best.label,
  };
}

/** @param {ReturnType<typeof useAdvice>} advice */
export const AdviceLine = ({ offered, wanted, toggle, why }) =>
  offered &&
  html`<div class="advice">
    <button type="button" class="small" aria-pressed=${wanted} onClick=${toggle}>
      <${Icon} name="spark" /> What should I do?
    </button>
    <p aria-live="polite">${wanted && why}</p>
  </div>`;
