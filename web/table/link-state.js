import { useUpgrade } from "../app/upgrade.js";
import { html } from "../ui/html.js";
import { useTable } from "./context.js";

/** @type {Partial<Record<import("../client.js").Status, { title: string, text: string }>>} */
const TROUBLES = {
  reconnecting: { title: "Reconnecting…", text: "Nothing is lost. This page keeps trying by itself." },
  blocked: {
    title: "A proxy is in the way",
    text: "Ritualist answers, but its WebSocket never opens. A proxy in front of it must pass on the Upgrade, Connection and Host headers.",
  },
  unseated: {
    title: "This seat’s link no longer works",
    text: "It was replaced or removed. Ask your GM for a new link.",
  },
  deleted: { title: "This session is gone", text: "It was deleted, or it was a guest’s and has expired." },
};

/** @param {import("../client.js").State} state */
export function troubleOf({ status, delay }) {
  if (!delay) return TROUBLES[status];
  return { title: status === "live" ? "Not saved yet. Trying again…" : "Reconnecting…", text: delay };
}

const UPGRADE = { title: "A new version is ready.", text: "It loads when you finish typing." };

/** Says so while the link is down or the server holds a move back. It floats, so that nothing moves. */
export function LinkState() {
  const table = useTable();
  const upgrade = useUpgrade(table.status === "live");
  const trouble = troubleOf(table) || (upgrade && UPGRADE);
  return html`<div class="link-state" role="status">
    ${trouble && html`<p><strong>${trouble.title}</strong> ${trouble.text}</p>`}
  </div>`;
}
