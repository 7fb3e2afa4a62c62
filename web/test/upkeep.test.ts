// What keeps a term's work: backups, the quota, a full disk, crashes and a clean stop.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { course, settled } from "./support/course";
import { crashRounds } from "./support/crashes";
import { Daemon } from "./support/daemon";
import { NEEDS_A_DISK, asSeenBy, fill, onSmallDisk } from "./support/disks";
import {
  Client,
  PASSWORD,
  PROGRAM,
  Server,
  circling,
  eventually,
  sleeping,
} from "./support/server";

const SAMPLE = "../tests/data/database-v1.db";

function snakepit(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(PROGRAM, words, { timeout: 60_000 });
  return `${status} ${stdout}${stderr}`;
}

const filesIn = (folder: string) =>
  fs.readdirSync(folder).map((name) => [name, fs.readFileSync(`${folder}/${name}`)]);

async function gradedCourse(server: Server, source = circling(2)) {
  const teacher = await server.teacher();
  await teacher.ok("PUT", "/api/course", { ladder: false, settings: { ticks: 20 } });
  const students = [await server.student(source), await server.student(circling(1))];
  await teacher.ok("POST", "/api/tournaments", { games: 2 });
  await eventually(async () => (await teacher.get("/api/tournaments/1")).state === "done");
  return { teacher, students };
}

test("a backup taken amid uploads brings everything back", async () => {
  const server = await new Server().start();
  const { teacher, students } = await gradedCourse(server);
  const { match } = await students[0].play({ random: 1 });
  const paths = [
    "/api/tournaments/1",
    "/api/actions",
    "/api/course",
    `/api/matches/${match}/replay`,
  ];
  const read = (client) =>
    Promise.all(paths.map(async (path) => (await client.send("GET", path)).bytes));
  const before = await read(teacher);

  const file = `${server.folder}/第 8 周.db`;
  const backup = new Daemon([PROGRAM, "backup", "--data", server.data, file]);
  while (backup.isAlive) await students[1].upload(circling(1));
  assert.equal(await backup.ended, 0, backup.log);
  assert.equal(fs.statSync(file).mode & 0o777, 0o600);
  assert.deepEqual(fs.readdirSync(server.folder).sort(), ["data", "第 8 周.db"]);
  assert.match(snakepit("restore", "--data", server.data, file), /^1 .*stop it first/);

  const latecomer = await server.student();
  await server.stop("SIGKILL"); // leaves a log that must not be taken for the backup's
  const report = JSON.parse(snakepit("restore", "--json", "--data", server.data, file).slice(2));
  assert.equal(report.accounts, 3);
  await server.start();
  assert.deepEqual(await read(teacher), before);
  await assert.rejects(latecomer.logIn(), /401/);
  assert.equal((await students[0].play({ random: 1 })).state, "done");

  const other = new Server();
  assert.match(snakepit("restore", "--data", other.data, report.set_aside), /^0 .*Accounts: 4/);
  await new Client(await other.start(), latecomer.id).logIn();
  await other.remove();
  await server.remove();
});

test("a file that is no sound backup changes nothing", () => {
  const { folder, data } = new Server();
  assert.match(snakepit("backup", "--data", data, folder), /^2 .*snakepit.db: cannot read it/);
  assert.match(snakepit("restore", "--data", data, SAMPLE), /^0 /);
  const before = filesIn(data);
  const sample = fs.readFileSync(SAMPLE);
  const edited = (at: number, bytes: number[]) =>
    Buffer.from(sample).fill(Buffer.from(bytes), at, at + bytes.length);
  const file = `${folder}/given.db`;
  for (const [bytes, message] of [
    [edited(63, [99]), /newer release.*version 99/],
    [edited(68, [1, 2]), /another program's/],
    [edited(5120, Array(2048).fill(7)), /damaged or cut short/],
    [sample.subarray(0, sample.length - 4096), /damaged or cut short/],
    [sample.subarray(0, sample.length - 100), /damaged or cut short/],
    [Buffer.from("grades"), /not a file that `snakepit backup` wrote/],
    [Buffer.alloc(0), /not a file that `snakepit backup` wrote/],
  ] as const) {
    fs.writeFileSync(file, bytes);
    const answer = snakepit("restore", "--data", data, file);
    assert.match(answer, /^2 .*given.db: /);
    assert.match(answer, message);
    assert.deepEqual([filesIn(data), fs.readFileSync(file)], [before, bytes]);
  }
  fs.writeFileSync(file, "grades");
  assert.match(snakepit("backup", "--data", data, file), /^2 .*will not be overwritten/);
  assert.match(snakepit("backup", "--data", data, `${data}/snakepit.db`), /^2 .*own database/);
  assert.match(snakepit("backup", "--data", data, folder), /^0 .*snakepit-20[-\d]+\.db/);
  fs.rmSync(folder, { recursive: true });
});

test("a newer database is left as it is, with its log", async () => {
  const server = await new Server().start();
  await server.stop();
  fs.rmSync(`${server.data}/cache`, { recursive: true });
  const crash = `import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1]); db.execute("PRAGMA user_version = 99"); os._exit(0)`;
  spawnSync("python3", ["-c", crash, `${server.data}/snakepit.db`]);
  const kept = () => filesIn(server.data).filter(([name]) => name !== "snakepit.db-shm");
  const before = kept();
  assert.equal(before.length, 2);
  await assert.rejects(server.start(), /newer release/);
  assert.match(snakepit("backup", "--data", server.data, server.folder), /^2 .*newer release/);
  assert.deepEqual(kept(), before);
  fs.rmSync(server.folder, { recursive: true });
});

test("the busiest student's oldest replays go first, and graded ones never", async () => {
  const server = await new Server().start("--replay-quota", "1");
  const noisy = circling(2).replace(
    "{",
    "{ srand(time(0)); for (int i = 0; i < 3000; i++) fputc(33 + rand() % 90, stderr);",
  );
  const { teacher, students } = await gradedCourse(server, `#include <stdlib.h>\n${noisy}`);
  const [busy, modest] = students;
  const kept = (await modest.play({ opponents: [] })).match;
  const games = [];
  while (games.length < 8) {
    const settings = { ticks: 100, food_count: 0, start_length: 3 };
    games.push((await busy.play({ opponents: [], settings })).match);
  }
  await eventually(async () => {
    const bytes = (await teacher.get("/api/status")).practice_replay_bytes;
    return (
      bytes > 500_000 && bytes <= 2 ** 20 && (await busy.get(`/api/matches/${games[2]}`)).is_pruned
    );
  });
  const status = async (match) => (await busy.send("GET", `/api/matches/${match}/replay`)).status;
  assert.deepEqual(
    await Promise.all([3, 4, kept, games[0], games[7]].map(status)),
    [200, 200, 200, 410, 200],
  );
  assert.equal((await busy.get("/api/matches/3")).kind, "tournament");
  const pruned = await busy.get(`/api/matches/${games[0]}`);
  assert.deepEqual([pruned.state, pruned.summary.ticks, pruned.result], ["done", 100, null]);
  await server.remove();
});

test(
  "a full disk gives a clear error, and work goes on once there is room",
  NEEDS_A_DISK,
  async () => {
    const server = new Server();
    fs.mkdirSync(server.data);
    server.wrapper = onSmallDisk(server.data);
    await server.start();
    const disk = asSeenBy(server, server.data);
    // With the cache elsewhere, nothing on this disk can give way.
    fs.rmdirSync(`${disk}/cache`);
    fs.symlinkSync(fs.mkdtempSync(`${server.folder}/cache`), `${disk}/cache`);
    const { teacher, students } = await gradedCourse(
      server,
      circling(2).replace("{", "{ usleep(20000);"),
    );
    const match = await students[0].start({
      opponents: [],
      settings: { ticks: 100, start_length: 3, food_count: 0 },
    });
    await teacher.ok("POST", "/api/tournaments", { games: 8 });
    await eventually(async () => (await teacher.get("/api/tournaments/2")).games_in_all > 0);
    fill(`${disk}/ballast`);

    for (const source of [circling(1), circling(5)]) {
      const refused = await students[1].upload(source);
      assert.equal(refused.status, 507);
      assert.match(refused.json.error, /disk is full, so this was not saved/);
    }
    const login = { id: "teacher", password: PASSWORD };
    const inChinese = await server.visitor.send("POST", "/api/login", login, {
      "Accept-Language": "zh",
    });
    assert.match(inChinese.json.error, /磁盘已满/);
    assert.equal((await teacher.get("/api/status")).free_bytes, 0);
    for (const name of [`match ${match}`, "tournament 2"])
      await eventually(async () =>
        server.process.log.includes(`${name} waits for room on the disk`),
      );

    fs.rmSync(`${disk}/ballast`);
    assert.equal((await students[1].upload(circling(5))).json.version, 2);
    assert.equal((await students[0].finished(match)).result.ticks, 100);
    await eventually(async () => (await teacher.get("/api/tournaments/2")).state === "done");
    for (const name of ["snakepit.db", "snakepit.db-wal"])
      fs.copyFileSync(`${disk}/${name}`, `${server.folder}/${name}`);
    assert.match(snakepit("backup", "--data", server.folder, server.folder), /^0 .*bots: 3\./);
    await server.remove();
  },
);

test("the cache gives way to uploads on a full disk", NEEDS_A_DISK, async () => {
  const server = new Server();
  fs.mkdirSync(server.data);
  server.wrapper = onSmallDisk(server.data);
  const { students } = await course([circling(1), circling(2)], false, server);
  for (let side = 3; side < 33; side++)
    assert.equal((await students[0].upload(circling(side))).status, 201);
  fill(`${asSeenBy(server, server.data)}/ballast`);
  assert.equal((await students[1].upload(circling(40))).status, 201);
  assert.equal((await students[0].play({ opponents: [`${students[0].id}:1`] })).state, "done");
  await server.remove();
});

test("the cache may be deleted in the midst of a tournament", async () => {
  const { server, teacher, students } = await course([sleeping(3), circling(2), circling(3)]);
  await teacher.ok("POST", "/api/tournaments", { games: 12 });
  for (const games of [1, 5]) {
    await eventually(async () => (await teacher.get("/api/tournaments/1")).games >= games);
    fs.renameSync(`${server.data}/cache`, `${server.folder}/gone`);
    fs.rmSync(`${server.folder}/gone`, { recursive: true, maxRetries: 5 });
    assert.equal((await students[1].upload(circling(games + 10))).status, 201);
  }
  const { state, standings } = await settled(teacher, "/api/tournaments/1");
  assert.deepEqual([state, standings.map(({ faults }) => faults)], ["done", [0, 0, 0]]);
  await server.remove();
});

test("the drafts of killed backups are cleared, and no other files", async () => {
  const server = await new Server().start();
  const leave = (file: string, bytes: string) => fs.writeFileSync(file, bytes, { mode: 0o600 });
  leave(`${server.folder}/monday.db.4711.part`, "SQLite format 3\0");
  leave(`${server.folder}/film.4711.part`, "a download");
  assert.match(snakepit("backup", "--data", server.data, `${server.folder}/tuesday.db`), /^0 /);
  assert.deepEqual(fs.readdirSync(server.folder).sort(), ["data", "film.4711.part", "tuesday.db"]);
  await server.stop();
  leave(`${server.data}/snakepit.db.4711.part`, "\0".repeat(4096));
  await server.start();
  assert.ok(!fs.existsSync(`${server.data}/snakepit.db.4711.part`));
  await server.remove();
});

test("all that was acknowledged outlives kill -9", async () => {
  assert.ok((await crashRounds(4, 1000)).accounts > 0);
});

test("SIGTERM lets an upload finish, and the log tells who did what", async () => {
  const server = await new Server().start();
  const student = await server.student();
  await student.send("POST", "/api/login", { id: student.id, password: "not my password" });
  await student.send("POST", "/api/login", '{"password": "not my password" oops');
  const port = Number(new URL(server.url).port);
  const [idle, uploading] = [connect(port, "127.0.0.1"), connect(port, "127.0.0.1")];
  const body = `--e\r\nContent-Disposition: form-data; name="file"; filename="${student.id}.c"\r\n\r\n${circling(1)}\r\n--e--\r\n`;
  uploading.write(
    `POST /api/bots HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${student.token}\r\nExpect: 100-continue\r\n` +
      `Content-Type: multipart/form-data; boundary=e\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await once(uploading, "data");
  const stopped = server.stop();
  await eventually(async () => server.process.log.includes("stopping"));
  await assert.rejects(student.get("/healthz"), /ECONNREFUSED/);
  uploading.write(body);
  assert.match(String(await once(uploading, "data")), /^HTTP\/1.1 201.*Connection: close/s);
  await stopped;
  for (const socket of [idle, uploading]) socket.destroy();

  const { log } = server.process;
  for (const line of log.trimEnd().split("\n"))
    assert.match(line, /^20\d\d-\d\d-\d\d \d\d:\d\d:\d\d \w/);
  assert.match(log, new RegExp(`${student.id}: POST /api/bots answered 201`));
  assert.match(log, /POST \/api\/login answered 401 .*password/);
  for (const secret of [PASSWORD, "not my password", student.token])
    assert.ok(!log.includes(secret), secret);
  fs.rmSync(server.folder, { recursive: true });
});
