// Stepping through a move, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched } from "./support/browser";
import { Server, sleeping } from "./support/server";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const skip = process.arch !== "x64";

// It circles, and divides by zero on its fourth move.
const student = await server.student(`#include <stdio.h>
int seen[32][42];
void mark(int row) {
  seen[row][1] = row * 10;
}
int main(void) {
  int count = 0;
  FILE* file = fopen("count", "r");
  if (file) fscanf(file, "%d", &count);
  fprintf(fopen("count", "w"), "%d", count + 1);
  for (int row = 1; row <= 3; row++)
    mark(row);
  printf("%d", count + 7 % (3 - count) / 9);
}
`);
const { match } = await student.play({ opponents: [], seed: 1 });

test("a student steps both ways, and lays an array over the board", { skip }, async () => {
  const { page, sees } = await openWatched(
    browser,
    student,
    `/game?match=${match}#tick=1`,
    troubles,
  );
  const reaches = (line: number) => page.locator(`[data-line="${line}"][aria-current]`).waitFor();
  const variable = (path: string) => page.locator(`[data-path="${path}"]`);
  await button(page, "Step through this move").click();
  await sees("It answers up. It gave the same answer in the game.");
  await reaches(6);
  await page.locator('[data-line="12"] code').click();
  await reaches(12);
  await page.keyboard.press("n");
  await reaches(11);
  assert.equal(await page.locator('[data-line="4"] .count').textContent(), "1/3");
  assert.match(await variable("/seen").getAttribute("class"), /changed/);
  assert.doesNotMatch(await variable("main/count").getAttribute("class"), /changed/);
  await page.keyboard.press("Shift+S");
  await reaches(5);
  await button(page, "‹ Out").click();
  await reaches(12);

  await button(page, "End").click();
  await page.getByLabel("Heat map").selectOption("seen[][]");
  const board = page.getByRole("img", { name: "The board with seen[][]" });
  const { width } = await board.boundingBox();
  await board.hover({ position: { x: (1.5 * width) / 42, y: (3.5 * width) / 42 } });
  await sees("seen[3][1] = 30");
  const { snakes } = (await student.film(match)).start;
  assert.equal(await page.locator(".heat-snakes button").textContent(), snakes[0].name);

  await page.keyboard.press("ArrowRight");
  await sees("It answers right.");
  await page.keyboard.press("ArrowRight");
  await page.locator('[data-line="13"].crashed').waitFor();
  assert.equal(await variable("main/count").locator(".value").textContent(), "3");

  await page.keyboard.press("Shift+E");
  await page.keyboard.press("s");
  await page.waitForURL(/step=2\b.*#tick=3/);
  await page.reload();
  await sees("The move on tick 4");
  await page.locator('[data-step="2"]').waitFor();
});

test("the page says when the run differs from the game", { skip }, async () => {
  // The size of its code is one thing that counting steps does change.
  const odd = await server.student(`#include <stdio.h>
int main(void) {
  char *before = &&first, *after = &&second;
first:
  before++;
second:
  printf("%d", after - before > 50);
}`);
  const game = await odd.play({ opponents: [], seed: 1, settings: { ticks: 2 } });
  const link = `/game?match=${game.match}&debug=1#tick=0`;
  const { sees } = await openWatched(browser, odd, link, troubles);
  await sees("This run differs from the game, where the bot answered left.");
});

test("a link opens it at a line, and not for a classmate", { skip }, async () => {
  const link = `/game?match=${match}&debug=1&line=4#tick=2`;
  const { page } = await openWatched(browser, student, link, troubles);
  await page.locator('[data-line="4"][aria-current]').waitFor();
  await button(page, "Close").click();
  await button(page, "Step through this move").waitFor();
  assert.doesNotMatch(page.url(), /debug/);

  const other = await openWatched(browser, await server.student(), link, troubles);
  await other.page.locator(".plots").waitFor();
  assert.equal(await other.page.locator(".debugger").count(), 0);
});

async function followFinding(name: string, options = {}) {
  const author = await server.student(readFileSync(`../tests/data/beginners/${name}`, "utf8"));
  const opened = await openWatched(browser, author, "/upload", troubles, options);
  await opened.page.locator('.findings a[href*="debug"]').first().click();
  return opened;
}

test("a finding opens at its very step, which a phone shows whole", { skip }, async () => {
  const phone = { viewport: { width: 390, height: 760 } };
  const { page, sees } = await followFinding("past-the-end.c", phone);
  await sees("It happens on this step");
  assert.match(await page.locator(".finding-note").textContent(), /Line 8: .*c \+ 1.* is 40/);
  assert.equal(await page.locator('[data-path="main/c"] .value').textContent(), "39");
  const code = await page.locator("[aria-current=step] code").boundingBox();
  assert.ok(code.x < 120 && code.x + code.width < 390, JSON.stringify(code));
  await page.keyboard.press("Shift+E");
  await page.waitForURL(/step=1\b/);
  await page.reload();
  await button(page, "Go there").click();
  await sees("It happens on this step");
});

test("where a finding's step is not known, the page says so", { skip }, async () => {
  const { page, sees } = await followFinding("uninitialised.c");
  await sees("which may well be 0");
  await sees("This is the first time.");
  await button(page, "Go to the next time").click();
  await sees("This is time 2.");
});

test("the button waits for the end of the game, and says so", { skip }, async () => {
  const slow = await server.student(sleeping(100));
  const running = await slow.start({ opponents: [], seed: 1 });
  const { page } = await openWatched(browser, slow, `/game?match=${running}`, troubles);
  await page.locator(".debug-offer").getByText("Ready when the game has ended.").waitFor();
  assert.ok(await button(page, "Step through this move").isDisabled());
  await slow.ok("POST", `/api/matches/${running}/stop`);
  await button(page, "Step through this move").click();
  await page.locator("[aria-current=step]").waitFor();
});
