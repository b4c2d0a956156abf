import { useEffect, useMemo } from "preact/hooks";
import { manuals, SERVER } from "../app/api.js";
import { forget, remember, stand } from "../app/seats.js";
import { Client } from "../client.js";
import { Interlude } from "../lobby/shell.js";
import { html } from "../ui/html.js";
import { saved, useLoaded, useStore } from "../ui/store.js";
import { TableContext, tableOf } from "./context.js";
import { troubleOf } from "./link-state.js";

/** Unanswered commands, by token, so that a reload sends them again. */
const outboxes = saved(
  "sessionStorage",
  "outboxes",
  /** @type {Record<string, import("../client.js").Request[]>} */ ({}),
);

/** @param {string} token */
function useClient(token) {
  const watched = useMemo(() => {
    const client = new Client(SERVER, token, {
      load: () => outboxes.get()[token] ?? [],
      save: (unanswered) => outboxes.set({ ...outboxes.get(), [token]: unanswered }),
    });
    return { client, get: () => client.state, subscribe: client.subscribe.bind(client) };
  }, [token]);
  const { client } = watched;
  useStore(watched);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("online", () => client.wake(), listening);
    document.addEventListener("visibilitychange", () => document.hidden || client.wake(), listening);
    return () => {
      listening.abort();
      client.close();
    };
  }, [client]);
  return client;
}

/** What a table needs and the lobby does not. It is fetched once the lobby is drawn, while a name is being typed. */
export const useGames = () => useLoaded(() => Promise.all([import("./games.js"), manuals()]), []);

/**
 * Connects a seat, and shows its table.
 * @param {{ token: string, screen?: boolean, loaded: ReturnType<typeof useGames> }} props
 */
export function Session({ token, screen = false, loaded }) {
  const client = useClient(token);
  const { status, view, session, seat } = client.state;
  const [games, all] = loaded.value ?? [];
  const manual = all?.find(({ id }) => id === view?.session.system);
  const table =
    view && games && manual && tableOf({ client, view, token, screen, manual, system: games.SYSTEMS[manual.id] });
  const over = status === "unseated" || status === "deleted";

  useEffect(() => {
    if (over) forget((known) => known.token === token);
    else if (table?.me)
      remember({ token, session, seat, name: table.me.name, gm: table.gm, table: table.view.session.name });
  }, [over, table?.me?.name, view?.session.name]);

  if (table && !over)
    return html`<${TableContext.Provider} value=${table}><${screen ? games.BigScreen : games.Room} /><//>`;
  const trouble = loaded.error ? { title: "The game did not load", text: loaded.error } : troubleOf(client.state);
  if (!trouble) return html`<${Interlude} title="Drawing the circle" busy />`;
  return html`<${Interlude} title=${trouble.title} busy=${!over && !loaded.error}>
    <p>${trouble.text}</p>
    ${loaded.error && html`<button class="primary" onClick=${() => location.reload()}>Reload</button>`}
    <button onClick=${stand}>Back to the start</button>
  <//>`;
}
