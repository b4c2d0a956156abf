// Times what people do besides playing, on sessions of three sizes. Its arguments are the command that starts Ritualist.
import { call, HOST_KEY, openSample, sit, withServer } from "./throwaway.js";

const SIZES = [1000, 10_000, 100_000];
const rows = {};

const ROLL = { action: "rollDice", dice: "2d6+3" };

/** A sample session in which one change in ten is a move of the game, and the rest are rolls. */
async function fill(size) {
  const opened = await openSample("sf1e");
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
