// A course with the ruleset zone, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched, reachesTick } from "./support/browser";
import { hold } from "./support/course";
import { Server, circling, eventually } from "./support/server";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, path) => openWatched(browser, client, path, troubles);

const teacher = await server.teacher();
await teacher.ok("PUT", "/api/course", { ladder: false, settings: { ticks: 77 } });
const student = await server.student(circling(1));
const classmate = await server.student();

test("on zone, each ruleset keeps its own bots and settings", async () => {
  await teacher.ok("PUT", "/api/course", { rules: "zone" });
  const { sees } = await open(teacher, "/teacher");
  await sees("Points for a shield");
  assert.equal((await student.get(`/api/bots/${student.id}`)).active_version, null);
  assert.equal((await student.get(`/api/bots/${student.id}?rules=classic`)).active_version, 1);
  assert.equal((await student.get("/api/course?rules=classic")).settings.ticks, 77);
  const classic = (await classmate.send("GET", "/examples/demo.c")).text;
  assert.match(
    (await classmate.upload(classic)).json.warnings[0],
    /written for the ruleset classic/,
  );
  await (await open(server.visitor, "/")).sees("starter.cpp");
  await (await open(student, "/rule")).sees("A chest appears at tick 120");
});

test("a student plays the starter, reads its input and memory, and plays on", async () => {
  const { page, sees } = await open(student, "/upload");
  await sees(`kMyId = ${student.id}`);
  await button(page, "Upload").click();
  await sees("Its trial game found nothing wrong");
  const { match, result } = await student.play({ opponents: ["@greedy"], seed: 1, play_out: true });
  await page.goto(`/game?match=${match}#tick=121`);
  await reachesTick(page, 121);
  await sees(/the chest, worth \d+/);
  await sees("on tick 165 it next changes, to columns 4 to 35, rows 2 to 27");
  const memory = await page.getByLabel("Memory").textContent();
  assert.match(memory, /^\d+ \d+\n$/);
  const download = page.waitForEvent("download");
  await button(page, "Download input").click();
  assert.ok(
    readFileSync(await (await download).path(), "utf8").endsWith(`180 7 5 32 24\n${memory}`),
  );
  const seen = await classmate.film(match, "?seat=0");
  assert.ok(seen.frames.every((frame) => frame.memory.length === 0));

  const again = await student.play({ tick: 121 }, `/api/matches/${match}/what-if`);
  assert.deepEqual(again.result.position, result.position);
  const move = (await student.film(match)).at(121).turn.moves[0];
  await student.ok("POST", "/api/positions", { match, tick: 121, accepted: [move] });
  await page.goto("/upload");
  await sees("passes 1 of your 1 kept positions");

  await page.goto("/game");
  await button(page, "Steer it myself").click();
  await page.getByText("Arrows, WASD").waitFor();
  await page.keyboard.press("ArrowUp");
  await sees(/Tick \d+: you /);
});

test("a bot that reads six numbers gets six, also in a final, and its owner may change that", async () => {
  const starter = (await classmate.send("GET", "/examples/starter.cpp")).text;
  const { json } = await classmate.upload(
    starter.replace(/>>\s+snake.has_key/, ""),
    `${classmate.id}.cpp`,
  );
  assert.deepEqual([json.protocol, json.warnings], ["six", []]);
  const faultsInFinal = async () =>
    (await hold(teacher, { games: 1 })).standings.find(({ id }) => id === classmate.id).faults;
  assert.equal(await faultsInFinal(), 0);

  const { page, sees } = await open(classmate, "/upload");
  await page.getByText("It is given six numbers").click();
  await button(page, "Give it seven").click();
  await sees("It is given seven numbers");
  const path = `/api/bots/${classmate.id}/versions`;
  assert.equal((await classmate.get(`${path}/${json.version}`)).protocol, "six");
  assert.equal((await classmate.get(`${path}/${json.version + 1}`)).protocol, "seven");
  assert.equal(await faultsInFinal(), 1);
  await classmate.ok("PUT", `/api/bots/${classmate.id}/active`, { version: json.version });
});

test("each ruleset has its own ladder", async () => {
  await teacher.ok("PUT", "/api/course", { ladder: true, settings: { ticks: 10 } });
  for (const [rules, version] of [
    ["zone", 2],
    ["classic", 1],
  ]) {
    const bot = await eventually(async () => {
      const found = await student.get(`/api/ladder/${student.id}?rules=${rules}`);
      return found.games.length > 0 && found;
    });
    assert.equal(bot.version, version);
    assert.equal((await student.get(`/api/matches/${bot.games[0].match}`)).plan.rules, rules);
  }
});
