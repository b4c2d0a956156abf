import { useEffect, useState } from "preact/hooks";
import { call } from "../app/api.js";
import { useTable } from "../table/context.js";

/** Long enough that a run of moves, or of changes to a form, is asked about once. */
const PAUSE_MS = 300;

/**
 * The server's answer to a question about the game, asked again as the game changes. With no body, nothing is asked.
 * The last answer stays, marked stale, until the next one comes.
 * @template T
 * @param {string} path @param {object | undefined} body
 * @returns {{ value?: T, error?: string, stale: boolean }}
 */
export function useAsked(path, body) {
  const { view, token, characters } = useTable();
  const question = body && JSON.stringify([body, view.ritual, view.script, view.session.settings, characters]);
  const [answer, setAnswer] = useState(/** @type {{ question?: string, value?: T, error?: string }} */ ({}));
  useEffect(() => {
    if (!question) return setAnswer({});
    let wanted = true;
    const ask = () =>
      call("POST", path, token, body).then(
        (value) => wanted && setAnswer({ question, value: /** @type {T} */ (value) }),
        (why) => wanted && setAnswer({ question, error: why.message }),
      );
    const asking = setTimeout(ask, answer.question ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(asking);
    };
  }, [question]);
  return { ...answer, stale: answer.question !== question };
}
