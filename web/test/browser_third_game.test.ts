// A course with the game of tests/rulesets/hunger, which has no folder among the pages.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched, reachesTick } from "./support/browser";
import { PROGRAM, Server, eventually } from "./support/server";

const server = await Object.assign(new Server(), { program: `${PROGRAM}_with_hunger` }).start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));

const teacher = await server.teacher();
await teacher.ok("PUT", "/api/course", { ladder: false, rules: "hunger" });
await teacher.ok("PUT", "/api/course", { settings: { health: 8 } });
const student = await server.student('#include <stdio.h>\nint main() { puts("left"); }');

test("it is drawn, ranked and explained from its film alone", async () => {
  const { match } = await student.play({
    opponents: ["@pacer", "@runner"],
    seed: 1,
    play_out: true,
  });
  const film = await student.film(match);
  const path = `/game?match=${match}#tick=${film.newestTick}`;
  const { page, sees } = await openWatched(browser, student, path, troubles);
  await reachesTick(page, film.newestTick);
  await sees("Health");
  await sees("and died (starved)");
  await sees("@runner wins.");
  await sees(/^heading (left|right)/);
  const ranks = await page.locator(".standings tbody td:first-child").allTextContents();
  assert.deepEqual(ranks.map(Number), [...film.end.ranks].sort());

  // With its margin the board is 20 cells by 14, and the swamp is its top row.
  const seen = await page
    .locator(".board canvas")
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const cell = canvas.width / 20;
      const swamp = canvas.getContext("2d").getImageData(17.5 * cell, 1.5 * cell, 1, 1).data;
      return [canvas.height / cell, ...swamp];
    });
  assert.deepEqual(seen, [14, 0, 160, 0, 255]);

  assert.equal(await button(page, "Play the rest").count(), 0);
  await button(page, "Start").click();
  await page.locator(".standings tbody tr").nth(3).waitFor(); // a full table of four

  await page.goto("/rule");
  await sees("half_columns: 9");
});

test("its ladder places the survivor first, though it scored less", async () => {
  await teacher.ok("PUT", "/api/course", { ladder: true, settings: { health: 30 } });
  const { games } = await eventually(async () => {
    const found = (await student.send("GET", "/api/ladder/@pacer")).json;
    return found.games?.length > 0 && found;
  });
  assert.deepEqual([games[0].place, games[0].score], [1, 0]);
});
