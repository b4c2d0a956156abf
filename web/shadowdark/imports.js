import { html } from "../ui/html.js";
import { SpellForm } from "./spell-form.js";

/** @type {GameSystem["imports"]} */
export const imports = {
  spell: { Form: ({ value, onChange }) => html`<${SpellForm} spell=${value} onChange=${onChange} />` },
};
