// The viewer in Chromium: drawings, links, saved pages, keys and phones.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { button, launchBrowser, openWatched, reachesTick, shownTick } from "./support/browser";
import { Server, answering, circling, eventually } from "./support/server";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
await (await server.teacher()).ok("PUT", "/api/course", { ladder: false, settings: { ticks: 40 } });

const troubles = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(troubles.splice(0), []);
});
const open = (client, path, options = {}) => openWatched(browser, client, path, troubles, options);

const DRAWS = `fputs("secret\\n@draw cell 29 0 #0000ff\\n@draw cell 30 0\\n", stderr);
  for (int i = 0; i < 60; i++) fprintf(stderr, "@draw text %d %d 7\\n", i / 40, i % 40);`;
const [student, classmate] = [
  await server.student(answering(1, DRAWS)),
  await server.student(circling(1)),
];
await student.upload(answering(3));
const { match, result } = await student.play({
  version: 1,
  opponents: [classmate.id],
  seed: 2,
  play_out: true,
});

/** Whether the bottom left cell has the bot's blue, at its corner, which no bean covers. */
const isDrawn = (page: Page) =>
  page
    .locator(".board canvas")
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const [x, y] = [1.1, 30.1].map((cells) => (cells * canvas.width) / 42);
      return canvas.getContext("2d")?.getImageData(x, y, 1, 1).data[2] === 255;
    });

async function assertShowsNames(page: Page) {
  const picture = () =>
    page
      .locator(".board canvas")
      .last()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const named = await picture();
  await page.getByLabel("Who is who").uncheck();
  assert.notEqual(await picture(), named);
}

async function assertOnScreen(page: Page, ...selectors: string[]) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    assert.ok(box.y > -1 && box.y + box.height < height + 1, `${selector}: ${JSON.stringify(box)}`);
    assert.ok(box.x >= 0 && box.x + box.width <= width, selector);
  }
}

test("a bot draws, also in a saved page, which has the log only if asked", async () => {
  const { page, sees } = await open(student, `/game?match=${match}#tick=1`);
  await sees("Row 30, column 0 is off the board");
  assert.ok(await isDrawn(page));
  await assertShowsNames(page);
  await page.getByLabel("Drawings", { exact: true }).uncheck();
  assert.ok(!(await isDrawn(page)));

  const saved = async (name: string) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save as a page").click(),
    ]);
    await file.saveAs(`${server.folder}/${name}.html`);
    const opened = await open(server.visitor, `file://${server.folder}/${name}.html#tick=1`);
    await reachesTick(opened.page, 1);
    return opened;
  };
  await page.getByText("Save", { exact: true }).click();
  assert.doesNotMatch(await (await saved("plain")).page.content(), /secret/);
  await page.getByLabel("With the log").check();
  await sees("Anyone who gets the file");
  const whole = await saved("whole");
  await whole.sees("Anyone who gets it can read that.");
  assert.ok(await isDrawn(whole.page));

  await page.getByLabel("Follow").selectOption(classmate.id);
  await sees(`Tick 2 of ${classmate.id}`);
  await page.locator('a[href*="html?seat=1"]').waitFor({ state: "attached" });
  await page.locator(".save-menu").evaluate((menu: HTMLDetailsElement) => (menu.open = true));
  await (await saved("other")).sees(`Tick 2 of ${classmate.id}`);
  await page.goBack();
  await sees(`Tick 2 of ${student.id} v1`);
});

test("a link opens the same snake and tick for a reader who played too", async () => {
  const tick = result.snakes[0].death.tick + 3;
  const { page, sees } = await open(student, `/game?match=${match}#tick=${tick}`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await reachesTick(page, tick);
  await button(page, "Copy link").click();
  await sees("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.waitForURL(link);
  for (const address of [link, `/game?match=${match}&follow=${student.id}#tick=${tick}`]) {
    const reader = await open(classmate, address);
    await reachesTick(reader.page, tick);
    assert.match(await reader.page.locator(".standings .own").innerText(), new RegExp(student.id));
  }
});

test("Space plays after a click, presses a button after Tab, and never starts again", async () => {
  const { page } = await open(student, `/game?match=${match}#tick=38`);
  await reachesTick(page, 38);
  await button(page, "Step back").click();
  await page.keyboard.press("Space");
  await reachesTick(page, 40);
  await page.keyboard.press("Space");
  assert.equal(await shownTick(page), 40);
  await button(page, "To the start").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await reachesTick(page, 39);
});

test("a game and a what-if are played by the chosen version", async () => {
  const { page, sees } = await open(student, `/game?match=${match}#tick=2`);
  await button(page, "Newest bot (v2)").click();
  await sees("What if: v2 from tick 3");
  await button(page, "To the start").click();
  await sees(`Tick 1 of ${student.id} v1`);
  await page.getByLabel("The version that takes over").selectOption("1");
  await button(page, "Play on with v1").click();
  await sees("What if: v1 from tick 1");
  await button(page, "To the start").click();
  await button(page, /Play on with shield/).click();
  await sees("What if: shield on tick 1");
  await button(page, "To the start").click();
  await sees("This move was forced");

  await page.getByLabel("The version that plays").selectOption("1");
  await button(page, "Start").click();
  const newest = async () => (await student.get("/api/matches")).matches[0].plan;
  await eventually(async () => !(await newest()).fork);
  assert.equal((await newest()).seats[0].version, 1);
});

test("among 25 snakes, one's own row is in sight, each ID whole, and the names on the board", async () => {
  const full = await student.play({
    opponents: Array(24).fill(`${student.id}:2`),
    settings: { ticks: 1 },
  });
  const { page } = await open(student, `/game?match=${full.match}&seat=24#tick=0`);
  await reachesTick(page, 0);
  const [list, own] = await Promise.all(
    [".standings", ".standings .own"].map((each) => page.locator(each).boundingBox()),
  );
  assert.ok(own.y + own.height <= list.y + list.height + 1);
  const names = page.locator(".standings tbody th");
  assert.ok(
    await names.evaluateAll((all) => all.every((name) => name.scrollWidth <= name.clientWidth)),
  );
  await assertShowsNames(page);
});

test("no move is called deadly in a game that was stopped before its first tick", async () => {
  const steered = await student.start({ steer: true, opponents: [], seed: 2 });
  const { page, sees } = await open(student, `/game?match=${steered}`);
  await sees("Make a move to go.");
  await button(page, "Stop this game").click();
  await sees("No result: no tick was played.");
  assert.equal(await button(page, /^Play on with .*: unknown$/).count(), 4);
  assert.equal(await page.getByText(/^(dies|Keep as a test|Why do I lose\?)$/).count(), 0);
});

test("keys that were meant for a steered snake do not move the replay when it dies", async () => {
  const steered = await student.start({ steer: true, opponents: [], seed: 2 });
  const { page, sees } = await open(student, `/game?match=${steered}`);
  await page.getByLabel("Speed").selectOption("10");
  await page.evaluate(() => (performance.now = () => 0)); // however slow the host, no time passes
  await page.keyboard.press("ArrowUp");
  await sees(/you went up into the wall/);
  const { summary } = await student.finished(steered);
  for (const key of ["Space", "ArrowLeft", "d"]) await page.keyboard.press(key);
  assert.equal(await shownTick(page), summary.ticks);
});

test("a steered game fits a phone either way up, outlasts a crash, and is not won by stopping", async () => {
  const steered = await student.start({ steer: true, opponents: ["@random"], seed: 2 });
  const [upright, sideways] = [
    { width: 360, height: 640 },
    { width: 740, height: 340 },
  ];
  const { page, sees } = await open(student, `/game?match=${steered}`, {
    viewport: upright,
    isMobile: true,
    hasTouch: true,
  });
  const comesIntoView = () =>
    page.waitForFunction(
      () => Math.abs(document.querySelector(".viewer")?.getBoundingClientRect().top) < 1,
    );
  await comesIntoView();
  await assertOnScreen(page, ".score-line", ".board", ".pad");
  await page.getByLabel("Speed").selectOption("2");
  await button(page, "shield").tap();
  await eventually(async () => (await shownTick(page)) > 0);
  await button(page, "Pause").tap();

  const before = await student.film(steered);
  await server.stop("SIGKILL");
  await server.start();
  await sees("was lost, and is back");
  const resumed = await student.film(steered);
  assert.deepEqual(resumed.at(before.newestTick).snakes, before.at(before.newestTick).snakes);
  await button(page, "Go").tap();
  await eventually(async () => (await shownTick(page)) > resumed.newestTick);
  await button(page, "Pause").tap();

  await page.setViewportSize(sideways);
  await page.locator(".viewer").evaluate((viewer) => viewer.scrollIntoView());
  await assertOnScreen(page, ".score-line", ".board", ".pad");
  await page.setViewportSize(upright);
  await button(page, "Stop this game").tap();
  await sees("No result: the game was stopped");
  await sees(/^Score \d+, no result$/);
  await comesIntoView();
  await assertOnScreen(page, ".score-line", ".board", ".verdict");
  assert.deepEqual(
    readdirSync(server.data).filter((name) => name.includes("steered")),
    [],
  );
});
