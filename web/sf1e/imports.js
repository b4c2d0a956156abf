import { useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { draftOf, ritualOf } from "./editor/draft.js";
import { RitualForm } from "./editor/ritual-form.js";
import { SpellCard } from "./magic/card.js";
import { SpellForm } from "./magic/editor.js";
import { spells } from "./magic/parts.js";
import { library } from "./parts.js";
import { StatBlock } from "./stat-block.js";

/** @typedef {{ value: Import.Value, onChange: (value: Import.Value) => void }} Props */

/** @param {Props} props */
function ImportedRitual({ value, onChange }) {
  const [draft, setDraft] = useState(() => draftOf(/** @type {Sf1e.Ritual} */ (value)));
  const change = (/** @type {typeof draft} */ next) => {
    setDraft(next);
    onChange(ritualOf(next));
  };
  return html`<${RitualForm} draft=${draft} onChange=${change} />`;
}

/** @type {GameSystem["imports"]} */
export const imports = {
  ritual: { Form: ImportedRitual, library, Preview: ({ detail }) => html`<${StatBlock} ritual=${detail} />` },
  spell: {
    library: spells,
    Form: (props) => html`<${SpellForm} ...${props} />`,
    Preview: ({ detail }) => html`<${SpellCard} spell=${detail} />`,
  },
};
