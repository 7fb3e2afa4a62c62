// A course that moves from zone to zone2025, in Chromium.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched, reachesTick } from "./support/browser";
import { endOfSecond, hold, now } from "./support/course";
import { Server, answering } from "./support/server";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, path) => openWatched(browser, client, path, troubles);

const teacher = await server.teacher();
const [student, classmate] = [await server.student(), await server.student()];
const exampleFor = async (client, name) => (await client.send("GET", `/examples/${name}`)).text;
const botOf = (client, query = "") => client.get(`/api/bots/${client.id}${query}`);
const carryOver = { rules: "zone2025", carry_over: true };

test("a new course is offered zone2025, and not zone", async () => {
  const { page } = await open(teacher, "/teacher");
  const options = page.getByLabel("Ruleset").locator("option");
  await options.first().waitFor({ state: "attached" });
  assert.deepEqual(await options.allTextContents(), ["classic", "zone2025", "battlesnake"]);
  assert.equal((await teacher.send("PUT", "/api/course", carryOver)).status, 409);
});

test("a teacher on zone switches, and what counted still counts and plays", async () => {
  await teacher.ok("PUT", "/api/course", { rules: "zone", ladder: false, settings: { ticks: 30 } });
  await student.upload(await exampleFor(student, "starter.cpp"), `${student.id}.cpp`);
  await classmate.upload(await exampleFor(classmate, "simple2025.c"));
  const deadline = await endOfSecond();
  await teacher.ok("PUT", "/api/course", { deadline });
  await teacher.ok("PUT", `/api/roster/${student.id}/extension`, { deadline: now() + 1000 });
  await classmate.upload(answering(1));

  const { page, sees } = await open(teacher, "/teacher");
  await sees("zone2025 replaces zone");
  await button(page, /Switch to zone2025/).click();
  await sees("The course now plays zone2025");
  const course = await teacher.get("/api/course");
  assert.deepEqual([course.deadline, course.settings.ticks], [deadline, 30]);
  const { members } = await teacher.get("/api/roster");
  const memberOf = ({ id }) => members.find((member) => member.id === id);
  assert.ok(memberOf(student).extension > deadline);
  assert.deepEqual(
    [memberOf(classmate).work.version, memberOf(classmate).work.active_version],
    [3, 4],
  );
  assert.equal((await botOf(classmate, "?rules=zone")).active_version, 2);
  const { standings } = await hold(teacher, { games: 1 });
  assert.deepEqual(
    standings.map(({ faults }) => faults),
    [0, 0],
  );

  const upload = await open(student, "/upload");
  await upload.sees("was carried over to zone2025");
  await upload.sees("It is still given seven numbers");
});

test("switching back and over again copies only what is new", async () => {
  await teacher.ok("PUT", "/api/course", { rules: "zone" });
  await endOfSecond();
  await classmate.upload(answering(2));
  await teacher.ok("PUT", "/api/course", carryOver);
  const { versions, active_version: active } = await botOf(classmate);
  assert.deepEqual([versions.map(({ version }) => version), active], [[3, 4, 6], 6]);
  assert.equal((await botOf(student)).versions.length, 1);
});

test("a changed bot that still reads seven numbers is told so", async () => {
  const changed = `${await exampleFor(student, "starter.cpp")}\n`;
  const { json } = await student.upload(changed, `${student.id}.cpp`);
  assert.match(json.warnings[0], /written for the ruleset zone, .* seven numbers .* six numbers/);
});

test("a new student plays the starter, reads its input and plays on", async () => {
  await teacher.ok("PUT", "/api/course", { deadline: null, settings: { ticks: 256 } });
  const newcomer = await server.student();
  await (await open(newcomer, "/rule")).sees("A chest comes at random from tick 110 to 150");
  const { page, sees } = await open(newcomer, "/upload");
  await sees(`kMyId = ${newcomer.id}`);
  await button(page, "Upload").click();
  await sees("Its trial game found nothing wrong");
  const { match, result } = await newcomer.play({ opponents: ["@cautious"], seed: 1 });
  await page.goto(`/game?match=${match}#tick=90`);
  await reachesTick(page, 90);
  await sees("calls this tick 90");
  await sees("on tick 95 it next changes, to columns 2 to 37, rows 1 to 28");
  assert.match(await page.getByLabel("Memory").textContent(), /^\d+ \d+\n$/);

  const again = await newcomer.play({ tick: 90 }, `/api/matches/${match}/what-if`);
  assert.deepEqual(again.result.position, result.position);
  const move = (await newcomer.film(match)).at(90).turn.moves[0];
  await newcomer.ok("POST", "/api/positions", { match, tick: 90, accepted: [move] });
  await page.goto("/upload");
  await sees("passes 1 of your 1 kept positions");
});
