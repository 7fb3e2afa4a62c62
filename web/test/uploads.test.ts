import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Server, answering, eventually, example } from "./support/server";

const server = await new Server().start();
after(() => server.remove());
const teacher = await server.teacher();

test("a file that does not compile is kept, and the old bot plays on", async () => {
  const student = await server.student(answering(1));
  const { status, json } = await student.upload("int main(void) {\n  int x = 1；\n}\n");
  assert.equal(status, 422);
  assert.deepEqual([json.version, json.active_version], [2, 1]);
  assert.deepEqual([json.diagnostics[0].line, json.diagnostics[0].column], [2, 11]);
  assert.ok(json.error.includes(`${student.id}.c:2:`));
  assert.match(json.hints[0], /full-width/);
  assert.equal(
    (await student.upload("\nint main() { return missing(); }")).json.diagnostics[0].line,
    2,
  );
  assert.match((await student.upload("")).json.error, /empty/);

  const bot = await student.get(`/api/bots/${student.id}`);
  assert.deepEqual(
    bot.versions.map((each) => each.compiled),
    [true, false, false, false],
  );
  assert.equal((await student.play()).plan.seats[0].version, 1);
});

test("one can go back to a version that compiled", async () => {
  const student = await server.student(answering(1));
  await student.upload(answering(3));
  await student.upload("oops");
  const activate = (version, client = student) =>
    client.send("PUT", `/api/bots/${student.id}/active`, { version });
  assert.equal((await activate(3)).status, 409);
  assert.equal((await activate(9)).status, 404);
  assert.equal((await activate(1, await server.student())).status, 403);
  assert.equal((await activate(1)).json.active_version, 1);
  const film = await student.film((await student.play({ opponents: [] })).match);
  assert.deepEqual(film.at(0).turn.moves, [1]);
});

test("the bytes come back as uploaded, to the owner and teachers only", async () => {
  const student = await server.student();
  const gbk = Buffer.from(`// \xd6\xd0\xce\xc4\r\n${answering(1)}`, "latin1");
  assert.equal((await student.upload(gbk, `${student.id} (1).C`)).status, 201);
  const path = `/api/bots/${student.id}/versions/1`;
  assert.deepEqual((await student.send("GET", `${path}/source`)).bytes, gbk);
  assert.match((await teacher.get(path)).text, /^\/\/ 中文\n/);
  const classmate = await server.student();
  for (const end of ["", "/source"]) {
    assert.equal((await classmate.send("GET", path + end)).status, 403);
    assert.equal((await server.visitor.send("GET", path + end)).status, 401);
  }
});

test("code that was copied from a web page compiles", async () => {
  const student = await server.student();
  assert.equal((await student.upload(answering(1).replaceAll(" ", "\u00a0"))).status, 201);
});

test("a wrong name or size stores nothing", async () => {
  const student = await server.student();
  assert.equal((await student.upload(answering(1), "2019101404.c")).status, 403);
  assert.equal((await student.upload(answering(1), "main.c")).status, 400);
  assert.equal((await student.upload(" ".repeat(2 ** 20 + 1))).status, 413);
  assert.deepEqual((await student.get(`/api/bots/${student.id}`)).versions, []);
  assert.equal((await student.upload(answering(1).padEnd(2 ** 20))).status, 201);
});

test("the trial warns of a fault, a slow move and the example's ID", async () => {
  const student = await server.student();
  const warnings = async (source, headers = {}) =>
    (await student.upload(source, undefined, headers)).json.warnings.join("|");
  assert.equal(await warnings((await student.send("GET", "/examples/demo.c")).text), "");
  assert.equal(await warnings(example("demo.c")), ""); // it asks for its ID first
  assert.match(
    await warnings(example("demo.c").replace("SNAKEPIT_ID", "UNSET")),
    /^Your source holds the example's ID 2019101404/,
  );
  const crashing = answering(1, "*(int*)0 = 1;");
  assert.match(await warnings(crashing), /^On tick 1 .* \(crash\): it crashed \(SIGSEGV.*\.c:2/);
  assert.match(await warnings(crashing, { "Accept-Language": "zh" }), /崩溃.*第 2 行.*数组下标/);
  await teacher.ok("PUT", "/api/course", { settings: { move_ms: 1000 } });
  assert.match(
    await warnings(`#include <time.h>\n${answering(1, "while (clock() < 550000);")}`),
    /^Your bot is slow: tick \d+ .* of its 1000 ms/,
  );
  await teacher.ok("PUT", "/api/course", { settings: { move_ms: 100 } });
});

test("neither a bot nor its compiler can read the data folder", async () => {
  const student = await server.student();
  const database = `${server.data}/snakepit.db`;
  const included = await student.upload(`#include "${database}"\n`);
  assert.match(included.json.error, /Permission denied/);
  assert.doesNotMatch(included.json.error, /SQLite/);
  const probe = `fprintf(stderr, "%d %d", !fopen("${database}", "r"), !fopen("${server.data}/new", "w"));`;
  const { trial } = (await student.upload(answering(1, probe))).json;
  assert.equal((await student.film(trial)).at(0).turn.log, "1 1");
});

test("each upload is tried on the kept positions, with the notes of that time", async () => {
  const counting = (move) =>
    `#include <stdio.h>\nint main(void) { FILE* f = fopen("n", "a"); long n = ftell(f); fputc('x', f); printf("%d", ${move}); }`;
  const student = await server.student(counting("(int)(n % 2 ? 1 : 3)"));
  const { match } = await student.play({ opponents: [], seed: 1 });
  const { id } = await student.ok("POST", "/api/positions", {
    match,
    tick: 3,
    accepted: [0, 2],
    name: "<b>",
  });
  const answer = (query = "") =>
    eventually(async () => (await student.get(`/api/positions${query}`)).positions[0].answer);
  assert.deepEqual(await answer(), { move: 1, fault: null, log: "", passes: false });
  await student.upload(counting("n == 3 ? 2 : 4"));
  assert.deepEqual(await answer(), { move: 2, fault: null, log: "", passes: true });
  await student.upload(answering(7));
  assert.deepEqual([(await answer()).passes, (await answer()).fault.kind], [false, "output"]);
  await student.ok("PUT", `/api/positions/${id}`, { accepted: [1] });
  assert.equal((await answer("?version=1")).passes, true);

  const classmate = await server.student();
  assert.equal(
    (await classmate.send("POST", "/api/positions", { match, tick: 3, accepted: [0] })).status,
    409,
  );
  assert.equal((await classmate.send("DELETE", `/api/positions/${id}`)).status, 404);
  await student.ok("DELETE", `/api/positions/${id}`);
  assert.deepEqual((await student.get("/api/positions")).positions, []);
});
