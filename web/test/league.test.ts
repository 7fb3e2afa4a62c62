// Deadlines, tournaments, the ladder and comparisons, through the API.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { course, hold, now, settled } from "./support/course";
import { Client, Server, answering, circling, eventually, sleeping } from "./support/server";

const filesOf = ({ standings }) => standings.map(({ file }) => file).sort();

test("the final plays the versions of each student's own deadline", async () => {
  const { server, teacher, students } = await course([circling(1), circling(2), circling(3), ""]);
  const [late, extended, returning, absent] = students;
  await returning.upload(circling(1));
  const deadline = now();
  await teacher.ok("PUT", "/api/course", { deadline });
  await sleep(1100);
  const path = `/api/roster/${extended.id}/extension`;
  assert.equal((await teacher.send("PUT", path, { deadline: deadline - 1 })).status, 409);
  await teacher.ok("PUT", path, { deadline: deadline + 1000 });

  assert.match((await late.upload(circling(2))).json.warnings.join(), /deadline has passed/);
  assert.doesNotMatch((await extended.upload(circling(1))).json.warnings.join(), /deadline/);
  await returning.ok("PUT", `/api/bots/${returning.id}/active`, { version: 1 });
  await absent.upload(circling(1));
  assert.equal((await late.get(`/api/bots/${late.id}`)).frozen_version, 1);

  const trial = await hold(teacher, { games: 2, seed: 1 });
  assert.deepEqual(filesOf(trial), [
    `v1/${late.id}.c`,
    `v2/${extended.id}.c`,
    `v2/${returning.id}.c`,
  ]);
  assert.deepEqual([trial.is_final, trial.absent.map(({ id }) => id)], [false, [absent.id]]);
  await teacher.ok("PUT", path, { deadline: null });
  const final = await hold(teacher, { games: 2 });
  assert.equal(final.is_final, true);
  assert.ok(filesOf(final).includes(`v1/${extended.id}.c`));

  // Nothing is seen before it is published, and then only one's own.
  assert.deepEqual((await late.get("/api/results")).results, []);
  assert.equal((await teacher.send("PUT", "/api/tournaments/2", { grades: "A" })).status, 400);
  await teacher.ok("PUT", "/api/tournaments/2", { grades: "rest=95", is_published: true });
  const [{ standing, games }] = (await late.get("/api/results")).results;
  assert.deepEqual([standing.id, standing.grade, games.length], [late.id, "95", 2]);
  await teacher.ok("PUT", "/api/tournaments/2", { grades: "rest=80" });
  assert.equal((await late.get("/api/results")).results[0].standing.grade, "80");
  const game = `/api/matches/${games[0].match}`;
  assert.equal(
    (await late.get(game)).result.snakes.find(({ id }) => id === late.id).score,
    games[0].score,
  );
  assert.equal((await teacher.send("POST", `${game}/what-if`, { tick: 1 })).status, 403);
  for (const hidden of [
    "tournaments",
    "tournaments/2",
    "tournaments/2/files/sources.zip",
    "sources.zip",
    "actions",
  ]) {
    assert.equal((await late.send("GET", `/api/${hidden}`)).status, 403, hidden);
  }

  writeFileSync(`${server.folder}/all.zip`, (await teacher.send("GET", "/api/sources.zip")).bytes);
  const script = `import zipfile; print(zipfile.ZipFile("all.zip").read("${late.id}.c").decode(), end="")`;
  assert.equal(
    execFileSync("python3", ["-c", script], { cwd: server.folder }).toString(),
    circling(1),
  );
  assert.deepEqual(
    (await teacher.get("/api/actions")).actions.map(({ action }) => action).slice(0, 5),
    ["export", "grade_tournament", "grade_tournament", "start_tournament", "extend"],
  );
  await server.remove();
});

test("a tournament goes on after a stop and a kill, to the same standings", async () => {
  const { server, teacher } = await course([circling(2), circling(3), sleeping(8)]);
  const wishes = { games: 30, seed: 5 };
  const path = "/api/tournaments/1";
  const passes = (games: number) => eventually(async () => (await teacher.get(path)).games > games);
  await teacher.ok("POST", "/api/tournaments", wishes);
  await passes(1);
  assert.equal((await teacher.ok("POST", `${path}/stop`)).state, "stopped");
  assert.equal((await teacher.send("GET", `${path}/files/standings.csv`)).status, 409);
  await passes((await teacher.ok("POST", `${path}/resume`)).games);
  await server.stop("SIGKILL");
  await server.start();
  const steady = ({ standings }) => standings.map((each) => ({ ...each, cpu_ms_a_move: 0 }));
  const broken = await settled(teacher, path);
  assert.equal(broken.games, 30);
  assert.deepEqual(steady(broken), steady(await hold(teacher, wishes)));
  await server.remove();
});

test("the ladder rates new versions by itself, and shows who faults", async () => {
  const { server, teacher, students } = await course([circling(1), answering(7)], true);
  const [student, faulty] = students;
  const rated = (id: string, games: number) =>
    eventually(async () => {
      const bot = await student.get(`/api/ladder/${id}`);
      return bot.standing?.games >= games && bot.history.length > 0 && bot;
    });
  const bot = await rated(faulty.id, 12);
  assert.equal(bot.standing.deaths.fault, bot.standing.games);
  assert.equal(bot.rivals[0].losses > 0, true);
  assert.equal((await student.get(`/api/matches/${bot.games[0].match}`)).kind, "ladder");
  assert.deepEqual((await student.get("/api/matches")).matches, []);
  assert.equal((await faulty.film(bot.games[0].match)).at(0).turn?.log_lost, "dropped");
  assert.ok((await rated("@greedy", 1)).standing.rating > bot.standing.rating);
  const { work } = (await teacher.get("/api/roster")).members.find(({ id }) => id === faulty.id);
  assert.equal(work.faulty_games, work.ladder_games);

  await faulty.upload(circling(2));
  assert.equal((await student.get(`/api/ladder/${faulty.id}`)).standing, null);
  const mended = await rated(faulty.id, 4);
  assert.deepEqual([mended.version, mended.standing.faults], [2, 0]);
  await teacher.ok("PUT", "/api/course", { ladder: false });
  await server.stop();
  await server.start();
  assert.deepEqual(
    [...new Set((await rated(faulty.id, 4)).history.map(({ version }) => version))],
    [1, 2],
  );
  await server.remove();
});

test("a bot with no games takes no place on the ladder, and past places stay", async () => {
  const { server, teacher, students } = await course([answering(7), circling(1)], true);
  const [faulty, rival] = students;
  const describe = () => faulty.get(`/api/ladder/${faulty.id}`);
  const { bots } = await eventually(async () => {
    const ladder = await faulty.get("/api/ladder");
    return ladder.bots.find(({ id }) => id === rival.id).standing && ladder;
  });
  await teacher.ok("PUT", "/api/course", { ladder: false });
  const before = (await describe()).games[0];

  // The rival's games leave the ladder with its old version, and the new one has none.
  await rival.upload(circling(2));
  await server.stop();
  await server.start();
  const { games } = await eventually(async () => (await describe()).standing && describe());
  assert.deepEqual(
    games.find(({ match }) => match === before.match),
    before,
  );
  const { result } = await faulty.get(`/api/matches/${before.match}`);
  const own = result.snakes.find(({ id }) => id === faulty.id);
  assert.deepEqual([before.place, before.of], [own.rank, result.snakes.length]);

  const rated = (await faulty.get("/api/ladder")).bots.flatMap(({ standing }) => standing ?? []);
  assert.deepEqual([before.of, rated.length], [bots.length, bots.length - 1]);
  for (const { rank, rating, worst_rank: worst } of rated) {
    assert.equal(rank, 1 + rated.filter((other) => other.rating > rating).length);
    assert.ok(worst <= rated.length);
  }
  await server.remove();
});

test("a comparison tells which version is better, and keeps the widest games", async () => {
  const { server, teacher, students } = await course([answering(7), ""]);
  const [student, stranger] = students;
  await teacher.ok("PUT", "/api/course", { settings: { food_count: 900 } });
  await student.upload(circling(1));
  assert.equal((await student.send("POST", "/api/comparisons", { new: 3, old: 1 })).status, 404);
  await student.ok("POST", "/api/comparisons", { new: 2, old: 1, seed: 3 });
  const { verdict, widest, sentence } = await settled(student, "/api/comparisons/1");
  assert.equal(verdict, "better");
  assert.match(sentence, /^The new bot is better/);
  const { summary, plan } = await student.get(`/api/matches/${widest[0].new_match}`);
  assert.deepEqual([summary.score, plan.seats[0].version], [widest[0].new_score, 2]);
  assert.equal((await stranger.send("GET", "/api/comparisons/1")).status, 404);
  await server.remove();
});

test("in a database of version 1, a deadline finds the version that was active", async () => {
  const server = new Server();
  mkdirSync(server.data);
  copyFileSync("../tests/data/database-v1.db", `${server.data}/snakepit.db`);
  await server.start();
  const student = await new Client(server, "2021150001").logIn();
  const bot = await student.get(`/api/bots/${student.id}`);
  assert.deepEqual([bot.active_version, bot.frozen_version, bot.versions.length], [1, 1, 3]);
  await server.remove();
});
