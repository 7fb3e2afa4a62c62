import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { Daemon } from "./support/daemon";
import { Client, PROGRAM, Server, answering, eventually, sleeping } from "./support/server";

const SAMPLE = "../tests/data/database-v1.db";

function refusal(data, listen = "127.0.0.1:0") {
  const { status, stderr } = spawnSync(PROGRAM, ["serve", "--data", data, "--listen", listen], {
    timeout: 60_000,
  });
  return `${status} ${stderr}`;
}

for (const signal of ["SIGKILL", "SIGTERM"] as const) {
  test(`an upload and a game under way outlive ${signal}`, async () => {
    const server = await new Server().start();
    const slow = sleeping(100);
    const [player, uploader] = [await server.student(slow), await server.student()];
    const match = await player.start({ opponents: [], settings: { ticks: 20 } });
    await eventually(async () => (await player.get(`/api/matches/${match}`)).state === "running");
    assert.equal((await uploader.upload(answering(2))).status, 201);
    await server.stop(signal);
    rmSync(`${server.data}/cache`, { recursive: true });

    await server.start();
    assert.equal((await uploader.get(`/api/bots/${uploader.id}`)).active_version, 1);
    assert.equal(
      (await uploader.send("GET", `/api/bots/${uploader.id}/versions/1/source`)).text,
      answering(2),
    );
    assert.equal((await player.finished(match)).result.ticks, 20);
    await server.remove();
  });
}

// A later release may add keys.
const within = (actual, wanted) =>
  wanted === null || actual === null || typeof wanted !== "object"
    ? actual
    : Array.isArray(actual)
      ? actual.map((item, at) => within(item, wanted[at]))
      : Object.fromEntries(
          Object.keys(wanted).map((key) => [key, within(actual[key], wanted[key])]),
        );

async function opensWhole(
  sample: string,
  isReady: (client: Client) => Promise<boolean> = async () => true,
) {
  const server = new Server();
  mkdirSync(server.data);
  copyFileSync(sample, `${server.data}/snakepit.db`);
  assert.equal((await server.start()).teacherLink, null);
  const expected = JSON.parse(readFileSync(sample.replace(".db", ".json"), "utf8"));
  for (const [id, answers] of Object.entries(expected)) {
    const client = await new Client(server, id).logIn();
    await eventually(() => isReady(client));
    for (const [path, answer] of Object.entries(answers)) {
      delete answer.rulesets; // those of the release, and not of the course
      assert.deepEqual(within(await client.get(path), answer), answer, path);
    }
  }
  return server;
}

test("a database of version 6 opens whole, with a final in the middle of a game", async () => {
  await (await opensWhole("../tests/data/database-v6.db")).remove();
});

test("a database of version 5 opens whole, with its labels, tries, checks and studies", async () => {
  await (await opensWhole("../tests/data/database-v5.db")).remove();
});

test("a backup of version 4 opens whole, with both its terms", async () => {
  await (await opensWhole("../tests/data/database-v4.db")).remove();
});

test("a database of version 3 opens whole, and its queue is worked off", async () => {
  const isIdle = async (client) =>
    !(await client.get("/api/bots/2021150002")).versions.some((each) => each.is_queued);
  await (await opensWhole("../tests/data/database-v3.db", isIdle)).remove();
});

test("a database of version 2 opens whole, and its published sheet is frozen", async () => {
  const hasLadder = async (client) => (await client.get("/api/ladder")).bots[0].standing !== null;
  const server = await opensWhole("../tests/data/database-v2.db", hasLadder);
  const teacher = await new Client(server, "teacher").logIn();
  const before = await teacher.get("/api/tournaments/1");
  assert.match(before.standings[0].sha256, /^[0-9a-f]{64}$/);
  await teacher.ok("DELETE", "/api/roster/2021159999");
  const after = await teacher.get("/api/tournaments/1");
  assert.deepEqual([after.absent, after.roster_changes.length], [before.absent, 1]);
  assert.equal((await teacher.ok("PUT", "/api/tournaments/1", { grades: "rest=C" })).revision, 2);
  await server.remove();
});

test("a database of version 1 opens whole", async () => {
  const server = await opensWhole(SAMPLE);
  const student = await new Client(server, "2021150001").logIn();
  const again = await student.play({ tick: 5 }, "/api/matches/2/what-if");
  assert.deepEqual(
    again.result.snakes[0].moves,
    (await student.get("/api/matches/2")).result.snakes[0].moves,
  );
  await server.remove();
});

test("a folder and an address that are about to be given up are waited for", async () => {
  const server = await new Server().start();
  await server.stop();
  const listener = createServer().listen(Number(new URL(server.url).port), "127.0.0.1");
  const holder = new Daemon(["flock", server.data, "sh", "-c", "echo held; sleep 0.5"]);
  await Promise.all([once(listener, "listening"), once(holder.child.stdout, "data")]);
  void holder.ended.then(() => setTimeout(() => listener.close(), 500));
  await server.start();
  assert.equal((await server.visitor.send("GET", "/")).status, 200);
  await server.remove();
});

test("a folder or an address that will not do is refused, and left as it is", async () => {
  const server = await new Server().start();
  assert.equal(statSync(server.data).mode & 0o777, 0o700);
  assert.match(refusal(server.data), /^1 .*another snakepit is serving/);
  assert.match(refusal(server.folder, new URL(server.url).host), /^1 .*already in use.*--listen/);
  assert.match(refusal(server.folder, "8080x"), /^2 .*HOST:PORT/);
  assert.match(refusal("/usr/include/snakepit-data"), /^2 .*compilers can read/);

  const newer = readFileSync(SAMPLE);
  newer.writeUInt32BE(99, 60); // user_version, in SQLite's header
  for (const [bytes, message] of [
    [newer, /^2 .*newer release.*version 99/],
    [
      Buffer.from("a teacher's notes, and no database at all"),
      /snakepit\.db: file is not a database/,
    ],
  ] as const) {
    writeFileSync(`${server.folder}/snakepit.db`, bytes);
    assert.match(refusal(server.folder), message);
    assert.deepEqual(readFileSync(`${server.folder}/snakepit.db`), bytes);
  }
  await server.remove();
});
