import { useEffect, useState } from "preact/hooks";
import { SERVER } from "./api.js";

const LOOK_AGAIN_MS = 500;

/** The build that the server runs, if it answers. @returns {Promise<string | undefined>} */
const served = () =>
  fetch(new URL("health", SERVER))
    .then(async (reply) => (await reply.json()).build)
    .catch(() => undefined);

/** The build that this page came from. */
let own = served();

async function isOutdated() {
  const [then, now] = await Promise.all([own, served()]);
  own = Promise.resolve(then ?? now);
  return Boolean(then && now && then !== now);
}

/** @type {WeakSet<EventTarget>} */
const typedIn = new WeakSet();
addEventListener("input", ({ target }) => target && typedIn.add(target));

function isInUse() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("textarea, input:not([type=checkbox], [type=radio])");
  return document.querySelector("dialog") || [...fields].some((field) => field.value && typedIn.has(field));
}

/**
 * Loads a new version of the page once nothing is half done, and until then says that one is waiting.
 * @param {boolean} live the server can only have changed while the link was down
 */
export function useUpgrade(live) {
  const [waiting, setWaiting] = useState(false);
  useEffect(() => {
    if (live) isOutdated().then(setWaiting);
  }, [live]);
  useEffect(() => {
    if (!live || !waiting) return;
    const timer = setInterval(() => {
      if (isInUse()) return;
      clearInterval(timer);
      location.reload();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [live, waiting]);
  return waiting;
}
