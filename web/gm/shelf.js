import { asHost, hostToken } from "../app/api.js";
import { askFirst } from "../forms/form.js";
import { useTable } from "../table/context.js";
import { Dialog, openDialog, useClose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { IconButton } from "../ui/icon.js";
import { Callout, Empty, RowButton } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";

/** @typedef {{ id: string, name: string, command: Command }} Keepsake */

export const openShelf = () => openDialog(html`<${Shelf} />`);

/** What the host has written in any session of this system, to add to this one. */
function Shelf() {
  const { manual, act } = useTable();
  const close = useClose();
  const path = `shelf/${manual.id}`;
  const { value, error, reload } = useLoaded(async () => {
    if (!hostToken.get())
      throw new Error("Only this server’s host has a shelf. If that is you, enter the host key on the start page.");
    return /** @type {Keepsake[]} */ (await asHost("GET", path));
  }, []);
  const row = (/** @type {Keepsake} */ { id, name, command }) => {
    const remove = () =>
      askFirst("Take it off the shelf", `Sessions that have ${name} keep it.`, () =>
        asHost("DELETE", `${path}/${encodeURIComponent(id)}`).then(reload),
      );
    return html`<li key=${id}>
      <${RowButton} title=${name} detail="Add to this session" onClick=${async () => (await act(command)) && close()} />
      <${IconButton} icon="bin" label="Take ${name} off the shelf" onClick=${remove} />
    </li>`;
  };
  return html`<${Dialog} title="Your shelf">
    ${error && html`<${Callout} tone="bad" role="alert">${error}<//>`}
    ${value?.length === 0 && html`<${Empty} icon="book">Whatever you paste or write in any session is kept here.<//>`}
    <ul class="rows">${value?.map(row)}</ul>
  <//>`;
}
