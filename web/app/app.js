import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Home } from "../lobby/home.js";
import { Join } from "../lobby/join.js";
import { Interlude } from "../lobby/shell.js";
import { Session, useGames } from "../table/session.js";
import { html } from "../ui/html.js";
import { notify } from "../ui/notice.js";
import { useStore } from "../ui/store.js";
import { becomeHost, join } from "./api.js";
import { takeLink } from "./links.js";
import { sitting } from "./seats.js";

/** Follows the link that opened the page, and then shows this tab's table or else the lobby. */
export function App() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const seat = useStore(sitting);
  const games = useGames();
  const [link, setLink] = useState(takeLink);
  const done = () => setLink(undefined);

  useEffect(() => addEventListener("hashchange", () => setLink(takeLink())), []);
  useEffect(() => {
    if (link && link.kind !== "join")
      follow(link)
        .catch((why) => notify(why.message))
        .finally(done);
  }, [link]);

  if (fault) {
    return html`<${Interlude} title="The page has tripped">
      <p>Your game is safe on the server. The fault was: ${fault.message}</p>
      <button class="primary" onClick=${() => location.reload()}>Reload</button>
    <//>`;
  }
  if (link?.kind === "join") return html`<${Join} key=${link.secret} invite=${link.secret} done=${done} />`;
  if (link) return html`<${Interlude} title="Opening the way" busy />`;
  if (seat) return html`<${Session} key=${seat.token} ...${seat} loaded=${games} />`;
  return html`<${Home} onInvite=${(/** @type {string} */ secret) => setLink({ kind: "join", secret })} />`;
}

/** @param {import("./links.js").Link} link */
async function follow({ kind, secret, screen }) {
  sitting.set(undefined);
  if (kind === "host") await becomeHost(secret);
  else sitting.set({ token: kind === "seat" ? secret : (await join(secret)).token, screen });
}
