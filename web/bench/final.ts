// A projector in Chromium draws one game of a final, while a hall of phones follows it.
import { once } from "node:events";
import type { Page } from "playwright-core";
import WebSocket from "ws";
import { launchBrowser, openPage } from "../test/support/browser";
import { cue, prepare } from "../test/support/final";
import { Server, eventually } from "../test/support/server";
import type { Client } from "../test/support/server";
import { goal, median, note, quantile } from "./figures";

const PHONES = 200;
const SNAKES = 20;
const ROUNDS = 3;
const MEASURED_MILLISECONDS = 10_000;
const TICK_MILLISECONDS = 125;

/** It only notes when each tick came, since a real phone does its drawing on a core of its own. */
async function phoneOf(student: Client, id: number) {
  const socket = new WebSocket(`${student.server.url}/api/finals/${id}/live`, {
    headers: { Authorization: `Bearer ${student.token}` },
  });
  const arrivals: number[] = [];
  socket.on("message", (text: Buffer) => {
    const tick = /^{"type":"(?:frame|film)","tick":(\d+)/.exec(text.toString("latin1", 0, 40))?.[1];
    while (arrivals.length <= Number(tick)) arrivals.push(performance.now());
  });
  await once(socket, "message");
  return { socket, arrivals };
}

function frameRate(page: Page): Promise<number> {
  return page.evaluate(async (milliseconds) => {
    const start = await new Promise(requestAnimationFrame);
    let [now, frames] = [start, 0];
    for (; now - start < milliseconds; frames++) now = await new Promise(requestAnimationFrame);
    return (1000 * frames) / (now - start);
  }, MEASURED_MILLISECONDS);
}

const server = await new Server().start();
const teacher = await server.teacher();
const rules = "zone2025";
await teacher.ok("PUT", "/api/course", { ladder: false, rules });
const students: Client[] = [];
while (students.length < PHONES) students.push(await server.student());
const browser = await launchBrowser();
const projector = await openPage(browser, teacher, { viewport: { width: 1920, height: 1080 } });

async function showGame(audience: Client[]) {
  const id = await prepare(teacher, { bots: Array(SNAKES).fill("@greedy"), seed: 1 });
  await projector.goto(`/final/${id}`);
  await projector.locator("canvas").first().waitFor();
  const phones = await Promise.all(audience.map((student) => phoneOf(student, id)));
  await projector.waitForTimeout(1000);
  await cue(teacher, id, "play");
  const rate = await frameRate(projector);
  const { tick, over } = (await cue(teacher, id, "pause")).game;
  if (over) throw new Error("the game ended before the measuring did");
  const isWhole = ({ arrivals }) => arrivals.length === tick + 1;
  await eventually(async () => phones.every(isWhole)).catch(() => {});
  const delays = [];
  for (let each = 1; each <= tick; each++) {
    const times = phones.filter(isWhole).map(({ arrivals }) => arrivals[each]);
    const first = Math.min(...times);
    delays.push(...times.map((time) => time - first));
  }
  for (const { socket } of phones) socket.close();
  return { rate, tick, delays, whole: phones.filter(isWhole).length };
}

const [alone, followed] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  alone.push(await showGame([]));
  followed.push(await showGame(students));
}
const [limit, rate] = [alone, followed].map((runs) => median(runs.map((run) => run.rate)));
goal(
  rate >= 0.98 * limit && rate >= 57,
  `${rate.toFixed(1)} frames a second with ${PHONES} phones, and ${limit.toFixed(1)} with none ` +
    `(${SNAKES} snakes of ${rules} at 1920 by 1080; goal 0.98 of that, and 57)`,
);
const whole = Math.min(...followed.map((run) => run.whole));
goal(whole === PHONES, `${whole} of ${PHONES} phones got every tick`);
const delays = followed.flatMap((run) => run.delays);
goal(
  quantile(delays, 0.99) <= TICK_MILLISECONDS,
  `the phones' delay: median ${median(delays).toFixed(0)} ms, 99th percentile ` +
    `${quantile(delays, 0.99).toFixed(0)} ms (goal ${TICK_MILLISECONDS})`,
);
const ticks = (runs) => median(runs.map((run) => run.tick));
note(`ticks shown in that time: ${ticks(followed)} with the phones, and ${ticks(alone)} without`);
await browser.close();
await server.remove();
