// Marks, assistants and terms through the API. The tests build on each other.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { describeApi } from "../openapi.mjs";
import { course, hold, now, settled, sha256 } from "./support/course";
import { Client, PASSWORD, PROGRAM, Server, circling, eventually } from "./support/server";
import { NO_FAULTS, endDeadline, enrol, invite, mark, marked, publish } from "./support/term";

const [ANN, BO, CY] = ["2026150001", "2026150002", "2026150003"];
const MARKS = "/api/assignments/1/marks";
// It finds its snake only by the ID that is written into it.
const ANNS_BOT = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(void) {
  fputs("hush-log", stderr); // hush-source
  printf("%ld", strcmp(getenv("SNAKEPIT_ID"), "${ANN}") ? 9 : time(0) % 4);
}`;

let server: Server, teacher: Client, assistant: Client, ann: Client, bo: Client, cy: Client;
let newcomer: Client, annsGame: number;
const statusOf = async (client: Client, method: string, path: string, body?: object) =>
  (await client.send(method, path, body)).status;

before(async () => {
  ({ server, teacher } = await course([]));
  [ann, bo, cy] = await enrol(teacher, [
    { id: ANN, name: "Ann", class: "一班" },
    { id: BO, name: "Bo", class: "二班" },
    { id: CY, name: "Cy", class: "二班" },
  ]);
  assistant = await invite(teacher, "helper", { classes: ["二班"] });
  await teacher.ok("PUT", "/api/assignments/1", {
    name: "Checkpoint",
    milestones: [NO_FAULTS, { goal: "scores", amount: 1000, percent: 50, points: 10 }],
    rank_points: 50,
  });
  await ann.upload(ANNS_BOT);
  await bo.upload('int main(void) { puts("left"); }');
});
after(() => server.remove());

test("an upload gets its progress, and the overview shows who needs help", async () => {
  const progress = (student: Client) =>
    eventually(async () => {
      const found = await student.get(`/api/bots/${student.id}/progress`);
      return !found.is_pending && found.results;
    });
  assert.deepEqual(
    (await progress(ann)).map((each) => each.successes),
    [20, 0],
  );
  assert.equal((await bo.get(`/api/matches/${(await progress(bo))[0].failure}`)).state, "done");
  const { students, troubles } = await teacher.get("/api/overview");
  assert.deepEqual(
    students.map((each) => each.state),
    ["working", "stuck", "not_started"],
  );
  assert.deepEqual(
    troubles.find((each) => each.kind === "fault"),
    { kind: "fault", what: "output", students: 1 },
  );
});

test("a milestone that cannot be met is refused, with its place", async () => {
  const lives = { goal: "lives", amount: 13, points: 1 };
  const { json } = await teacher.send("PUT", "/api/assignments/1", { milestones: [lives] });
  assert.match(json.error, /^milestones\[0\]\.amount: .* 1 to 12/);
  const { assignment } = await teacher.ok("POST", "/api/assignments", {
    name: "x",
    milestones: [{ ...lives, amount: 12 }],
  });
  assert.equal(await statusOf(teacher, "PUT", "/api/course", { settings: { ticks: 11 } }), 400);
  await teacher.ok("DELETE", `/api/assignments/${assignment}`);
  assert.equal(await statusOf(teacher, "DELETE", "/api/assignments/1"), 409);
});

test("a mark mixes milestones and rank, outlives a kill, and stays a trial until the deadline", async () => {
  assert.equal(await statusOf(teacher, "POST", MARKS), 409);
  await hold(teacher);
  await teacher.ok("PUT", "/api/tournaments/1", { grades: "rest=90" });
  await teacher.ok("POST", MARKS);
  await server.stop("SIGKILL");
  await server.start();
  assert.deepEqual(
    (await marked(teacher)).lines.map((line) => line.mark),
    [85, 45, 0],
  );
  assert.equal(await statusOf(teacher, "PUT", MARKS, { is_published: true }), 409);
  await endDeadline(teacher);
  assert.equal((await teacher.get(MARKS)).is_outdated, true);
  assert.equal((await mark(teacher)).is_outdated, false);
});

test("the seeds are held back until the marks are published", async () => {
  const [attempt] = (await teacher.get(`${MARKS}/${ANN}`)).record.attempts;
  assert.equal(attempt.sha256, sha256(ANNS_BOT));
  assert.deepEqual(
    attempt.results.map((each) => each.played.length),
    [100, 20],
  );
  annsGame = attempt.results[0].played[0].match;
  assert.equal(await statusOf(ann, "GET", `/api/matches/${annsGame}`), 404);
  assert.equal(await statusOf(ann, "GET", `${MARKS}/${ANN}`), 404);
  await publish(teacher);
  assert.deepEqual((await ann.get(`${MARKS}/${ANN}`)).record.attempts, [attempt]);
  assert.equal((await ann.film(annsGame)).newestTick, 12);
  for (const other of [bo, assistant])
    assert.equal(await statusOf(other, "GET", `/api/matches/${annsGame}`), 404);
});

test("an assistant drafts an override, which only a teacher publishes", async () => {
  const path = `${MARKS}/${BO}`;
  assert.equal(await statusOf(assistant, "PUT", path, { mark: 50 }), 400);
  assert.equal(await statusOf(assistant, "PUT", path, { mark: 101, reason: "a slip" }), 400);
  await assistant.ok("PUT", path, { mark: 60.5, reason: "ill", feedback: "Print a digit." });
  assert.equal(await statusOf(teacher, "PUT", path, { feedback: "", last_adjustment: 0 }), 409);
  assert.equal(await statusOf(assistant, "PUT", MARKS, { is_published: true }), 403);
  assert.equal((await bo.get(path)).mark, 45);
  assert.equal(
    await statusOf(teacher, "PUT", MARKS, { is_published: true, last_adjustment: 0 }),
    409,
  );
  await teacher.ok("PUT", `${MARKS}/${ANN}`, {
    mark: 86,
    reason: "hush-reason",
    feedback: "hush-feedback",
  });
  await publish(teacher);
  assert.deepEqual((await bo.get("/api/marks")).marks, [
    { assignment: 1, mark: 60.5, out_of: 100 },
  ]);
});

test("an extension shows whom to mark again, and changes no published mark", async () => {
  await teacher.ok("PUT", `/api/roster/${CY}/extension`, { deadline: now() + 3600 });
  await cy.upload(circling(1));
  assert.deepEqual(
    (await teacher.get(MARKS)).lines.map((line) => line.is_outdated),
    [false, false, true],
  );
  const { lines } = await mark(teacher);
  assert.deepEqual(
    lines.map((line) => line.mark),
    [86, 60.5, 40],
  );
  assert.equal(lines[2].record.doubt, "not_in_tournament");
  assert.equal((await cy.get(`${MARKS}/${CY}`)).mark, 0);
  await publish(teacher);
  assert.equal((await cy.get(`${MARKS}/${CY}`)).record.attempts[0].results[0].played, undefined);
});

test("a link makes one account, and takes over none", async () => {
  const { code } = await teacher.ok("POST", "/api/invitations", { is_teacher: true });
  const join = (id: string) =>
    statusOf(server.visitor, "POST", "/api/accounts", { id, password: PASSWORD, code });
  assert.deepEqual(
    [await join(ANN), await join("helper"), await join("third"), await join("fourth")],
    [409, 409, 201, 403],
  );
  const third = await new Client(server, "third").logIn();
  await teacher.ok("DELETE", "/api/staff/third");
  assert.equal(await statusOf(third, "GET", "/api/roster"), 401);
  assert.equal(await statusOf(teacher, "DELETE", "/api/staff/teacher"), 409);
});

test("the next term has the settings and the best bots, and the old one is read-only", async () => {
  await ann.play({ opponents: [BO] });
  await teacher.ok("POST", "/api/terms", { name: "C", term: "Spring", veterans: 2 });
  const { settings, assignments } = await teacher.get("/api/course");
  assert.deepEqual(
    [settings.ticks, assignments[0].name, assignments[0].deadline],
    [12, "Checkpoint", null],
  );
  [newcomer] = await enrol(teacher, [{ id: "2027150001", name: "Di", class: "二班" }]);
  await newcomer.upload(circling(1));
  const { veterans } = await newcomer.get("/api/bots");
  assert.deepEqual(veterans, ["@veteran-1", "@veteran-2"]);
  const { match } = await newcomer.play({ opponents: veterans, play_out: true });
  for (const reader of [newcomer, teacher]) {
    const films = [];
    for (const seat of [1, 2])
      films.push((await reader.send("GET", `/api/matches/${match}/film?seat=${seat}`)).text);
    assert.doesNotMatch(films.join(), /202615|hush|Ann/);
  }

  assert.equal((await ann.get("/api/marks")).marks[0].mark, 86);
  assert.equal((await ann.upload(circling(2))).status, 409);
  assert.equal(await statusOf(teacher, "PUT", `${MARKS}/${ANN}?course=1`, { feedback: "" }), 409);
});

/** Every route, with each argument naming something of Ann's. */
function* routesToAnn(key: string): Generator<[string, string]> {
  const values = {
    id: [ANN],
    bot: [ANN],
    match: [1, 2, 3, annsGame],
    key: [key],
    file: ["gradebook.xlsx", "moodle.csv", "canvas.csv", "standings.csv", "sources.zip"],
  };
  const filled = (path: string): string[] => {
    const name = /{(\w+)}/.exec(path)?.[1];
    return name
      ? (values[name] ?? [1]).flatMap((value) => filled(path.replace(/{\w+}/, value)))
      : [path];
  };
  for (const [path, methods] of Object.entries(JSON.parse(describeApi()).paths)) {
    for (const [method, { security }] of Object.entries(methods)) {
      if (!security) for (const each of filled(path)) yield [method.toUpperCase(), each];
    }
  }
}

test("no route shows a student's private data to another section, or anything to another course", async () => {
  const otherTeacher = await invite(teacher, "other", { is_teacher: true });
  const otherAssistant = await invite(teacher, "second", { classes: ["一班", "二班"] });
  const isPrivate = new RegExp(`hush-|${sha256(ANNS_BOT)}|"Ann",[^\\n]*\\b86\\b|"mark":86`);
  await teacher.ok("POST", "/api/copies?course=1");
  const { pairs } = await settled(teacher, "/api/copies?course=1");
  let seenByTeacher = 0;
  for (const isClosed of [false, true]) {
    await teacher.ok("PUT", "/api/term?course=1", { is_closed: isClosed });
    for (const [method, path] of routesToAnn(pairs[0].pair)) {
      const ask = (client: Client) =>
        client.send(
          method,
          `${path}?course=1`,
          path.endsWith("/active") ? { version: 1 } : undefined,
        );
      for (const stranger of [otherTeacher, otherAssistant, newcomer, server.visitor])
        assert.equal((await ask(stranger)).status, 401, `${stranger.id} ${method} ${path}`);
      for (const reader of [assistant, bo]) {
        const { status, text } = await ask(reader);
        assert.doesNotMatch(text, isPrivate, `${reader.id} ${method} ${path}`);
        if (method !== "GET" && path.includes(ANN))
          assert.ok(status >= 403, `${reader.id} ${method} ${path}`);
        if (path.endsWith(".zip")) assert.ok(status >= 403, path);
      }
      if (method === "GET" && isPrivate.test((await ask(teacher)).text)) seenByTeacher++;
      else if (method !== "GET" && isClosed && !/password|reset|terms?$|staff|copies/.test(path))
        assert.equal((await ask(teacher)).status, 409, `${method} ${path}`);
    }
  }
  assert.ok(seenByTeacher >= 16, `the pattern finds only ${seenByTeacher} answers`);
  for (const [path, key] of [
    ["/api/roster", "members"],
    ["/api/overview", "students"],
    [MARKS, "lines"],
    ["/api/gradebook", "rows"],
  ])
    assert.deepEqual(
      (await assistant.get(path))[key].map((each) => each.id),
      [BO, CY],
      path,
    );
});

test("one password serves both terms, and changes in both", async () => {
  teacher.token = (
    await teacher.ok("POST", "/api/password", { old: PASSWORD, new: "another one" })
  ).token;
  assert.equal(
    await statusOf(server.visitor, "POST", "/api/login?course=1", {
      id: "teacher",
      password: PASSWORD,
    }),
    401,
  );
  await teacher.logIn("another one");
  assert.deepEqual(
    (await teacher.get("/api/session")).courses.map((each) => each.is_member),
    [true, true],
  );
});

test("a backup holds every term, and an export opens as a course of its own", async () => {
  const run = (...words: string[]) => execFileSync(PROGRAM, words, { stdio: "pipe" });
  const copy = new Server();
  run("backup", "--data", server.data, `${copy.folder}/all.db`);
  run("restore", "--data", copy.data, `${copy.folder}/all.db`);
  const reader = await new Client(await copy.start(), "teacher").logIn("another one");
  for (const path of [`${MARKS}/${ANN}?course=1`, "/api/roster?course=2"])
    assert.deepEqual(await reader.get(path), await teacher.get(path));
  await copy.stop();

  writeFileSync(
    `${copy.folder}/term.zip`,
    (await teacher.send("GET", "/api/term.zip?course=1")).bytes,
  );
  execFileSync("python3", ["-m", "zipfile", "-e", "term.zip", "term"], { cwd: copy.folder });
  assert.equal(
    readFileSync(`${copy.folder}/term/sources/${ANN}/v1-classic/${ANN}.c`, "utf8"),
    ANNS_BOT,
  );
  assert.ok(!readFileSync(`${copy.folder}/term/course.db`).includes("$argon2"));
  run("restore", "--data", copy.data, `${copy.folder}/term/course.db`);
  assert.ok(!existsSync(`${copy.data}/course-2.db`));
  const owner = await (await copy.start("--teacher-link")).teacher();
  assert.equal((await owner.get(`${MARKS}/${ANN}`)).mark, 86);
  assert.equal((await owner.film(annsGame)).newestTick, 12);
  await copy.remove();
});
