import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AdviceLine, useAdvice } from "../forecast/advice.js";
import { CharacterOffers } from "../party/add-character.js";
import { Orders } from "../party/orders.js";
import { useTable } from "../table/context.js";
import { awaited } from "../table/waiting.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Fold, Section } from "../ui/parts.js";
import { choose } from "./choose.js";
import { Hurry } from "./hurry.js";
import { actionOf, actorOf, barredIn, MoveButton } from "./move-button.js";
import { RollEntry } from "./roll-entry.js";

/** The table's own choices, which have places of their own. */
const PLACED = ["moveOn", "rollForMe", "cancelRoll", "goAhead", "decline"];
const PROPOSAL = [
  { action: "goAhead", label: "Go ahead", idle: "It can no longer be done." },
  { action: "decline", label: "Not now", idle: "" },
];

/** The choices of one character at a time. A tap picks which. A spotlight comes before that, until the next tap. */
export function Moves() {
  const table = useTable();
  const { view, me, gm, system, characters, controls } = table;
  const [picks, setPicks] = useState({ lit: "", unlit: "" });
  const [secret, setSecret] = useState(false);
  const region = useKeptFocus();

  const spotlight = system.spotlight(view) ?? "";
  const light = spotlight ? "lit" : "unlit";
  const picked = picks[light];
  const pick = (/** @type {string} */ id) => setPicks({ ...picks, [light]: id });
  const own = me?.characters ?? [];
  const rank = (/** @type {string} */ id) => (own.includes(id) ? 0 : 2) + (id === spotlight ? 0 : 1);
  const actors = [...new Set([...own, ...characters.map(({ id }) => id).filter(controls)])];
  const actor = actors.includes(picked) ? picked : actors.toSorted((a, b) => rank(a) - rank(b)).at(0);
  useLayoutEffect(() => setPicks((last) => ({ ...last, lit: "" })), [spotlight]);
  const advice = useAdvice(actor);
  const offers = [...(view.choices ?? []), ...barredIn(view)].filter((offer) =>
    [actor, undefined].includes(actorOf(offer)),
  );
  const take = (/** @type {Choice} */ choice) =>
    choose(
      table,
      secret && !PLACED.includes(choice.command.action)
        ? { ...choice, command: { ...choice.command, secret } }
        : choice,
    );

  /** @type {Slot[]} */
  const slots = view.proposal && view.proposal.leader === actor ? PROPOSAL : system.slots(table, actor);
  const placed = slots.map(
    ({ action, label, idle }) =>
      offers.find((offer) => actionOf(offer) === action) ?? { action, actor, label, reason: idle },
  );
  const more = offers.filter(
    (offer) => !placed.includes(offer) && ![...PLACED, ...system.ownActions].includes(actionOf(offer)),
  );
  const shown = (/** @type {number} */ index) => {
    const [{ action, label, summary, stakes, always }, offer] = [slots[index], placed[index]];
    if ("command" in offer) return { stakes, ...offer, ...(summary && { label, detail: summary }) };
    return always ? { command: { action }, label, detail: summary } : { ...offer, ...(summary && { label }) };
  };
  const large = slots.map(
    ({ wide, note, open }, index) =>
      html`<${MoveButton} offer=${shown(index)} wide=${wide} note=${note}
        advised=${advice.marks(placed[index])} onChoose=${open ?? take} />`,
  );

  // Having scrolled down to pick a character or a ritual, one wants the circle back.
  useLayoutEffect(() => void region.current?.closest(".play")?.scrollTo(0, 0), [own.length > 0, slots.length > 0]);

  return html`<div class="moves stack" ref=${region} tabindex="-1" role="group" aria-label="Your choices">
    ${actors.length > 1 && slots.length > 0 && html`<${Actors} actors=${actors} actor=${actor} pick=${pick} />`}
    ${
      view.roll && controls(view.roll.actor)
        ? html`<${RollEntry} key=${JSON.stringify(view.roll)} ...${view.roll} />`
        : slots.length > 0 && html`<ul class="move-grid">${large}</ul>`
    }
    <div class="prompts">
      ${gm && html`<${Hurry} steady=${slots.length > 0} secret=${secret} setSecret=${setSecret} />`}
      <${AdviceLine} ...${advice} />
    </div>
    ${me && !gm && !actor && html`<${Section} title="Who will you be?"><${CharacterOffers} /><//>`}
    <${system.Aside} actor=${actor} take=${take} />
    <div>
      ${
        more.length > 0 &&
        html`<${Fold} summary="More moves">
          ${actors.length > 1 && slots.length === 0 && html`<${Actors} actors=${actors} actor=${actor} pick=${pick} />`}
          <ul class="move-grid">
            ${more.map(
              (offer) => html`<${MoveButton} key="${actionOf(offer)} ${offer.label} ${actorOf(offer)}"
                offer=${offer} advised=${advice.marks(offer)} onChoose=${take} />`,
            )}
          </ul>
        <//>`
      }
      ${actor && own.includes(actor) && html`<${Fold} summary="Standing orders"><${Orders} actor=${actor} /><//>`}
    </div>
  </div>`;
}

/** @param {{ actors: string[], actor?: string, pick: (id: string) => void }} props */
function Actors({ actors, actor, pick }) {
  const { view, nameOf } = useTable();
  const due = awaited(view);
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  // Sideways only: scrollIntoView would move the page too.
  useLayoutEffect(() => {
    const frame = row.current?.getBoundingClientRect();
    const chip = row.current?.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    if (frame && chip)
      row.current?.scrollBy(Math.max(0, chip.right - frame.right) + Math.min(0, chip.left - frame.left), 0);
  }, [actor]);
  return html`<div class="actors" ref=${row} role="group" aria-label="Act as">
    <small aria-hidden="true">Act as</small>
    ${actors.map(
      (id) => html`<button key=${id} aria-pressed=${id === actor} class=${due.includes(id) ? "due" : ""}
        onClick=${() => pick(id)}>
        ${nameOf(id)}<${Icon} name="dots" />${due.includes(id) && html`<span class="unseen"> (awaited)</span>`}
      </button>`,
    )}
  </div>`;
}

/** When an update takes away the focused button, the focus goes to the roll that is wanted, or to the group. */
function useKeptFocus() {
  const region = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = region.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    const entry = /** @type {HTMLElement | null} */ (document.querySelector(".roll-entry input"));
    (entry ?? region.current)?.focus({ preventScroll: true });
  });
  return region;
}
