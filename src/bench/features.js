// Times what people do besides playing, on sessions of three sizes. Its arguments are the command that starts Ritualist.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const SIZES = [1000, 10_000, 100_000];
const HOST_KEY = crypto.randomUUID();
const data = mkdtempSync(join(tmpdir(), "ritualist"));
const rows = {};
let address = "";

async function withServer(work) {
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

async function call(path, token, body) {
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(`http://${address}/api/${path}`, { method: body ? "POST" : "GET", headers, body });
  const text = await reply.text();
  if (!reply.ok) throw new Error(text);
  return text;
}

/** A welcomed socket, whose `send` gives the answer to a command. */
function sit(token, since) {
  const socket = new WebSocket(`ws://${address}/ws`);
  const asked = new Map();
  const send = (command) =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      asked.set(id, resolve);
      socket.send(JSON.stringify({ type: "submit", id, command }));
    });
  const seat = { view: {}, seq: 0, send, leave: () => socket.close() };
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token, since }));
    socket.onclose = ({ reason }) => reject(new Error(reason));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "refused") throw new Error(message.message);
      Object.assign(seat.view, message.view);
      seat.seq = message.seq ?? seat.seq;
      resolve(seat);
      asked.get(message.by?.id)?.();
      asked.delete(message.by?.id);
    };
  });
}

const ROLL = { action: "rollDice", dice: "2d6+3" };

/** A sample session in which one change in ten is a move of the game, and the rest are rolls. */
async function fill(size) {
  const opened = JSON.parse(await call("sessions", HOST_KEY, '{"system":"sf1e","sample":true}'));
  const gm = await sit(opened.token);
  while (gm.seq < size) {
    const { command } = gm.view.choices[(gm.seq * 7919) % gm.view.choices.length];
    await Promise.all([command, ...Array(9).fill(ROLL)].map(gm.send));
  }
  gm.leave();
  return { ...opened, size };
}

async function measure({ token, invite, size }, column) {
  const time = async (row, work, times = 1) => {
    const began = performance.now();
    let result;
    for (let left = times; left > 0; left--) result = await work();
    if (column) rows[row] = { ...rows[row], [column]: Number(((performance.now() - began) / times).toPrecision(2)) };
    return result;
  };
  const gm = await time("Open, to the GM's welcome", () => sit(token));
  await time("A roll, to its update", () => gm.send(ROLL), 300);
  const joined = async () => JSON.parse(await call("join", "", JSON.stringify({ invite, name: "Ari" })));
  (await time("Join, to the welcome", async () => sit((await joined()).token))).leave();
  (await time("Resume after 100 missed", () => sit(token, gm.seq - 100))).leave();
  await time("Rewind by half", () => gm.send({ action: "rewind", toSeq: size / 2 }));
  await time("Export the log", () => call("log/markdown", token));
  const file = await time("Export the session", () => call("export", token));
  await time("Import that file", () => call("sessions/import", HOST_KEY, file));
  gm.leave();
}

try {
  const sessions = [];
  await withServer(async () => {
    for (const size of [SIZES[0], SIZES[0], ...SIZES]) sessions.push(await fill(size));
  });
  await withServer(async () => {
    const [first, second, ...rest] = sessions;
    await measure(first, "first, 1000");
    await measure(second);
    for (const session of rest) await measure(session, `${session.size} changes`);
  });
  console.table(rows);
} finally {
  rmSync(data, { recursive: true });
}
