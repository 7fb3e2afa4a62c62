import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Client, PASSWORD, Server } from "./support/server";

const server = await new Server().start();
after(() => server.remove());
const { visitor } = server;
const signUp = (id, more = {}, headers = {}) =>
  visitor.send("POST", "/api/accounts", { id, password: PASSWORD, ...more }, headers);
const logIn = (id, password) => visitor.send("POST", "/api/login", { id, password });

test("a first try on one's own machine needs no code", async () => {
  assert.equal((await signUp("2020000001")).status, 201);
  assert.equal((await signUp("2020000001", { password: "another one" })).status, 409);
  assert.equal((await logIn("2020000001", "another one")).status, 401);
  assert.match((await logIn(2020000001, PASSWORD)).json.token, /^\w{48}$/);
});

test("a bad ID or password is explained, in the caller's language", async () => {
  assert.match((await signUp("12345")).json.error, /ten digits, not "12345"/);
  assert.match((await signUp("2020000002", { password: "short" })).json.error, /8 to 1024/);
  assert.match((await signUp("x", {}, { "Accept-Language": "zh-CN,en" })).json.error, /10 位数字/);
});

test("sign-up through a proxy, by another name or on an open port needs a code", async () => {
  for (const headers of [
    { "X-Forwarded-For": "203.0.113.5" },
    { Forwarded: "for=203.0.113.5" },
    { "X-Real-IP": "203.0.113.5" },
    { Host: "snake.example.edu" },
    { Host: "127.0.0.1.example.com" },
  ]) {
    assert.equal((await signUp("2020000003", {}, headers)).status, 403, JSON.stringify(headers));
  }
  const exposed = await new Server().start("--listen", "0.0.0.0:0");
  const answer = await exposed.visitor.send("POST", "/api/accounts", {
    id: "2020000003",
    password: PASSWORD,
  });
  await exposed.remove();
  assert.equal(answer.status, 403);
});

test("the database holds an Argon2id hash, and neither the password nor a token", async () => {
  const student = await server.student();
  const stored = ["", "-wal"]
    .map((end) => readFileSync(`${server.data}/snakepit.db${end}`, "latin1"))
    .join();
  assert.ok(stored.includes("$argon2id$"));
  assert.ok(!stored.includes(PASSWORD) && !stored.includes(student.token));
});

test("guesses at one account are limited, and its neighbours are not", async () => {
  const [victim, neighbour] = [await server.student(), await server.student()];
  const guesses = await Promise.all(
    Array.from({ length: 14 }, () => logIn(victim.id, "a wrong guess")),
  );
  const refused = guesses.filter(({ status }) => status === 429);
  assert.ok(refused.length >= 3 && refused.length <= 4, `${refused.length} were refused`);
  assert.ok(Number(refused[0].headers["retry-after"]) > 0);
  assert.equal((await logIn(neighbour.id, PASSWORD)).status, 200);
  assert.equal((await victim.get("/api/session")).account.id, victim.id);
});

test("changing the password ends the other sessions, and logging out this one", async () => {
  const student = await server.student();
  const elsewhere = await new Client(server, student.id).logIn();
  const change = (old) => student.send("POST", "/api/password", { old, new: "新的密码 123" });
  assert.equal((await change("not this one")).status, 403);
  student.token = (await change(PASSWORD)).json.token;
  assert.equal((await elsewhere.send("GET", "/api/bots")).status, 401);
  assert.equal((await logIn(student.id, PASSWORD)).status, 401);
  assert.equal((await logIn(student.id, "新的密码 123")).status, 200);
  await student.ok("POST", "/api/logout");
  assert.equal((await student.send("GET", "/api/bots")).status, 401);
});

test("the teacher's link, the roster's codes, a reset and open sign-up", async () => {
  const student = await server.student();
  assert.equal((await signUp("teacher", { code: "0".repeat(48) })).status, 403);
  const teacher = await server.teacher();
  assert.equal((await signUp("second", { code: server.teacherLink.split("=")[1] })).status, 403);
  assert.equal((await student.send("GET", "/api/roster")).status, 403);
  assert.equal((await student.send("POST", "/api/accounts/teacher/reset")).status, 403);

  const add = (students) => teacher.send("POST", "/api/roster", { students });
  assert.match((await add([{ id: "2020000010" }, { id: "20" }])).json.error, /students\[1\]\.id/);
  assert.ok(!(await teacher.get("/api/roster")).members.some(({ id }) => id === "2020000010"));
  const { members } = (await add([{ id: "2020000011" }, { id: "2020000012" }])).json;
  const { code } = members.find(({ id }) => id === "2020000011");
  assert.equal((await signUp("2020000011")).status, 403);
  assert.equal((await signUp("2020000012", { code })).status, 403);
  assert.equal(
    (await signUp("2020000011", { code: ` ${code.toLowerCase().replaceAll("-", "")}` })).status,
    201,
  );
  assert.equal((await signUp("2020000011", { code, password: "taken over" })).status, 403);

  const reset = await teacher.ok("POST", `/api/accounts/${student.id}/reset`);
  assert.equal((await student.send("GET", "/api/bots")).status, 401);
  assert.equal((await logIn(student.id, PASSWORD)).status, 401);
  assert.equal((await logIn(student.id, "")).status, 401);
  await teacher.ok("PUT", "/api/course", { open_sign_up: true });
  assert.equal((await signUp(student.id)).status, 409);
  assert.equal(
    (await signUp(student.id, { code: reset.code, password: "a new start" })).status,
    201,
  );
  await student.logIn("a new start");
  assert.equal((await signUp("2020000013", {}, { Host: "snake.example.edu" })).status, 201);
});

test("a later start prints no link, unless the teacher has lost the password", async () => {
  await server.stop();
  assert.equal((await server.start()).teacherLink, null);
  await server.stop();
  const code = (await server.start("--teacher-link")).teacherLink.split("=")[1];
  assert.equal((await signUp("Teacher", { code, password: "remembered now" })).status, 201);
  assert.equal((await logIn("teacher", "remembered now")).status, 200);
});
