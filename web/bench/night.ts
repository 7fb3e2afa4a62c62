// Deadline night: a whole class within one minute, beside clients that are slow or idle, and
// then the final.
import { once } from "node:events";
import { connect } from "node:net";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, circling } from "../test/support/server";
import type { Client } from "../test/support/server";
import { studentBot } from "../test/support/tournament";
import { goal, median, note, quantile } from "./figures";
import { lastMinute } from "./last_minute";

const STUDENTS = 500;
const ARRIVING_MILLISECONDS = 55_000;
const MAX_MEGABYTES = 300;

const server = await new Server().start();
const teacher = await server.teacher();
await teacher.ok("PUT", "/api/course", { ladder: false, settings: { ticks: 1 } });
const students: Client[] = [];
while (students.length < STUDENTS) students.push(await server.student(circling(2)));
const reader = await server.student(studentBot(STUDENTS));

// An earlier homework is graded. Its games are short, but as many as a real one has.
await teacher.ok("POST", "/api/tournaments", { games: 100 });
while ((await teacher.get("/api/tournaments")).tournaments[0].state === "running")
  await sleep(1000);
await teacher.ok("PUT", "/api/tournaments/1", { is_published: true });
await teacher.ok("PUT", "/api/course", { settings: { ticks: 240 } });
const { match: oldGame } = await reader.play();
const READS = [
  "/",
  "/assets/app.js",
  "/api/course",
  "/api/bots",
  `/api/bots/${reader.id}`,
  "/api/matches",
  `/api/matches/${oldGame}`,
  "/api/ladder",
  "/api/results",
];

async function timed<Value>(times: number[], work: Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await work;
  times.push(performance.now() - start);
  return value;
}

const refusals: string[] = [];

async function read(client: Client, path: string, times: number[]): Promise<void> {
  const { status } = await timed(
    times,
    client.send("GET", path, undefined, { "Accept-Encoding": "gzip" }),
  );
  if (status !== 200) refusals.push(`${status} for ${path}`);
}

/** Starts one every 20 ms, whether or not the last has been answered. */
async function readsDuring(work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const reads: Promise<void>[] = [];
  const timer = setInterval(
    () => reads.push(read(reader, READS[reads.length % READS.length], times)),
    20,
  );
  await work.finally(() => clearInterval(timer));
  await Promise.all(reads);
  return times;
}

/** Each sends `bytes`, and then nothing. */
async function stall(count: number, bytes: string): Promise<Socket[]> {
  const sockets: Socket[] = [];
  while (sockets.length < count) {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    await once(socket, "connect");
    await new Promise((resolve) => socket.on("error", () => {}).write(bytes, resolve));
    sockets.push(socket);
  }
  return sockets;
}

const uploadHead = (bytes: number): string =>
  `POST /api/bots HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${reader.token}\r\nContent-Length: ${bytes}\r\n\r\n`;

function judgeReads(what: string, times: number[], idle: number[]): void {
  const [slow, usual] = [quantile(times, 0.99), quantile(idle, 0.99)];
  goal(
    slow < 100 || slow < 10 * usual,
    `${what}: 99% of ${times.length} reads within ${slow.toFixed(1)} ms, ${(slow / usual).toFixed(1)} ` +
      `times the idle ${usual.toFixed(1)} ms (goal: 10 times, or 100 ms)`,
  );
  const memory = server.process.peakMemory;
  goal(memory < MAX_MEGABYTES, `${what}: at most ${memory.toFixed(0)} MB (goal ${MAX_MEGABYTES})`);
}

async function rush(idle: number[]): Promise<void> {
  const [ownReads, logins, uploads, games, sent, firsts]: number[][] = [[], [], [], [], [], []];
  const start = performance.now();
  let watched = 0;
  const attend = async (student: Client, number: number): Promise<void> => {
    await sleep((number * ARRIVING_MILLISECONDS) / STUDENTS);
    for (const path of READS.slice(0, 3)) await read(server.visitor, path, ownReads);
    await timed(logins, student.logIn());
    await read(student, `/api/bots/${student.id}`, ownReads);
    sent.push(performance.now() - start);
    const { status } = await timed(uploads, student.upload(studentBot(number)));
    if (status !== 201) refusals.push(`${status} for an upload`);
    const asked = performance.now();
    const seen = student.watch(await student.start());
    void seen.firstMove.then(() => firsts.push(performance.now() - asked));
    const film = await timed(games, seen.whole);
    if (film.includes('"type":"end"')) watched++;
    await read(student, "/api/matches", ownReads);
  };
  const stalled = [
    ...(await stall(500, "")),
    ...(await stall(500, "GET / HT")),
    ...(await stall(100, uploadHead(10_000))),
  ];
  const reads = await readsDuring(Promise.all(students.map(attend)));
  const seconds = (performance.now() - start) / 1000;
  for (const socket of stalled) socket.destroy();

  let stored = 0;
  for (const [number, student] of students.entries()) {
    const { text } = await student.send("GET", `/api/bots/${student.id}/versions/2/source`);
    if (text === studentBot(number)) stored++;
  }
  const lastSent = Math.max(...sent) / 1000;
  goal(
    stored === STUDENTS && watched === STUDENTS && lastSent < 60,
    `${STUDENTS} students uploaded within ${lastSent.toFixed(0)} s; ${stored} uploads are stored, ` +
      `and ${watched} games were watched to their end within ${seconds.toFixed(0)} s`,
  );
  for (const [what, times] of Object.entries({ logins, uploads, games })) {
    const [usual, worst] = [median(times), Math.max(...times)].map((time) =>
      (time / 1000).toFixed(2),
    );
    note(`${what} took ${usual} s in the median, and at most ${worst} s`);
  }
  const first = quantile(firsts, 0.95) / 1000;
  goal(
    first <= 2,
    `95% saw their game's first move within ${first.toFixed(2)} s of asking (goal 2)`,
  );
  judgeReads("the rush", [...reads, ...ownReads], idle);
}

async function flood(idle: number[]): Promise<void> {
  const stalled: Socket[] = [];
  const open = async (): Promise<void> => {
    stalled.push(...(await stall(5000, `GET / HTTP/1.1\r\nX: ${"x".repeat(30_000)}`)));
    stalled.push(...(await stall(500, uploadHead(1_000_000) + "x".repeat(990_000))));
    stalled.push(...(await stall(5000, "")));
    await sleep(3000);
  };
  judgeReads("10,500 stalled connections", await readsDuring(open()), idle);
  const [oversized] = await stall(1, uploadHead(2_000_000_000));
  const answer = String(await once(oversized, "data")).split("\r")[0];
  goal(answer.includes("413"), `an upload of 2 GB gets "${answer}" before a byte of it is sent`);
  for (const socket of [...stalled, oversized]) socket.destroy();
}

const idle = await readsDuring(sleep(10_000));
await teacher.ok("PUT", "/api/course", { ladder: true });
await rush(idle);
await flood(idle);
const hasFailed = /code="5/.test((await teacher.send("GET", "/metrics")).text);
goal(
  refusals.length === 0 && !hasFailed,
  `${refusals.length} requests refused, and ${hasFailed ? "some" : "no"} 5xx ${refusals.slice(0, 3).join(", ")}`,
);
await lastMinute(server, teacher, students);
await server.remove();
