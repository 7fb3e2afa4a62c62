// An upload exists from the moment that it arrives.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { test } from "node:test";
import { course, endOfSecond, handIn, now, settled, sha256, slowToCompile } from "./support/course";
import { NEEDS_A_DISK, asSeenBy, fill, onSmallDisk } from "./support/disks";
import { PROGRAM, Server, circling, eventually } from "./support/server";

for (const signal of [undefined, "SIGKILL", "SIGTERM"] as const) {
  test(`a final waits for all that came in time${signal ? `, through ${signal}` : ""}`, async () => {
    const { server, teacher, students } = await course([circling(1), ...Array(5).fill("")]);
    const sources = students.map(({ id }) => slowToCompile(id, 4));
    await Promise.all(students.map((student, at) => handIn(student, sources[at])));
    await teacher.ok("PUT", "/api/course", { deadline: await endOfSecond() });
    await handIn(students[0], circling(3));
    const started = await teacher.ok("POST", "/api/tournaments", { games: 1 });
    assert.ok(started.builds_awaited > 0);
    assert.ok((await teacher.get("/api/tournaments/1")).builds_awaited > 0);
    if (signal) await server.stop(signal).then(() => server.start());

    const final = await settled(teacher, "/api/tournaments/1");
    assert.equal(final.is_final, true);
    assert.deepEqual(
      final.standings.map((line) => [line.id, line.sha256]).sort(),
      students.map(({ id }, at) => [id, sha256(sources[at])]),
    );
    await server.remove();
  });
}

test("the order of arrival decides, not that of the builds", async () => {
  const { server, teacher, students } = await course([circling(1), circling(2)]);
  const [student, other] = students;
  const path = `/api/bots/${student.id}`;
  await student.upload(circling(2));
  const { answer } = await handIn(student, slowToCompile("overtaken", 4));
  assert.equal((await student.send("PUT", `${path}/active`, { version: 3 })).status, 409);
  await student.ok("PUT", `${path}/active`, { version: 1 });
  const { status, json } = await answer;
  assert.deepEqual([status, json.version, json.active_version], [201, 3, 1]);
  assert.deepEqual([json.receipt.counts, json.receipt.status], [false, "replaced"]);
  assert.equal((await student.get(path)).frozen_version, 1);

  // One that turns out not to compile leaves the version before it.
  await handIn(other, slowToCompile("broken", 4) + "oops");
  await teacher.ok("POST", "/api/tournaments", { games: 1 });
  const { standings } = await settled(teacher, "/api/tournaments/1");
  assert.deepEqual(standings.map(({ file }) => file).sort(), [
    `v1/${student.id}.c`,
    `v1/${other.id}.c`,
  ]);
  await server.remove();
});

test("a receipt has the time, the hash, and whether the version counts", async () => {
  const { server, teacher, students } = await course([""]);
  const [student] = students;
  const before = now();
  const { receipt } = (await student.upload(circling(1))).json;
  assert.ok(receipt.received >= before && receipt.received <= now());
  assert.deepEqual([receipt.sha256, receipt.counts], [sha256(circling(1)), true]);
  assert.equal((await student.upload("oops")).json.receipt.status, "does_not_compile");
  const { answer } = await handIn(student, slowToCompile("in time", 4));
  const stored = async (version) =>
    (await student.get(`/api/bots/${student.id}/versions/${version}`)).receipt;
  assert.deepEqual([(await stored(3)).status, (await stored(3)).counts], ["queued", null]);
  const sources = teacher.send("GET", "/api/sources.zip");
  const deadline = await endOfSecond();
  await teacher.ok("PUT", "/api/course", { deadline });
  assert.equal((await answer).json.receipt.status, "counts");
  const unzip = `import io, sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())).read("${student.id}.c"))`;
  const exported = execFileSync("python3", ["-c", unzip], { input: (await sources).bytes });
  assert.equal(exported.toString(), slowToCompile("in time", 4));
  const late = (await student.upload(circling(2))).json.receipt;
  assert.deepEqual([late.status, late.counts, late.deadline], ["late", false, deadline]);
  assert.equal((await stored(1)).status, "replaced");
  await server.remove();
});

function descendantsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "))
      .filter(Boolean)
      .map(Number)
      .flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return []; // it has ended
  }
}

test("a compiler that is killed is no verdict on the source", async () => {
  const { server, students } = await course([""]);
  await eventually(async () =>
    (await students[0].send("GET", "/api/demo/film")).text.includes('"end"'),
  ); // it compiles too
  const answer = students[0].upload(slowToCompile("killed", 4));
  const isCompiler = (pid) => spawnSync("cat", [`/proc/${pid}/comm`]).stdout.toString() === "cc1\n";
  process.kill(
    await eventually(async () => descendantsOf(server.process.child.pid).find(isCompiler)),
    "SIGKILL",
  );
  assert.equal((await answer).status, 201);
  await server.remove();
});

test("with TMPDIR full, an upload is kept and the folder is named", NEEDS_A_DISK, async () => {
  const server = new Server();
  const folder = `${server.folder}/temporary`;
  mkdirSync(folder);
  server.wrapper = [...onSmallDisk(folder), "env", `TMPDIR=${folder}`];
  const { teacher, students } = await course([circling(1), ""], false, server);
  fill(`${asSeenBy(server, folder)}/ballast`);
  const { status, json } = await students[1].upload(circling(2));
  assert.deepEqual([status, json.version, json.receipt?.status], [507, 1, "queued"]);
  assert.ok(
    json.error.includes(`is saved`) && json.error.includes(`${folder} is full`),
    json.error,
  );
  await teacher.ok("POST", "/api/tournaments", { games: 1 });
  const waiting = await teacher.get("/api/tournaments/1");
  assert.deepEqual([waiting.builds_awaited, waiting.build_trouble.includes(folder)], [1, true]);

  rmSync(`${asSeenBy(server, folder)}/ballast`);
  assert.equal((await settled(teacher, "/api/tournaments/1")).standings.length, 2);
  await server.remove();
});

test("a TMPDIR that cannot be written is named", () => {
  const { status, stderr } = spawnSync(PROGRAM, ["match", "../examples/demo.c"], {
    env: { ...process.env, TMPDIR: "/proc" },
  });
  assert.match(`${status} ${stderr}`, /^1 .*temporary folder \/proc cannot be written.*TMPDIR/s);
});
