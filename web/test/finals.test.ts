// The final, from its set-up to its prizes, through the API.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { course, hold } from "./support/course";
import { Phone, computed, cue, listed, prepare, showAll } from "./support/final";
import { answering, circling, eventually, sleeping } from "./support/server";

const { server, teacher, students } = await course([2, 3, 4, 5].map(circling));
const [first, second] = students;
const idle = await server.student();
await teacher.ok("POST", "/api/roster", {
  students: [first, second, idle].map(({ id }) => ({ id, name: id === idle.id ? "韩梅" : "李雷" })),
});
after(() => server.remove());

const HEATS = `[[stage]]
name = "Heats"
groups = 2
points = [1]
outcomes = [{ places = 1, goes_to = "Last" }]
[[stage]]
name = "Last"
points = [1]
outcomes = [{ places = 1, prize = "Cup", prize_zh = "奖杯" }]`;
const story = (shows) =>
  shows.map(({ scene, stages, podium, game }) => ({ scene, stages, podium, seats: game?.seats }));

test("the preview tells who plays, who does not, and what is wrong with a format", async () => {
  const preview = (wishes) => teacher.ok("POST", "/api/finals/preview", wishes);
  const heats = await preview({ stages: HEATS });
  assert.deepEqual(
    [heats.players.length, heats.games, heats.is_frozen, heats.problem],
    [4, 3, false, null],
  );
  assert.deepEqual(heats.left_out, [
    { id: idle.id, name: "韩梅", class: "", reason: "has handed in no bot for classic" },
  ]);
  assert.deepEqual((await preview({ stages: heats.stages_file })).stages, heats.stages);
  const crowded = { stages: HEATS.replace("groups = 2", "groups = 3") };
  assert.match((await preview(crowded)).problem, /Heats.*at least 6 bots/);
  assert.match((await preview({ stages: "[[stage]]\nround = 2" })).problem, /2.*round/);
  for (const wishes of [crowded, { format: "league" }, { bots: ["@greedy"] }, { sead: 1 }])
    assert.equal((await teacher.send("POST", "/api/finals", wishes)).status, 400);
  assert.deepEqual((await teacher.get("/api/finals")).finals, []);
});

test("nothing is told before it is shown, and then all of it is", async () => {
  const { match: before } = await first.play({ opponents: [] });
  const id = await prepare(teacher, { stages: HEATS, seed: 5, title: "</script>" });
  const path = `/api/finals/${id}`;
  assert.equal((await first.play({ opponents: [] })).match, before + 1);
  assert.deepEqual(Object.keys(await listed(first, id)).sort(), [
    "created",
    "id",
    "kind",
    "rules",
    "status",
    "title",
  ]);
  for (const end of ["html", "prizes", "prizes.xlsx"])
    assert.equal((await teacher.send("GET", `${path}/${end}`)).status, 409);
  assert.equal((await server.visitor.send("GET", `${path}/live`)).status, 401);
  const stale = await teacher.send("POST", `${path}/control`, { action: "next", scene: 1 });
  assert.equal(stale.status, 409);

  writeFileSync(`${server.folder}/term.zip`, (await teacher.send("GET", "/api/term.zip")).bytes);
  const count = `import sqlite3, zipfile
print(sqlite3.connect(zipfile.ZipFile("term.zip").extract("course.db")).execute(
    "SELECT count(*) FROM final_games").fetchone()[0])`;
  const exported = execFileSync("python3", ["-c", count], { cwd: server.folder });
  assert.equal(String(exported).trim(), "0");

  const shows = await showAll(teacher, id);
  const kinds = shows.map(({ scene }) => scene.kind).join(" ");
  assert.match(kinds, /^title (bracket (game standings )+){2}podium$/);
  shows.forEach(({ scene, stages, podium }, index) => {
    const earlier = (kind) => shows.slice(0, index + 1).filter((each) => each.scene.kind === kind);
    const played = stages.flatMap(({ groups }) => groups).map((group) => group.played);
    assert.equal(
      played.reduce((sum, each) => sum + each, 0),
      earlier("standings").length,
    );
    assert.equal(stages.filter(({ groups }) => groups.length).length, earlier("bracket").length);
    assert.equal(podium.length > 0, scene.kind === "podium");
  });

  assert.equal((await listed(first, id)).seed, "5");
  const winner = students[shows.at(-1).podium[0]].id;
  const prizes = (await teacher.get(`${path}/prizes`)).students;
  assert.deepEqual(
    prizes.map((line) => [line.id === winner, line.stage, line.prize]),
    [
      [true, "Last", "Cup"],
      [false, "Last", ""],
      [false, "Heats", ""],
      [false, "Heats", ""],
    ],
  );
  assert.equal((await teacher.send("GET", `${path}/prizes.xlsx`)).text.slice(0, 2), "PK");
  const page = (await first.send("GET", `${path}/html`)).text;
  const saved = JSON.parse(/id="final">(.*?)<\/script>/.exec(page)[1]);
  assert.deepEqual(story(saved.shows), story(shows));
  const games = shows.filter(({ game }) => game).map(({ scene }) => String(scene.index));
  assert.deepEqual(Object.keys(saved.films), games);
  assert.ok(!page.includes(first.id));
});

test("a final follows from its seed, though the server is killed while it computes", async () => {
  const wishes = { format: "knockout", seed: 9 };
  const whole = await showAll(teacher, await prepare(teacher, wishes));
  const { id } = await teacher.ok("POST", "/api/finals", wishes);
  await eventually(async () => (await listed(teacher, id)).computing.games > 0);
  await server.stop("SIGKILL");
  await server.start();
  assert.deepEqual(story(await showAll(teacher, await computed(teacher, id))), story(whole));
  const other = await showAll(teacher, await prepare(teacher, { ...wishes, seed: 10 }));
  assert.notDeepEqual(story(other), story(whole));
});

test("groups that are seeded from a tournament keep its two best apart", async () => {
  const { tournament, standings } = await hold(teacher);
  const id = await prepare(teacher, { stages: HEATS, tournament });
  const { groups } = (await cue(teacher, id, "next")).stages[0];
  const [one, two, three, four] = standings.map((line) => line.id);
  assert.deepEqual(
    groups.map((group) => group.standings.map(({ player }) => students[player].id)),
    [
      [one, four],
      [two, three],
    ],
  );
});

test("students choose a name and a colour, and the teacher overrules them", async () => {
  const phone = new Phone(second, (await teacher.ok("POST", "/api/finals", {})).id);
  await phone.until(() => phone.show);
  const names = () => phone.show.players.map(({ name }) => name);
  assert.deepEqual(names(), ["李雷 0001", "李雷 0002", students[2].id, students[3].id]);
  assert.deepEqual([phone.show.you, phone.show.can_control], [1, false]);

  await first.ok("PUT", "/api/looks", { name: " Viper ", colour: "#00FF7F" });
  await phone.until(() => names()[0] === "Viper");
  assert.deepEqual(phone.show.players[0], { name: "Viper", colour: "#00ff7f" });
  const status = async (client, look) => (await client.send("PUT", "/api/looks", look)).status;
  for (const name of ["ＶＩＰＥＲ", "韩 梅", first.id, "a\u202eb"])
    assert.equal(await status(second, { name }), 400, name);
  assert.equal(await status(second, { colour: "red;" }), 400);

  await teacher.ok("PUT", `/api/looks?account=${first.id}`, { name: "Adder" });
  await phone.until(() => names()[0] === "Adder");
  assert.equal(await status(first, { name: "Viper" }), 403);
  assert.equal(await status(first, { locked: false }), 403);
  await teacher.ok("PUT", `/api/looks?account=${first.id}`, { locked: false });
  assert.equal(await status(first, { colour: null }), 200);
  await teacher.ok("PUT", "/api/looks/all", { locked: true });
  assert.equal(await status(second, { name: "Boa" }), 403);
  assert.equal((await second.get("/api/looks")).locked, true);

  await teacher.ok("DELETE", `/api/finals/${phone.show.id}`);
  await phone.until(() => phone.socket.readyState === phone.socket.CLOSED);
  assert.equal((await second.send("GET", `/api/finals/${phone.show.id}`)).status, 404);
});

test("a game goes out tick by tick, and comes back paused after a kill", async () => {
  await teacher.ok("PUT", "/api/course", { settings: { ticks: 80 } });
  const id = await prepare(teacher, { bots: ["@greedy", "@greedy", `${first.id}:1`], seed: 3 });
  const phone = new Phone(first, id);
  await phone.until(() => phone.film);
  assert.deepEqual(
    phone.show.players.map(({ name }) => name),
    ["@greedy", "@greedy (2)", "Adder"],
  );
  assert.deepEqual([phone.film.newestTick, phone.film.start.seed], [0, ""]);

  await cue(teacher, id, "next");
  await phone.until(() => phone.film.newestTick >= 3);
  const { tick, playing } = (await cue(teacher, id, "next")).game;
  await phone.until(() => !phone.show.game.playing && phone.film.newestTick >= tick);
  assert.deepEqual([playing, phone.film.newestTick, phone.film.end], [false, tick, undefined]);
  assert.ok(!JSON.stringify(phone.messages).includes(first.id));

  await cue(teacher, id, "play");
  await phone.until(() => phone.film.newestTick >= tick + 12);
  await Promise.all([once(phone.socket, "close"), server.stop("SIGKILL")]);
  await server.start();
  const again = new Phone(first, id);
  await again.until(() => again.messages.some(({ more }) => more === false));
  const back = again.show.game;
  assert.ok(!back.playing && back.tick > tick && back.tick >= phone.film.newestTick - 9);
  assert.ok(again.show.revision > phone.show.revision);
  assert.deepEqual(again.film.at(tick), phone.film.at(tick));

  for (const action of ["faster", "faster", "next"]) await cue(teacher, id, action);
  await again.until(() => again.show.game.over && again.film.end);
  assert.equal(again.film.newestTick, 80);
  assert.equal((await cue(teacher, id, "next")).scene.kind, "podium");
  assert.equal((await cue(teacher, id, "back")).game.over, true);
  assert.equal((await listed(first, id)).status, "over");

  const page = (await first.send("GET", `/api/finals/${id}/html`)).text;
  const { ms, slow } = JSON.parse(/id="final">(.*?)<\/script>/.exec(page)[1]).films[0];
  assert.ok(slow.includes(true));
  for (const frame of again.messages.filter(({ type }) => type === "frame"))
    assert.deepEqual([frame.ms, frame.slow], [Math.round(ms[frame.tick] / 4), slow[frame.tick]]);
  again.socket.close();
});

test("the stage waits for a game that is still being computed", async () => {
  await teacher.ok("PUT", "/api/course", { settings: { ticks: 12 } });
  await second.upload(sleeping(100));
  await idle.upload(answering(1));
  const { id } = await teacher.ok("POST", "/api/finals", { bots: [second.id, idle.id] });
  const phone = new Phone(idle, id);
  await phone.until(() => phone.film);
  const readiness = phone.messages.map(({ type, show }) => show?.ready ?? type).join(" ");
  assert.match(readiness, /^(false )?true film$/);
  phone.socket.close();
});
