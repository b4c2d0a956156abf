// What `bench` gives a peer: a file of the updates that Ritualist sent to one table's six seats.
import { readFileSync } from "node:fs";

export const host = "127.0.0.1";

/**
 * For each action, each seat's update. Seats that were sent the same share one object.
 * @type {{ seq: number, by?: { id: string } }[][]}
 */
export const tape = JSON.parse(readFileSync(process.argv[2], "utf8")).map((/** @type {object[]} */ updates) => {
  const texts = updates.map((update) => JSON.stringify(update));
  return texts.map((text) => updates[texts.indexOf(text)]);
});

/** @param {import("node:net").Server} server */
export const announce = (server) => console.log(`Ready at http://${host}:${server.address().port}/`);
