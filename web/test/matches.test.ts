import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { after, test } from "node:test";
import WebSocket from "ws";
import { drawingOf } from "../src/viewer/drawing";
import { FilmReader } from "../src/viewer/film";
import { explain } from "../src/rulesets/classic/numbers";
import {
  PROGRAM,
  Server,
  answering,
  circling,
  eventually,
  example,
  sleeping,
} from "./support/server";

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
const server = await new Server().start();
after(() => server.remove());
const teacher = await server.teacher();

const SLOW_CIRCLER = sleeping(400);

async function replayOf(client, match, query = "") {
  const file = `${server.folder}/${match}-${client.id}.pit`;
  writeFileSync(file, (await client.send("GET", `/api/matches/${match}/replay${query}`)).bytes);
  return (...flags) =>
    execFileSync(PROGRAM, ["replay", file, ...flags], { maxBuffer: 2 ** 26 }).toString();
}

test("the film shows the very positions and inputs of the replay", async () => {
  const student = await server.student(example("forager.c"));
  const shielder = await server.student(answering(4));
  const opponents = [`${student.id}:1`, shielder.id, "@hunter", "@greedy", "@random"];
  const done = await student.play({
    opponents,
    seed: 7,
    settings: { "food.shield": 5 },
    play_out: true,
  });
  const [film, replay] = [await student.film(done.match), await replayOf(student, done.match)];
  assert.match(replay("--verify"), /verified/);
  assert.deepEqual(done.result, JSON.parse(replay("--json")));
  assert.equal(done.result.position.settings["food.shield"], 5);

  const frames = replay("--frames")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(film.frames.length, frames.length);
  const meanings = new Set();
  for (const { position, moves } of frames) {
    const frame = film.at(position.tick);
    assert.deepEqual(frame.turn?.moves, moves);
    assert.deepEqual(
      frame.snakes.map(({ body, score, shieldTicks }) => [body, score, shieldTicks]),
      position.snakes.map((each) => [
        each.body.map(([row, column]) => row * frame.board.columns + column),
        each.score,
        each.shield_ticks,
      ]),
    );
    assert.deepEqual(
      [...frame.food].filter(Boolean),
      position.food.map((item) => item[2]),
    );
    frame.input.forEach(
      (word, cell) => Number(word) && meanings.add(explain(film.start, frame, cell)),
    );
  }
  const tick = film.decisionAt(100).tick;
  assert.equal(film.at(tick).input.join(" "), replay("--tick", String(tick), "--input", "0"));
  assert.ok(!meanings.has("an empty cell"));
  assert.match([...meanings].join("\n"), /head of .* v1 \(2\) \(seen as \d{10}\)/);
  assert.match([...meanings].join("\n"), /minus means shielded/);
});

test("a game ends when your snake dies, unless it is played out", async () => {
  const student = await server.student(answering(1));
  const short = await student.play({ opponents: ["@cautious"], seed: 2 });
  assert.equal(short.result.ticks, short.result.snakes[0].death.tick);
  assert.equal(
    (await student.play({ opponents: ["@cautious"], seed: 2, play_out: true })).result.ticks,
    240,
  );
  const { matches } = await student.get("/api/matches");
  assert.deepEqual(
    matches.map((each) => each.summary.ticks),
    [240, short.result.ticks],
  );
});

test("a wish that cannot be met is explained", async () => {
  const [student, classmate] = [await server.student(answering(1)), await server.student()];
  assert.equal((await classmate.send("POST", "/api/matches")).status, 409);
  const noFood = Object.fromEntries(
    ["bean1", "bean2", "bean3", "bean5", "growth", "shield"].map((name) => [`food.${name}`, 0]),
  );
  for (const [wishes, status, message] of [
    [{ settings: { "food.shield": -1 } }, 400, /food\.shield must be/],
    [{ settings: noFood }, 400, /food\./],
    [{ settings: { move_ms: 60000 } }, 400, /move_ms can be at most 100/],
    [{ oponents: [] }, 400, /unknown key "oponents"/],
    [{ opponents: ["@nobody"] }, 400, /opponents\[0\].*@greedy/],
    [{ opponents: Array(25).fill("@greedy") }, 400, /0 to 24/],
    [{ opponents: ["2000000000"] }, 404, /no opponent/],
    [{ opponents: [classmate.id] }, 409, /no bot yet/],
    [{ opponents: [`${classmate.id}:1`] }, 403, /only of your own/],
  ] as const) {
    const answer = await student.send("POST", "/api/matches", wishes);
    assert.equal(answer.status, status, answer.text);
    assert.match(answer.json.error, message);
  }
});

test("logs and fault messages reach their owner and teachers only", async () => {
  const host = await server.student(answering(1, 'fputs("host-log", stderr);'));
  const guest = await server.student(
    answering(1, 'fputs("guest-log", stderr); printf("guest-fault");'),
  );
  const { match } = await host.play({ opponents: [guest.id] });
  const seenBy = async (client) => {
    const replay = await replayOf(client, match);
    const texts = [replay("--log", "0"), replay("--log", "1"), replay("--json")];
    for (const end of ["", "/film?seat=0", "/film?seat=1", "/html?seat=0", "/html?seat=1"]) {
      texts.push((await client.send("GET", `/api/matches/${match}${end}`)).text);
    }
    return ["host-log", "guest-log", "guest-fault"].filter((secret) =>
      texts.join().includes(secret),
    );
  };
  assert.deepEqual(await seenBy(host), ["host-log"]);
  assert.deepEqual(await seenBy(guest), ["guest-log", "guest-fault"]);
  assert.deepEqual(await seenBy(await server.student()), []);
  assert.equal((await seenBy(teacher)).length, 3);
  for (const seat of [0, 1]) {
    const path = `/api/matches/${match}/html?seat=${seat}&private=0`;
    assert.doesNotMatch((await teacher.send("GET", path)).text, /host-log|guest-log|guest-fault/);
  }
  assert.equal((await replayOf(host, match, "?private=0"))("--log", "0", "--json"), "[]\n");
  assert.equal((await server.visitor.send("GET", `/api/matches/${match}/film`)).status, 401);
  assert.equal(
    (await guest.send("POST", `/api/matches/${match}/what-if`, { tick: 0 })).status,
    403,
  );
});

test("a what-if with no change plays the same game, notes and all", async () => {
  const noting = `#include <stdio.h>\nint main(void) { FILE* f = fopen("n", "a"); fputc('x', f); printf("%ld", ftell(f) / 2 % 4); }`;
  const [student, classmate] = [await server.student(noting), await server.student(noting)];
  const first = await student.play({
    opponents: [classmate.id, "@greedy"],
    seed: 4,
    settings: { ticks: 40 },
    play_out: true,
  });
  const again = await student.play({ tick: 7 }, `/api/matches/${first.match}/what-if`);
  assert.deepEqual(again.result.position, first.result.position);
  assert.ok(first.result.snakes[0].moves > 12 && first.result.snakes[1].moves > 12);
});

test("a what-if takes another move, or the newest bot", async () => {
  const student = await server.student(answering(1));
  const first = await student.play({ opponents: ["@cautious"], seed: 2 });
  const path = `/api/matches/${first.match}/what-if`;
  const tick = first.result.ticks - 1;
  const [death] = (await student.film(first.match)).deaths;
  assert.deepEqual([death.cause, death.act, death.safe], ["wall", "went_on", [0, 2, 4]]);

  const shielded = await student.play({ tick, move: 4 }, path);
  assert.equal(shielded.result.ticks, tick + 2);
  assert.match((await replayOf(student, shielded.match))("--verify"), /verified/);
  await student.upload(example("forager.c"));
  assert.ok((await student.play({ tick, by: "newest" }, path)).result.ticks > tick + 10);
  assert.equal((await student.send("POST", path, { tick: tick + 1, move: 0 })).status, 409);
  assert.equal((await student.send("POST", path, { tick: tick + 2 })).status, 400);
  assert.equal((await student.play({ tick: tick + 1, play_out: true }, path)).result.ticks, 240);
});

test("any version that compiles plays or takes over, and gets only its own ticks", async () => {
  const student = await server.student(circling(1));
  for (const source of [circling(2), circling(3), "broken"]) await student.upload(source);
  await student.ok("PUT", `/api/bots/${student.id}/active`, { version: 1 });
  const first = await student.play({ version: 2, opponents: [], settings: { ticks: 9 }, seed: 2 });
  const fork = (of, wishes) => student.play(wishes, `/api/matches/${of.match}/what-if`);
  const newest = await fork(first, { tick: 2, by: "newest", move: 4 });
  const oldest = await fork(newest, { tick: 5, version: 1 });
  const playersOf = async ({ match }) => {
    const film = await student.film(match);
    const player = (tick) => film.nameOn(0, tick).at(-1) + (film.isForced(0, tick) ? "!" : "");
    return [1, 2, 3, 4, 5, 6].map(player).join(" ");
  };
  assert.equal(await playersOf(oldest), "2 2 3! 3 3 1");
  assert.equal(await playersOf(await fork(oldest, { tick: 1 })), "2 1 1 1 1 1");
  assert.equal(await playersOf(await fork(oldest, { tick: 2, version: 2 })), "2 2 2 2 2 2");
  assert.match(
    (await replayOf(student, oldest.match))("--result"),
    /Up to tick 2, .* v2\.\nUp to tick 5, .* v3\.\nOn tick 3, the move of seat 0 was forced/,
  );
  for (const [path, wishes, status] of [
    ["", { version: 4 }, 404],
    ["", { version: 1, steer: true }, 400],
    [`/${first.match}/what-if`, { tick: 1, version: 5 }, 404],
    [`/${first.match}/what-if`, { tick: 1, version: 1, by: "hand" }, 400],
  ] as const)
    assert.equal((await student.send("POST", `/api/matches${path}`, wishes)).status, status);
});

test("a log says where it was cut, and each message of its film is one frame", async () => {
  const student = await server.student(`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
  srand(time(0));
  fprintf(stderr, "%5000d\\n@draw grid", 1);
  for (int cell = 0; cell < 1200; cell++) fprintf(stderr, " %d%d", rand(), rand());
  fprintf(stderr, "\\n@draw text 1 1 %20000d\\n", 1);
  printf("%d", (int)(time(0) % 4));
}`);
  const { match } = await student.play({ opponents: [], settings: { ticks: 90 }, seed: 2 });
  const film = await student.film(match);
  const { cells, mistakes, text } = drawingOf(film.at(0));
  assert.deepEqual([cells.length, mistakes], [1200, []]);
  assert.match(text, /^ {4096}\s+\[the log was cut: a move may print 4 KB and draw 32 KB/);
  const lost = film.frames.findIndex(({ turn }) => turn?.log_lost === "full");
  assert.match(film.at(lost - 1).turn?.log ?? "", /the log ends here/);
  assert.equal(film.at(89).turn?.log_lost, "full");

  // Not by a WebSocket client, which would put the frames together.
  const asking = request(`${server.url}/api/matches/${match}/film`, {
    headers: {
      Authorization: `Bearer ${student.token}`,
      Connection: "Upgrade",
      Upgrade: "websocket",
      "Sec-WebSocket-Version": "13",
      "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
      "Sec-WebSocket-Extensions": "permessage-deflate",
    },
  }).end();
  const [, socket, head] = await once(asking, "upgrade");
  let bytes: Buffer = head;
  for await (const piece of socket) {
    bytes = Buffer.concat([bytes, piece]);
    if (bytes.readUInt32BE(bytes.length - 4) === 0x880203e8) break; // a normal close
  }
  const sizes = [];
  for (let at = 0; at < bytes.length - 4;) {
    assert.equal(bytes[at], 0b1100_0001, "the last frame of its message, compressed, and text");
    const extra = { 126: 2, 127: 8 }[bytes[at + 1]] ?? 0;
    sizes.push(extra ? bytes.readUInt16BE(at + extra) : bytes[at + 1]);
    at += 2 + extra + sizes.at(-1);
  }
  assert.ok(Math.max(...sizes) > 4 * 4096);
});

test("a stopped game has no winner, with ticks played or none", async () => {
  const student = await server.student();
  const match = await student.start({ steer: true, opponents: ["@greedy"] });
  await student.ok("POST", `/api/matches/${match}/stop`);
  const { summary, result } = await student.finished(match);
  assert.deepEqual([summary.is_decided, result.cut_short, result.winners], [false, true, []]);
  assert.equal((await student.film(match)).end?.is_decided, false);
  assert.match((await replayOf(student, match))("--result"), /No result: no tick was played.\n$/);

  const { trial } = (await student.upload(circling(1))).json;
  assert.match((await replayOf(student, trial))("--result"), /stopped before its end.\n$/);
  const rest = await student.play({ tick: 1, play_out: true }, `/api/matches/${trial}/what-if`);
  assert.match((await replayOf(student, rest.match))("--result"), /Winners?: /);
});

test("only its owner steers a game, one move for each tick", async () => {
  const [student, classmate] = [await server.student(), await server.student()];
  const match = await student.start({ steer: true, opponents: ["@cautious"], seed: 2 });
  const watch = async (client) => {
    const socket = new WebSocket(`${server.url}/api/matches/${match}/film`, {
      headers: { Authorization: `Bearer ${client.token}` },
    });
    const reader = new FilmReader();
    socket.on("message", (lines) => reader.read(String(lines)));
    await once(socket, "message");
    const send = async (...messages) => {
      for (const message of messages) socket.send(JSON.stringify(message));
      socket.ping(); // answered only after the messages before it have been dealt with
      await once(socket, "pong");
    };
    return { reader, send };
  };
  const [owner, watcher] = [await watch(student), await watch(classmate)];
  await watcher.send({ tick: 0, move: 3 });
  await owner.send("nonsense", { tick: 5, move: 3 }, { tick: 0, move: 1 }, { tick: 0, move: 3 });
  await eventually(async () => watcher.reader.film.newestTick === 1);
  await owner.send({ tick: 1, move: 4 });
  await eventually(async () => watcher.reader.film.newestTick === 2);
  await student.start({ steer: true, opponents: [] });
  await eventually(async () => watcher.reader.isComplete);
  assert.deepEqual(
    watcher.reader.film.frames.map((frame) => frame.turn?.moves[0]),
    [1, 4, undefined],
  );
});

test("long queues of slow games are limited, and starve nobody", async () => {
  const busy = await new Server().start("--jobs", "1");
  const [hogs, quick] = [
    [await busy.student(SLOW_CIRCLER), await busy.student(SLOW_CIRCLER)],
    await busy.student(answering(1)),
  ];
  const wishes = { opponents: [], settings: { ticks: 1000 } };
  const first = [await hogs[0].start(wishes), await hogs[1].start(wishes)];
  for (let count = 1; count < 20; count++) await hogs[0].start(wishes);
  const refused = await hogs[0].send("POST", "/api/matches", wishes);
  assert.deepEqual([refused.status, refused.headers["retry-after"]], [429, "5"]);

  await quick.play();
  for (const match of first)
    assert.equal((await quick.get(`/api/matches/${match}`)).state, "running");
  const film = await eventually(async () => {
    const partial = await hogs[0].film(first[0]);
    return partial.newestTick > 0 && partial;
  });
  assert.equal(film.end, undefined);
  assert.equal((await quick.send("POST", `/api/matches/${first[0]}/stop`)).status, 403);
  await hogs[0].ok("POST", `/api/matches/${first[0]}/stop`);
  assert.ok((await hogs[0].finished(first[0])).result.snakes[0].alive);
  await busy.remove();
});
