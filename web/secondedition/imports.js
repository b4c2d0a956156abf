import { html } from "../ui/html.js";
import { RitualForm } from "./library/ritual-form.js";
import { SpellForm } from "./library/spell-form.js";
import { StatBlock } from "./library/stat-block.js";
import { library } from "./parts.js";
import { tidy } from "./tidy.js";

/** @param {{ detail: unknown }} props */
const Preview = ({ detail }) => html`<${StatBlock} entry=${detail} />`;

/** @type {GameSystem["imports"]} */
export const imports = {
  spell: {
    library: (view) => library(view, "spell"),
    Form: ({ value, onChange }) => html`<${SpellForm} draft=${value} onChange=${onChange} />`,
    Preview,
    tidy,
  },
  ritual: {
    library: (view) => library(view, "ritual"),
    Form: ({ value, onChange }) =>
      html`<${RitualForm} draft=${{ primary: { skills: [] }, ...value }} onChange=${onChange} />`,
    Preview,
    tidy,
  },
};
