import { call, SERVER } from "./api.js";

/** @typedef {{ kind: string, secret: string, screen?: boolean }} Link */

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** @param {string} text a link, or its fragment @returns {Link | undefined} */
export function readLink(text) {
  const fragment = new URLSearchParams(text.slice(text.indexOf("#") + 1).trim());
  const kind = ["host", "join", "watch", "seat"].find((name) => fragment.get(name));
  return kind ? { kind, secret: fragment.get(kind) ?? "", screen: fragment.has("screen") } : undefined;
}

/** Reads the address bar's link, and takes its secret out of sight and out of the history. */
export function takeLink() {
  const link = readLink(location.hash);
  if (link) history.replaceState(null, "", location.pathname + location.search);
  return link;
}

/**
 * The address at which other devices can reach this page.
 * @param {string} token
 */
export async function sharedAddress(token) {
  /** @type {{ publicUrl?: string, network?: string }} */
  const { publicUrl, network } = await call("GET", "address", token);
  if (publicUrl) return publicUrl.replace(/\/?$/, "/");
  const address = new URL(SERVER);
  if (network && LOOPBACK.test(address.hostname)) address.hostname = network;
  return address.href;
}

/**
 * An invite as the server reads it, so that two spellings compare equal.
 * @param {string} invite
 */
export const plainInvite = (invite) =>
  invite.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
