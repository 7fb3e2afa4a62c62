// Kills a server again and again during sign-ups, uploads and games, and holds it to its word.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { slowToCompile } from "./course";
import { Client, PASSWORD, PROGRAM, Server, eventually } from "./server";
import { studentBot } from "./tournament";

const STUDENTS = 4;
const NETWORK_ERRORS = ["ECONNRESET", "ECONNREFUSED", "EPIPE"];

/** An upload counts as received, answered or not, once it was sent `graceMilliseconds` ago. */
export async function crashRounds(rounds: number, graceMilliseconds: number) {
  const server = await new Server().start();
  const students = [];
  while (students.length < STUDENTS) students.push(await server.student(studentBot(0)));
  const counts = { accounts: 0, uploads: 0, games: 0, replays: 0, unanswered: 0, interrupted: 0 };
  // Each checks one thing that the server has acknowledged.
  const promises: (() => Promise<unknown>)[] = [];
  const promised = (kind: keyof typeof counts, check: () => Promise<unknown>) => {
    counts[kind]++;
    promises.push(check);
  };
  let serial = 0;
  let killedAt = 0;

  async function signUp() {
    const client = new Client(server, String(2022000000 + ++serial));
    await client.ok("POST", "/api/accounts", { id: client.id, password: PASSWORD });
    promised("accounts", () => client.logIn());
    await sleep(300);
  }

  async function isBuilt(student: Client, source: string, compiles: boolean) {
    const path = `/api/bots/${student.id}`;
    for (const { version } of (await student.get(path)).versions.reverse()) {
      const read = () => student.get(`${path}/versions/${version}`);
      if ((await read()).text !== source) continue;
      await eventually(async () => !(await read()).is_queued);
      return assert.equal((await read()).compiled, compiles);
    }
    assert.fail(`an upload of ${student.id} was received and lost`);
  }

  async function uploadAndPlay(student: Client) {
    const compiles = ++serial % 5 > 0;
    const source =
      (serial % 3 ? studentBot(serial) : slowToCompile(serial)) + (compiles ? "" : "oops");
    const sentAt = performance.now();
    const { status, json } = await student.upload(source).catch((error) => {
      if (killedAt - sentAt > graceMilliseconds)
        promised("unanswered", () => isBuilt(student, source, compiles));
      throw error;
    });
    assert.equal(status, compiles ? 201 : 422);
    promised("uploads", async () => {
      const path = `/api/bots/${student.id}/versions/${json.version}/source`;
      assert.equal((await student.send("GET", path)).text, source);
    });
    const match = await student.start({ random: 2, settings: { ticks: 60 } });
    promised("games", () => student.finished(match));
    await student.finished(match);
    const replay = async () => (await student.send("GET", `/api/matches/${match}/replay`)).bytes;
    const seen = await replay();
    promised("replays", async () => assert.deepEqual(await replay(), seen));
  }

  async function untilKilled(step: () => Promise<void>) {
    try {
      for (;;) await step();
    } catch (error) {
      if (!NETWORK_ERRORS.includes(error.code)) throw error;
      if (error.code !== "ECONNREFUSED") counts.interrupted++;
    }
  }

  for (let round = 0, checked = 0; round < rounds; round++) {
    const busy = [signUp, ...students.map((each) => () => uploadAndPlay(each))].map(untilKilled);
    await sleep(1500 - ((round * 617) % 1400)); // spread evenly from 0.1 to 1.5 s
    killedAt = performance.now();
    await server.stop("SIGKILL");
    await Promise.all(busy);
    await server.start();
    while (checked < promises.length) await promises[checked++]();
  }
  for (const check of promises) await check();
  execFileSync(PROGRAM, ["backup", "--data", server.data, server.folder]); // checks every page
  await server.remove();
  return counts;
}
