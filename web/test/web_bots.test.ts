// Bots that are web servers: on the command line, and in a course.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, eventually, example } from "./support/server";
import { circle, snakepit, startWebBot } from "./support/web_bot";

const server = await new Server().start();
after(() => server.remove());
const inFolder = (name: string) => join(server.folder, name);
const AMPLE = ["--set", "move_ms=20000", "--set", "map=empty", "--seed", "1"];

async function result(words: string[], environment = {}) {
  const { status, out, err } = await snakepit([...words, "--json"], environment);
  assert.equal(status, 0, err);
  return JSON.parse(out);
}

test("a server hears of the start, each move and the end, with real latency and shouts", async () => {
  const slow = await startWebBot(async (request) => {
    await sleep(20);
    return { ...circle(request), shout: `喊 ${request.turn}` };
  });
  const doomed = await startWebBot(({ turn }) => ({ move: turn ? "down" : "up" }));
  const { snakes } = await result([
    "match",
    `${slow.url}/v2/?key=2019101404`,
    doomed.url,
    ...AMPLE,
  ]);
  assert.equal(snakes[1].death.cause, "snake-self-collision");
  const posts = slow.requests.filter(({ body }) => body);
  assert.deepEqual(
    posts.map(({ path, type, body }) => `${path} ${type} ${body.turn}`),
    ["start 0", "move 0", "move 1", "end 2"].map((each) =>
      `/v2/${each}`.replace(" ", "?key=2019101404 application/json "),
    ),
  );
  const { you, game } = posts[2].body;
  assert.ok(Number(you.latency) >= 19, you.latency);
  assert.equal(you.customizations.color, "#123456");
  assert.match(game.id, /^[\da-f-]{36}$/);
  const [second, end] = doomed.requests.slice(-2).map(({ body }) => body);
  assert.equal(second.board.snakes[0].shout, "喊 0");
  assert.deepEqual([end.board.snakes.length, end.you.length], [1, 3]);
});

test("a bad answer repeats the last move, says why, and is not followed elsewhere", async () => {
  const elsewhere = await startWebBot();
  const cases: [RegExp, (response) => unknown][] = [
    [/status 307/, (response) => void response.writeHead(307, { Location: elsewhere.url }).end()],
    [/not one JSON value/, (response) => void response.end("left")],
    [/no "move"/, () => ({ move: "LEFT" })],
    [/gave no answer/, (response) => void response.destroy()],
    [/did not answer within 1000 ms/, () => undefined],
  ];
  for (const [why, fail] of cases) {
    const bot = await startWebBot((request, response) =>
      request.turn ? fail(response) : { move: "left" },
    );
    const file = inFolder("bad.pit");
    const flags = ["--set", "move_ms=1000", "--set", "mode=wrapped", "--ticks", "2", "--out", file];
    assert.match((await snakepit(["match", bot.url, ...flags])).out, why);
    const [start, end] = bot.requests
      .filter(({ path }) => /start|end/.test(path))
      .map(({ body }) => body.you.head);
    assert.deepEqual(end, { x: (start.x + 9) % 11, y: start.y });
  }
  assert.deepEqual(elsewhere.requests, []);
});

test("one that does not greet properly stops the command before any game", async () => {
  const bot = Object.assign(await startWebBot(), { greeting: '{"color": 5}' });
  const { status, err } = await snakepit(["match", bot.url]);
  assert.deepEqual([status, bot.requests.length], [1, 1]);
  assert.match(err, /answered GET \//);
  assert.match(
    (await snakepit(["match", bot.url, "--rules", "classic"])).err,
    /cannot play classic/,
  );
});

test("games go at once under their own IDs, or one request at a time", async () => {
  const bot = await startWebBot((request) => sleep(30, circle(request)));
  const words = [
    "match",
    bot.url,
    bot.url,
    "--games",
    "3",
    "--jobs",
    "3",
    "--ticks",
    "3",
    ...AMPLE,
  ];
  await result([...words, "--set", "sequential=true"]);
  assert.equal(bot.mostAtOnce, 1);
  assert.equal(new Set(bot.requests.flatMap(({ body }) => body.game?.id ?? [])).size, 3);
  const waiting = [];
  bot.answer = (request) =>
    new Promise((resolve) => {
      waiting.push(() => resolve(circle(request)));
      if (waiting.length === 6) waiting.splice(0).forEach((answer) => answer());
    });
  await result(words);
  assert.equal(bot.mostAtOnce, 6);
});

test("https is checked against the certificates that are trusted", async () => {
  const [key, cert] = [inFolder("key.pem"), inFolder("cert.pem")];
  const subject = "-subj /CN=bot -addext subjectAltName=IP:127.0.0.1";
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject}`;
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  const bot = await startWebBot(circle, { key: readFileSync(key), cert: readFileSync(cert) });
  const words = ["match", bot.url, "--ticks", "3", ...AMPLE];
  assert.match((await snakepit(words)).err, /certificate/);
  assert.equal((await result(words, { SSL_CERT_FILE: cert })).snakes[0].fault, null);
});

test("compare and tournament take URLs, but not from a student's folder", async () => {
  const [good, bad] = [await startWebBot(), await startWebBot(() => ({ move: "up" }))];
  const short = [...AMPLE, "--set", "ticks=12"];
  const verdict = await result([
    "compare",
    good.url,
    bad.url,
    "--field",
    good.url,
    "--max-games",
    "4",
    ...short,
  ]);
  assert.ok(
    verdict.widest.length > 0 && verdict.widest.every((pair) => pair.new_score > pair.old_score),
  );
  const stranger = await startWebBot();
  mkdirSync(inFolder("class"));
  writeFileSync(inFolder("class/2019101404.url"), stranger.url);
  const { standings, rejected } = await result([
    "tournament",
    bad.url,
    good.url,
    inFolder("class"),
    "--games",
    "4",
    "--out",
    inFolder("out"),
    ...short,
  ]);
  assert.deepEqual(
    standings.map(({ file }) => file),
    [good.url, bad.url],
  );
  assert.match(rejected[0].reason, /not among the hosts/);
  assert.deepEqual(stranger.requests, []);
});

const teacher = await server.teacher();
const change = (wishes: object) => teacher.send("PUT", "/api/course", wishes);
await change({
  ladder: false,
  rules: "battlesnake",
  settings: { ticks: 8, move_ms: 20_000, map: "empty" },
});

test("a course calls only the hosts that its teacher has listed", async () => {
  const [listed, other] = [await startWebBot(), await startWebBot()];
  const student = await server.student();
  const upload = (url: string) => student.upload(url, "bot.url");
  assert.equal((await upload(listed.url)).status, 400);
  assert.equal(
    (await student.send("PUT", "/api/course", { bot_hosts: ["127.0.0.1"] })).status,
    403,
  );
  assert.match((await change({ bot_hosts: ["*"] })).text, /is no host/);
  const { host } = new URL(listed.url);
  assert.deepEqual((await change({ bot_hosts: [`${listed.url}/x`] })).json.bot_hosts, [host]);
  for (const url of [other.url, other.url.replace("//", `//${host}@`)])
    assert.match((await upload(url)).json.error, /not among the hosts/);
  assert.equal((await upload(listed.url)).status, 201);

  const { match } = await student.play({ random: 0 });
  assert.ok((await student.film(match)).start.is_web_bot);
  await student.ok("POST", "/api/positions", { match, tick: 0, accepted: [1] });
  const passes = async () =>
    (await eventually(async () => (await student.get("/api/positions")).positions[0].answer))
      .passes;
  assert.equal(await passes(), true);
  listed.answer = () => ({ move: "left" });
  await student.ok("POST", "/api/positions/again", { version: 3 });
  assert.equal(await passes(), false);

  await change({ bot_hosts: [] });
  const calls = listed.requests.length;
  const later = await student.start({ random: 0 });
  await eventually(async () => (await student.get(`/api/matches/${later}`)).state === "failed");
  assert.deepEqual([listed.requests.length, other.requests], [calls, []]);
});

test("a course takes the languages that its teacher allows, also inside a ZIP", async () => {
  const student = await server.student();
  const python = example("battlesnake.py");
  const folder = inFolder("parts");
  mkdirSync(folder);
  writeFileSync(join(folder, "main.py"), "import brain");
  writeFileSync(join(folder, "brain.py"), python);
  execFileSync("python3", ["-m", "zipfile", "-c", inFolder("parts.zip"), folder]);
  const zip = readFileSync(inFolder("parts.zip"));
  assert.equal((await student.upload(python, "bot.py")).status, 400);
  assert.match((await change({ languages: ["cobol"] })).text, /no language/);
  await change({ languages: ["c", "zip"] });
  assert.match((await student.upload(zip, "bot.zip")).text, /holds a bot in Python/);
  await change({ languages: ["python", "zip"] });
  assert.equal((await student.upload("\nif x", "bot.py")).json.diagnostics[0].line, 2);
  const { status, json } = await student.upload(zip, "我的蛇.zip");
  assert.deepEqual([status, json.warnings], [201, []]);
  const path = `/api/bots/${student.id}/versions/2`;
  assert.match((await student.get(path)).text, /brain.py\n.*A Battlesnake/);
  assert.deepEqual((await student.send("GET", `${path}/source`)).bytes, zip);

  await server.student().then((other) => other.upload(python, "a.py"));
  const { tournament } = await teacher.ok("POST", "/api/tournaments", { games: 2 });
  const done = await eventually(async () => {
    const found = await teacher.get(`/api/tournaments/${tournament}`);
    return found.state === "done" && found;
  });
  assert.deepEqual(
    done.standings.map(({ faults }) => faults),
    [0, 0],
  );
});
