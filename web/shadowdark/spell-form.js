import { binder, Rows, Text, Whole } from "../forms/inputs.js";
import { html } from "../ui/html.js";

/** @param {string[]} values */
export const suggest = (...values) => values.map((value) => ({ value, label: value }));

/** @type {Shadowdark.Spell} */
export const BLANK_SPELL = {
  id: "",
  name: "",
  tier: 1,
  classes: [],
  range: "Near",
  duration: "Instant",
  description: "",
  numbers: [],
  source: "known",
};

const RANGES = suggest("Self", "Close", "Near", "Far");
const DURATIONS = suggest("Instant", "Focus", "5 rounds", "10 rounds", "1 day");

/**
 * @param {Shadowdark.Figure} figure
 * @param {(changed: Shadowdark.Figure) => void} change
 */
function figureRow(figure, change) {
  const bind = binder(figure, change);
  return html`<${Text} label="What" required placeholder="damage" ...${bind("name")} />
    <${Text} label="Amount" required placeholder="2d6" ...${bind("amount")} />`;
}

/**
 * The inputs for a spell, on a sheet or in the library.
 * @param {{ spell: Shadowdark.Spell, onChange: (spell: Shadowdark.Spell) => void }} props
 */
export function SpellForm({ spell, onChange }) {
  const bind = binder(spell, onChange);
  return html`
    <div class="input-row">
      <${Text} label="Spell" required ...${bind("name")} />
      <${Whole} label="Tier" required min="1" max="5" ...${bind("tier")} />
    </div>
    <div class="pair">
      <${Text} label="Range" required options=${RANGES} ...${bind("range")} />
      <${Text} label="Duration" required options=${DURATIONS} ...${bind("duration")} />
    </div>
    <${Text} label="What it does" rows="3" ...${bind("description")} />
    <${Rows} label="Numbers to roll, or to double on a 20" noun="number" blank=${{ name: "", amount: "" }}
      row=${figureRow} ...${bind("numbers")} />
    <div class="input-row">
      <${Text} label="Save, if it allows one" placeholder="Dexterity, for half" ...${bind("save")} />
      <${Whole} label="Own DC" min="0" ...${bind("saveDc")} />
    </div>`;
}
