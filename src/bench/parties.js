// Times each game with its sample party, and with ten times as many. Its arguments are the command that starts Ritualist.
import { call, HOST_KEY, openSample, randomMoves, sit, withServer } from "./throwaway.js";

const MOVES = 1500;

/** The slowest forecast of the rituals that the party could begin, where the game has any. */
async function forecast(token, { choices }) {
  const times = [];
  for (const { command } of choices.filter(({ command }) => command.action === "beginRitual")) {
    const began = performance.now();
    await call("forecast", token, JSON.stringify({ command }));
    times.push(performance.now() - began);
  }
  return times.length ? { "forecast ms": Math.round(Math.max(...times)) } : {};
}

/** The GM makes seeded random choices for everyone, one at a time. */
async function play({ id: system, readyMade }, copies) {
  const { token } = await openSample(system);
  const gm = await sit(token);
  for (let copy = 2; copy <= copies; copy++) {
    for (const sheet of readyMade) {
      await gm.send({ action: "addCharacter", character: { ...sheet, id: undefined, name: `${sheet.name} ${copy}` } });
    }
  }
  const forecasts = await forecast(token, gm.view);
  const times = [];
  const before = gm.bytes;
  const move = randomMoves(gm);
  while (times.length < MOVES) {
    const began = performance.now();
    await move();
    times.push(performance.now() - began);
  }
  gm.leave();
  times.sort((one, other) => one - other);
  return {
    characters: copies * readyMade.length,
    "p50 ms": Number(times[MOVES / 2].toPrecision(2)),
    "p99 ms": Number(times[MOVES * 0.99].toPrecision(2)),
    "KB to the GM": Math.round((gm.bytes - before) / MOVES / 1000),
    ...forecasts,
  };
}

await withServer(async () => {
  const rows = {};
  for (const manual of JSON.parse(await call("systems", HOST_KEY))) {
    await play(manual, 1);
    for (const copies of [1, 10]) rows[`${manual.id} x${copies}`] = await play(manual, copies);
  }
  console.table(rows);
});
