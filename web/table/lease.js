import { useEffect } from "preact/hooks";
import { call } from "../app/api.js";
import { html } from "../ui/html.js";
import { notify } from "../ui/notice.js";
import { Callout } from "../ui/parts.js";
import { useLoaded } from "../ui/store.js";
import { moment } from "../ui/words.js";
import { useTable } from "./context.js";

/** Only a guest's session has one. @typedef {{ expiresAt?: number, bytes: number, mostBytes: number }} Held */

/** @param {string} token @returns {Promise<Held>} */
export const leaseOf = (token) => call("GET", "lease", token);

/** @param {number} at */
const expiry = (at) => `This session expires on ${moment(at)}, and is then deleted.`;

/** Tells the GM each time that they sit down. */
export function useLeaseNotice() {
  const { gm, token } = useTable();
  const at = useLoaded(async () => (gm ? leaseOf(token) : undefined), [token]).value?.expiresAt;
  useEffect(() => {
    if (at) notify(expiry(at));
  }, [at]);
}

export function Lease() {
  const { gm, token } = useTable();
  const { value } = useLoaded(() => leaseOf(token), [token]);
  if (!value?.expiresAt) return undefined;
  const full = Math.round((100 * value.bytes) / value.mostBytes);
  return html`<${Callout}>
    ${expiry(value.expiresAt)} ${gm && `It has used ${full}% of its space. To keep it, save it as a file below.`}
  <//>`;
}
