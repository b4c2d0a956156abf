import { Refusal } from "../client.js";
import { saved } from "../ui/store.js";

/** @typedef {{ session: string, seat: string, token: string }} Ticket */

/** The server's address: wherever this page is, which may be under a proxy's path. */
export const SERVER = new URL(".", location.href);

export const hostToken = saved("localStorage", "host", /** @type {string | undefined} */ (undefined));

/** A file is sent as it is, and anything else as JSON. @param {string} method @param {string} path @param {string} [token] @param {object} [body] */
export async function request(method, path, token, body) {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const reply = await fetch(new URL(`api/${path}`, SERVER), { method, headers, body: sent }).catch(() => {
    throw new Refusal("offline", "Ritualist is not answering. Check your connection, and that it is running.");
  });
  if (reply.ok) return reply;
  const answer = await reply.json().catch(() => undefined);
  if (reply.status === 401 && token && token === hostToken.get()) hostToken.set(undefined);
  throw new Refusal(answer?.code ?? "fault", answer?.message ?? `The server answered with status ${reply.status}.`);
}

/**
 * @template T
 * @param {string} method @param {string} path @param {string} [token] @param {object} [body]
 * @returns {Promise<T>}
 */
export async function call(method, path, token, body) {
  const reply = await request(method, path, token, body);
  return reply.status === 204 ? /** @type {T} */ (undefined) : reply.json();
}

/** @template T @param {string} method @param {string} path @param {object} [body] @returns {Promise<T>} */
export const asHost = (method, path, body) => call(method, path, hostToken.get(), body);

/** @param {string} code the printed link's code, or the host key */
export async function becomeHost(code) {
  try {
    hostToken.set(/** @type {Ticket} */ (await call("POST", "host", undefined, { code })).token);
  } catch (why) {
    // The printed link works once, and a host may well open it twice.
    if (!hostToken.get()) throw why;
  }
}

/** @param {string} invite @param {string} [name] @returns {Promise<Ticket>} */
export const join = (invite, name) => call("POST", "join", undefined, { invite, name });

/** @returns {Promise<Manual[]>} */
export const manuals = () => call("GET", "systems");
