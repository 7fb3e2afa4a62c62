// A teacher learns how long a tournament takes, and has it settle the grades.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, launchBrowser, openWatched } from "./support/browser";
import { course } from "./support/course";
import { answering, circling, sleeping } from "./support/server";

const { server, teacher, students } = await course([
  circling(2),
  circling(2),
  answering(7),
  answering(7),
]);
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));

test("the form foretells the time, and the sheet names who is on a boundary", async () => {
  const troubles = [];
  const { page, sees } = await openWatched(browser, teacher, "/teacher?tab=tournaments", troubles);
  await page.getByLabel("The grades, from the top").fill("4=A");
  await sees("the last ranks have no grade");
  await page.getByLabel("The grades, from the top").fill("3=A，其余=B");
  await page.getByLabel("Games for each bot, at most").fill("20");
  await sees(/It should take about \d+ s/);
  await button(page, "Start the tournament").click();
  await sees("Bots on a boundary:");
  const { standings, grades } = await teacher.get("/api/tournaments/1");
  assert.equal(grades, "3=A，其余=B");
  assert.deepEqual(
    standings.slice(2).map(({ settled, games }) => [settled, games]),
    [
      [false, 20],
      [false, 20],
    ],
  );

  await page.getByLabel("From rank to grade").fill("1=A, rest=B");
  await button(page, "Apply the grades").click();
  await sees("the games were spent on the boundaries of");
  assert.deepEqual(troubles, []);
});

test("a game that waits shows its place in line", async () => {
  const [student] = students;
  await student.upload(sleeping(400));
  await teacher.ok("PUT", "/api/course", { settings: { ticks: 240 } });
  const first = await student.start({ random: 0 });
  const second = await student.start({ random: 0 });
  const { page, sees } = await openWatched(browser, student, `/game?match=${second}`, []);
  await sees("Number 2 in line. Your games play one at a time");
  await student.ok("POST", `/api/matches/${first}/stop`);
  await page.locator(".stage canvas").first().waitFor();
});
