import { html } from "../ui/html.js";
import { Callout, Empty } from "../ui/parts.js";

/**
 * The server's reading of what is being written, or its objection.
 * @param {{ noun: string, preview?: Preview, children: unknown }} props
 */
export const LivePreview = ({
  noun,
  preview,
  children,
}) => html`<section class="card stack preview" aria-label="Preview">
  <div role="status">${preview?.refusal && html`<${Callout} tone="bad">${preview.refusal.message}<//>`}</div>
  ${children}
  ${!preview && html`<${Empty} icon="book">The ${noun} appears here as you write it.<//>`}
</section>`;
