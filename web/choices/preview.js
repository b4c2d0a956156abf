import { useEffect, useState } from "preact/hooks";
import { useTable } from "../table/context.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

const TYPING_PAUSE_MS = 150;

/**
 * What a command would do, kept up to date as it and the game change.
 * @param {Command | undefined} command @returns {Preview | undefined}
 */
export function usePreview(command) {
  const { client, seq } = useTable();
  const [preview, setPreview] = useState(/** @type {Preview | undefined} */ (undefined));
  useEffect(() => {
    if (!command) return setPreview(undefined);
    let wanted = true;
    const ask = async () => {
      const answer = await client.preview(command).catch(({ code, message }) => ({ refusal: { code, message } }));
      if (wanted) setPreview(answer);
    };
    const asking = setTimeout(ask, preview ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(asking);
    };
  }, [JSON.stringify(command), seq]);
  return preview;
}

/**
 * What a command needs, and what is lacking.
 * @param {{ checklist?: Requirement[], onFix: (fix: Choice) => void }} props
 */
export function Checklist({ checklist = [], onFix }) {
  const { gm } = useTable();
  const line = (/** @type {Requirement} */ { text, met, fixes = [] }) => html`<li class=${met ? "met" : "unmet"}>
    <${Icon} name=${met ? "check" : "warn"} />
    <div class="stack tight">
      <p><span class="unseen">${met ? "Ready: " : "Lacking: "}</span>${text}</p>
      ${
        gm &&
        !met &&
        fixes.length > 0 &&
        html`<div class="buttons">
          ${fixes.map(
            (fix) => html`<button type="button" class="small" onClick=${() => onFix(fix)}>
              ${fix.label}
            </button>`,
          )}
        </div>`
      }
    </div>
  </li>`;
  return (
    checklist.length > 0 &&
    html`<ul class="checklist" aria-label="Checklist" aria-live="polite">${checklist.map(line)}</ul>`
  );
}
