// "Why do I lose?" and tuning, through the API.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { course, settled } from "./support/course";
import { answering, eventually, example, sleeping } from "./support/server";

const marked = (marks: string) =>
  example("forager.c")
    .replace("#define SHIELD 4", `$&\n${marks}`)
    .replace('printf("%d\\n", answer)', 'printf("%d\\n", HUNGRY ? answer : (heading + 1) % 4)');

const { server, teacher, students } = await course([answering(1), "", sleeping(20)]);
const [loser, tuner, sleeper] = students;
after(() => server.remove());

const start = async (client, kind, version = 1) =>
  `/api/studies/${(await client.ok("POST", "/api/studies", { kind, version, seed: 1 })).study}`;
const studied = async (client, kind, version = 1) =>
  settled(client, await start(client, kind, version));
const pageOf = (client, version = 1) => `/api/bots/${client.id}/versions/${version}/studies`;

test("deaths are grouped, their rescues hold in a what-if, and are kept once", async () => {
  await loser.play({ seed: 3 });
  await loser.play({ seed: 3 });
  await loser.play({ seed: 4, settings: { ticks: 13 } });
  const { study, losses } = await studied(loser, "losses");
  assert.deepEqual([losses.new_games, losses.stored_games], [20, 1]);
  assert.equal(losses.scores.filter(({ name }) => name === "@champion").length, 1);
  const deaths = losses.groups.flatMap((group) => group.deaths);
  const [{ match, tick, rescue }] = losses.groups.find(({ kind }) => kind === "wall").deaths;
  assert.deepEqual([rescue.tick, rescue.played, rescue.moves], [tick, 1, [0, 2]]);
  const wish = { tick: tick - 1, move: rescue.moves[0] };
  const fork = await loser.play(wish, `/api/matches/${match}/what-if`);
  assert.ok((await loser.film(fork.match)).at(tick).snakes[0].body.length > 0);

  const keep = () => loser.ok("POST", `/api/studies/${study}/keep`);
  const answers = await Promise.all([keep(), keep()]);
  assert.deepEqual(answers.map(({ kept }) => kept).sort(), [0, deaths.length]);
  const { positions } = await eventually(async () => {
    const tests = await loser.get("/api/positions");
    return !tests.is_pending && tests;
  });
  assert.deepEqual(
    positions.map((kept) => [
      kept.match,
      kept.position.tick + 1,
      kept.accepted,
      kept.answer.passes,
    ]),
    deaths.map((death) => [death.match, death.rescue.tick, death.rescue.accepted, false]),
  );
  for (const { accepted } of positions) assert.ok(!accepted.includes(4) || accepted.length === 1);

  const chinese = await teacher.send("GET", pageOf(loser), undefined, { "Accept-Language": "zh" });
  assert.ok(chinese.json.losses.losses.groups.some(({ title }) => title === "撞墙"));
  assert.equal((await teacher.send("POST", `/api/studies/${study}/keep`)).status, 403);
  assert.equal((await loser.send("GET", `/api/studies/${study}/source`)).status, 409);
  for (const path of [pageOf(loser), `/api/studies/${study}`, `/api/studies/${study}/source`])
    assert.equal((await tuner.send("GET", path)).status, 404);
});

test("tuning finds a planted gain, claims none for an idle constant, and stores no version", async () => {
  const source = marked("#define HUNGRY 0 // tune 0..1");
  await tuner.upload(source.replaceAll("\n", "\r\n"));
  const { study, tuning } = await studied(tuner, "tuning");
  assert.equal(tuning.verdict, "better");
  assert.ok(tuning.comparison.low > 0);
  const { text } = await tuner.get(`/api/studies/${study}/source`);
  assert.equal(text, source.replace("HUNGRY 0", "HUNGRY 1"));

  await tuner.upload(marked("#define HUNGRY 1\nint idle[1]; // tune -1..2"));
  const idle = (await studied(tuner, "tuning", 2)).tuning;
  assert.deepEqual([idle.verdict, idle.not_compiled, idle.comparison], ["unchanged", 1, null]);
  assert.equal((await tuner.get(`/api/bots/${tuner.id}`)).versions.length, 2);

  await tuner.upload(marked("#define HUNGRY 1 // tune 5"));
  const refused = await tuner.send("POST", "/api/studies", { kind: "tuning", version: 3 });
  assert.equal(refused.status, 400);
  assert.match(refused.json.error, /^Line 21: write the range/);
  const unmarked = await loser.send("POST", "/api/studies", { kind: "tuning", version: 1 });
  assert.match(unmarked.json.error, /no number is marked/);
});

test("one runs at a time, holds up no game, and outlives a restart and a corrected ID", async () => {
  const first = await start(sleeper, "losses");
  const second = await sleeper.send("POST", "/api/studies", { kind: "losses", version: 1 });
  assert.equal(second.status, 409);
  await sleeper.play({ opponents: [], settings: { ticks: 1 } });
  assert.equal((await sleeper.ok("POST", `${first}/stop`)).state, "stopped");
  assert.equal((await sleeper.get(pageOf(sleeper))).losses, null);

  await sleeper.upload(answering(1, "for (volatile int i = 0; i < 3000000; i++);"));
  const path = await start(sleeper, "losses", 2);
  await server.stop("SIGKILL");
  await server.start();
  await teacher.ok("PUT", `/api/roster/${sleeper.id}`, { id: "2021159999" });
  const { state, losses } = await settled(sleeper, path);
  assert.equal(state, "done");
  const { plan } = await sleeper.get(`/api/matches/${losses.groups[0].deaths[0].match}`);
  assert.equal(plan.seats[0].account, "2021159999");
});
