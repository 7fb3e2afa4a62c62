// The teacher's view of the workers, and a student's of a game on one, in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, openWatched, reachesTick } from "./support/browser";
import { Cluster } from "./support/cluster";
import { Server, sleeping } from "./support/server";

test("the pages follow workers that come and go", async () => {
  const cluster = await new Cluster().startBroker();
  const server = await new Server().start("--queue", cluster.url);
  const browser = await launchBrowser();
  const troubles = [];
  const teacher = await server.teacher();
  await teacher.ok("PUT", "/api/course", { ladder: false });
  const student = await server.student(sleeping(60));
  const match = await student.start({ opponents: [], settings: { ticks: 50 } });
  const game = await openWatched(browser, student, `/game?match=${match}`, troubles);
  const status = await openWatched(browser, teacher, "/teacher?tab=server", troubles);
  await game.sees("Number 1 in line");
  await status.sees("There is no worker");
  await status.sees(`${cluster.url}: 0 being played, 1 waiting`);

  const lost = await cluster.worker();
  await game.page.locator("[data-tick]").waitFor();
  await lost.stop();
  const worker = await cluster.worker();
  await reachesTick(game.page, 50);
  await status.page.getByRole("row", { name: `:${worker.child.pid} 0 / 1 1` }).waitFor();
  await cluster.stopBroker();
  await status.sees("The broker cannot be reached");
  assert.deepEqual(troubles, []);
  await browser.close();
  await server.remove();
  await (await cluster.startBroker()).remove();
});
