// A throwaway Ritualist, started by the command in this program's arguments, and its clients.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const HOST_KEY = crypto.randomUUID();
const data = mkdtempSync(join(tmpdir(), "ritualist"));
let address = "";

process.on("exit", () => rmSync(data, { recursive: true }));

/** Runs the work against a new server, which has the data of those before it. */
export async function withServer(work) {
  const [program, ...flags] = process.argv.slice(2);
  const env = { ...process.env, RITUALIST_HOST_KEY: HOST_KEY, RITUALIST_LIMITS_COMMANDS_PER_SECOND: "1000000" };
  const serve = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data];
  const server = spawn(program, [...flags, ...serve], { env, stdio: ["ignore", "pipe", "ignore"] });
  try {
    for await (const line of createInterface(server.stdout)) {
      address = line.match(/127\.0\.0\.1:\d+/)?.[0];
      if (address) return await work();
    }
    throw new Error("The server did not start.");
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

export const link = (path) => `http://${address}/${path}`;

export async function call(path, token, body) {
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(link(`api/${path}`), { method: body ? "POST" : "GET", headers, body });
  const text = await reply.text();
  if (!reply.ok) throw new Error(text);
  return text;
}

export const openSample = async (system) =>
  JSON.parse(await call("sessions", HOST_KEY, JSON.stringify({ system, sample: true })));

/** A welcomed socket, whose `send` gives the answer to a command. */
export function sit(token, since) {
  const socket = new WebSocket(`ws://${address}/ws`);
  const asked = new Map();
  const send = (command) =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      asked.set(id, resolve);
      socket.send(JSON.stringify({ type: "submit", id, command }));
    });
  const seat = { view: {}, seq: 0, bytes: 0, send, leave: () => socket.close() };
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token, since }));
    socket.onclose = ({ reason }) => reject(new Error(reason));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "refused") throw new Error(message.message);
      Object.assign(seat.view, message.view);
      seat.seq = message.seq ?? seat.seq;
      seat.bytes += data.length;
      resolve(seat);
      asked.get(message.by?.id)?.();
      asked.delete(message.by?.id);
    };
  });
}

/** Each call makes one of the seat's choices, at random from a fixed seed. */
export function randomMoves(seat) {
  let seed = 1;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seat.send(seat.view.choices[seed % seat.view.choices.length].command);
  };
}
