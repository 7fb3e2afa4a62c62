// The web arena's goals, in Chromium against a real server.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import type { AddressInfo } from "node:net";
import type { Browser, Page } from "playwright-core";
import { button, launchBrowser, openPage, reachesTick } from "../test/support/browser";
import { Server } from "../test/support/server";
import type { Client } from "../test/support/server";
import { goal, median } from "./figures";

const ROUNDS = 15;

/** By the page's own clock, from the click until the frame after the one that drew the board. */
function clickToBoard(page: Page): Promise<number> {
  return button(page, "Upload and play").evaluate(async (element: HTMLElement) => {
    const start = performance.now();
    element.click();
    const isDrawn = (): boolean =>
      Boolean(document.querySelector<HTMLCanvasElement>(".stage canvas")?.width);
    while (!isDrawn()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

/** As a script sees it: until the first frame that holds a move of the new bot. */
async function uploadToFilm(student: Client, source: string): Promise<number> {
  const start = performance.now();
  await student.upload(source);
  const match = await student.start({ random: 5 });
  const seen = student.watch(match);
  await seen.firstMove;
  const time = performance.now() - start;
  await seen.whole;
  return time;
}

async function uploadToFirstFrame(server: Server, browser: Browser): Promise<void> {
  const student = await server.student();
  const source = (await student.send("GET", "/examples/forager.c")).text;
  const page = await openPage(browser, student);
  const [sent, drawn, bare]: number[][] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const text = `${source}int round_${round};\n`; // new to the cache
    await page.goto("/upload");
    await page.locator(".cm-content", { hasText: "ID" }).click();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Delete");
    await page.keyboard.insertText(text);
    // The page has the last version checked, which a student's editing outlasts.
    const check = `/api/bots/${student.id}/versions/${2 * round}/check`;
    do await page.waitForTimeout(500);
    while (round > 0 && (await student.get(check)).is_pending);

    writeFileSync(`${server.folder}/bot.c`, text);
    const start = performance.now();
    execFileSync("gcc", ["bot.c", "-lm"], { cwd: server.folder });
    bare.push(performance.now() - start);
    sent.push(await uploadToFilm(student, `${text}int by_script;\n`));
    drawn.push(await clickToBoard(page));
  }
  for (const [what, times] of [
    ["received", sent],
    ["drawn in Chromium", drawn],
  ] as const) {
    const ratio = median(times) / median(bare);
    const both = `${median(times).toFixed(0)} ms, and gcc ${median(bare).toFixed(0)} ms`;
    goal(
      ratio <= 3,
      `upload to first frame ${what}: ${ratio.toFixed(2)} times a bare gcc (${both}; goal 3)`,
      ratio <= 3.4,
    );
  }
  await page.close();
}

/** Frames a second over 200 frames. */
function frameRate(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    for (let frame = 0; frame < 200; frame++) now = await new Promise(requestAnimationFrame);
    return 200_000 / (now - start);
  });
}

async function viewerSpeed(server: Server, browser: Browser): Promise<void> {
  const student = await server.student();
  const forager = (await student.send("GET", "/examples/forager.c")).text;
  // It raises a shield whenever the last runs out, and so lives to the end.
  await student.upload(
    forager.replace("int main(void) {", "int forage(void) {") +
      '#include <time.h>\nint main(void) { return time(0) % 3 ? forage() : puts("4"); }',
  );
  const { match } = await student.play({
    opponents: Array(24).fill(student.id),
    settings: { start_shields: 1000 },
    seed: 1,
    play_out: true,
  });
  const alive = (await student.film(match)).at(200).snakes.filter(({ body }) => body.length).length;
  const page = await openPage(browser, student);
  await page.goto(`/game?match=${match}#tick=240`);
  await reachesTick(page, 240);
  await page.getByLabel("Speed").selectOption("60");
  const [paused, playing]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    await button(page, "To the start").click();
    paused.push(await frameRate(page));
    await button(page, "Play").click();
    playing.push(await frameRate(page));
  }
  const [rate, limit] = [median(playing), median(paused)];
  goal(
    rate >= 0.98 * limit,
    `${rate.toFixed(1)} frames a second at 60 ticks a second, and ${limit.toFixed(1)} paused ` +
      `(25 snakes, ${alive} alive at the end; goal 0.98 of paused)`,
    rate >= 0.8 * limit,
  );
  await page.close();
}

/** All that crosses the wire, counted by a relay in between: headers, API and film included. */
async function firstPageBytes(server: Server, browser: Browser): Promise<void> {
  let bytes = 0;
  const relay = createServer((client) => {
    const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
    upstream.on("data", (piece) => (bytes += piece.length));
    client
      .on("error", () => upstream.destroy())
      .pipe(upstream)
      .pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const page = await openPage(browser, server.visitor);
  await page.goto(`http://127.0.0.1:${(relay.address() as AddressInfo).port}/#tick=240`);
  await reachesTick(page, 240);
  goal(
    bytes < 150_000,
    `${(bytes / 1000).toFixed(0)} KB for the first page with its whole game (goal 150)`,
  );
  await page.context().close();
  relay.close();
}

const server = await new Server().start();
const browser = await launchBrowser();
for (const measure of [firstPageBytes, uploadToFirstFrame, viewerSpeed])
  await measure(server, browser);
await browser.close();
await server.remove();
