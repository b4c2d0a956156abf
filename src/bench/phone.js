// Times each game's page on a slow phone. Its arguments are the command that starts Ritualist, and CHROMIUM is the browser.
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { call, HOST_KEY, link, openSample, randomMoves, sit, withServer } from "./throwaway.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const TYPING_MILLIS = 3000;
const MOVES = 30;
const BETWEEN_MILLIS = 350;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});

async function slowPhone() {
  const page = await browser.newPage({ viewport: { width: 360, height: 680 } });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tools.send("Performance.enable");
  const busyMillis = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  return { page, busyMillis };
}

/** Runs in the page, which notes by its own clock when the form is drawn and sent, and when the table is drawn. */
function noteTimes() {
  const times = {};
  window.times = times;
  const note = (name) => {
    times[name] ??= performance.now();
  };
  addEventListener("submit", () => note("sent"), true);
  const drawn = (name, selector) =>
    document.querySelector(selector) && !times[name] && requestAnimationFrame(() => setTimeout(() => note(name)));
  new MutationObserver(() => {
    drawn("form", "form input");
    drawn("table", ".room");
  }).observe(document, { childList: true, subtree: true });
}

/** A player joins a sample session and takes a character, and the GM makes random moves for everyone. */
async function play(system, earlierMoves) {
  const { token, invite } = await openSample(system);
  const gm = await sit(token);
  const move = randomMoves(gm);
  const { page, busyMillis } = await slowPhone();
  await page.addInitScript(noteTimes);
  await page.goto(link(`#join=${invite}`));
  await page.getByLabel("Your name").fill("Ari");
  await pause(TYPING_MILLIS);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.times.table, null, { polling: 500 });
  const { form, sent, table } = await page.evaluate(() => window.times);
  await page
    .getByRole("button", { name: /^Play / })
    .first()
    .click();

  for (let left = earlierMoves; left > 0; left--) await move();
  await gm.send({ action: "say", text: "Caught up" });
  await page.getByText("Caught up").first().waitFor({ state: "attached", timeout: 300_000 });
  await pause(BETWEEN_MILLIS * 10);
  const before = await busyMillis();
  for (let left = MOVES; left > 0; left--) await Promise.all([move(), pause(BETWEEN_MILLIS)]);
  const each = ((await busyMillis()) - before) / MOVES;
  await page.close();
  gm.leave();
  return { "link to form": Math.round(form), "name to table": Math.round(table - sent), "a move": Math.round(each) };
}

await withServer(async () => {
  const rows = {};
  for (const { id } of JSON.parse(await call("systems", HOST_KEY))) {
    for (const moves of [50, 500]) rows[`${id}, after ${moves} moves`] = await play(id, moves);
  }
  console.table(rows);
}).finally(() => browser.close());
