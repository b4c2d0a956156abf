import { showCircle } from "../table/context.js";
import { closeDialogs } from "../ui/dialog.js";

const ADD_BOT = { label: "Add a bot", command: { action: "addBot" } };

/**
 * For a party that is too small: the line about its numbers offers a bot first.
 * @param {Requirement[] | undefined} checklist @param {string} about
 */
export const withBotFor = (checklist, about) =>
  checklist?.map((line) => (line.about === about ? { ...line, fixes: [ADD_BOT, ...(line.fixes ?? [])] } : line));

/** The fields that leave something to choose. @param {Preview | undefined} preview */
export const openFields = (preview) =>
  (preview?.fields ?? []).filter(({ kind, options = [] }) => kind !== "one" || options.length > 1);

/** Begins a ritual, and shows its circle. @param {Table["client"]} client @param {Command} command */
export async function begin(client, command) {
  await client.submit(command);
  closeDialogs();
  showCircle();
}
