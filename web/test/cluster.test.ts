// Games on workers, through a real broker.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { FilmReader } from "../src/viewer/film";
import { Cluster } from "./support/cluster";
import { Server, answering, circling, eventually, sleeping } from "./support/server";
import { Tournament, studentBot, writeBots } from "./support/tournament";

const BROKEN = { SNAKEPIT_CC: "/bin/false" };

async function course() {
  const cluster = await new Cluster().startBroker();
  const server = await new Server().start("--queue", cluster.url);
  const teacher = await server.teacher();
  await teacher.ok("PUT", "/api/course", { ladder: false, settings: { ticks: 30 } });
  const queue = async () => (await teacher.get("/api/status")).queue;
  return {
    cluster,
    server,
    teacher,
    queue,
    end: () => server.remove().then(() => cluster.remove()),
  };
}

test("lost workers and a lost broker change no standing", async () => {
  const cluster = await new Cluster().startBroker();
  writeBots(cluster.folder, 6);
  const flags = ["@greedy", "--seats", "3", "--games", "42", "--set", "ticks=60"];
  const unbroken = await new Tournament(cluster.folder, "here", flags).standings();

  const tournament = new Tournament(cluster.folder, "there", [...flags, "--queue", cluster.url]);
  const goesOn = async () => {
    const before = tournament.gamesPlayed;
    await eventually(async () => tournament.gamesPlayed >= before + 3);
    assert.ok(tournament.isAlive);
  };
  await eventually(async () => /there is no worker/.test(tournament.log));
  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    const worker = await cluster.worker();
    await goesOn();
    await worker.stop(signal);
  }
  const worker = await cluster.worker();
  for (const losesDisk of [false, true]) {
    await goesOn();
    await cluster.stopBroker("SIGKILL");
    if (losesDisk) rmSync(`${cluster.folder}/broker`, { recursive: true });
    await cluster.startBroker();
  }
  await goesOn();
  await cluster.worker();
  assert.deepEqual(await tournament.standings(), unbroken);
  assert.match(worker.log, /the broker is back/);
  await cluster.remove();
});

test("a practice game and its fork go as they do without workers", async () => {
  const { cluster, server, teacher, queue, end } = await course();
  const alone = await new Server().start();
  await cluster.worker();
  const films = [];
  for (const each of [alone, server]) {
    const student = await each.student(
      studentBot(1).replace("int main(void) {", '$& fputs("hi", stderr);'),
    );
    const wishes = { opponents: ["@random", "@greedy"], seed: 3, settings: { ticks: 40 } };
    const { match } = await student.play(wishes);
    const fork = await student.play({ tick: 5, move: 4 }, `/api/matches/${match}/what-if`);
    const { text } = await student.send("GET", `/api/matches/${fork.match}/film`);
    films.push(text.replace(/"(cpu_us|cpu_ms)":[\d.]+/g, ""));
    assert.equal((await student.send("GET", "/api/status")).status, 403);
  }
  assert.match(films[0], /"log":"hi"/);
  assert.equal(films[1], films[0]);
  await eventually(async () => (await queue()).workers[0].played === 2);
  assert.match((await teacher.send("GET", "/metrics")).text, /^snakepit_workers 1$/m);
  await alone.remove();
  await end();
});

test("a long game keeps its lease, and one that is played twice counts once", async () => {
  const { cluster, server, queue, end } = await course();
  const student = await server.student(sleeping(80));
  const frozen = await cluster.worker();
  const match = await student.start({ opponents: [], settings: { ticks: 90 } });
  const seen = student.watch(match);
  await eventually(async () => seen.text.includes('"turn"'));
  assert.equal((await queue()).running, 1);

  frozen.child.kill("SIGSTOP");
  await cluster.worker();
  await eventually(async () => seen.text.split('"type":"start"').length === 3);
  frozen.child.kill("SIGCONT");
  const reader = new FilmReader();
  reader.read(await seen.whole);
  assert.deepEqual([reader.film.frames.length, reader.isComplete], [91, true]);
  assert.equal(server.process.log.match(/a game failed/g).length, 1);
  assert.equal((await student.get("/api/matches")).matches.length, 1);
  const played = async () => (await queue()).workers.map((each) => each.played).sort();
  await eventually(async () => String(await played()) === "0,1");
  await end();
});

test("a game waits for a worker, outlives the server, and can be stopped", async () => {
  const { cluster, server, queue, end } = await course();
  const student = await server.student(sleeping(50));
  const unwanted = await student.start({ opponents: [] });
  await eventually(async () => (await queue()).waiting === 1);
  await student.ok("POST", `/api/matches/${unwanted}/stop`);
  assert.equal((await student.finished(unwanted)).result.ticks, 0);

  const long = await student.start({ opponents: [], settings: { ticks: 1000 } });
  await server.stop("SIGKILL");
  await server.start("--queue", cluster.url);
  await cluster.worker();
  await eventually(async () => (await student.get(`/api/matches/${long}`)).state === "running");
  await student.ok("POST", `/api/matches/${long}/stop`);
  const { ticks } = (await student.finished(long)).result;
  assert.ok(ticks > 0 && ticks < 1000, ticks);
  await end();
});

test("a game that keeps failing is set aside and shown, and its tournament can go on", async () => {
  const { cluster, server, teacher, queue, end } = await course();
  const students = [await server.student(circling(1)), await server.student(answering(1))];
  const broken = await cluster.worker(undefined, BROKEN);
  const { tournament } = await teacher.ok("POST", "/api/tournaments", { games: 1 });
  const path = `/api/tournaments/${tournament}`;
  await eventually(async () => (await teacher.get(path)).state === "failed");
  assert.match((await teacher.get(path)).error, /game 1 of tournament 1 is set aside after 5/);
  assert.match((await queue()).set_aside[0].cause, /cannot build even an empty program/);

  await cluster.worker();
  await teacher.ok("POST", `${path}/resume`);
  await eventually(async () => (await teacher.get(path)).state === "done");
  assert.ok(broken.isAlive);
  await teacher.ok("PUT", "/api/course", { ladder: true });
  await eventually(async () => (await students[0].get("/api/ladder")).bots[0].standing);
  await end();
});
