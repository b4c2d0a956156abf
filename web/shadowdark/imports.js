import { html } from "../ui/html.js";
import { library } from "./parts.js";
import { SpellForm } from "./spell-form.js";

/** @type {GameSystem["imports"]} */
export const imports = {
  spell: { library, Form: ({ value, onChange }) => html`<${SpellForm} spell=${value} onChange=${onChange} />` },
};
