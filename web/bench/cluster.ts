// What a second worker gains, what a game costs the coordinator, and what faults change.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { Cluster } from "../test/support/cluster";
import type { Daemon } from "../test/support/daemon";
import { Server, eventually } from "../test/support/server";
import { Tournament, studentBot, writeBots } from "../test/support/tournament";
import { goal, median, note } from "./figures";

const BOTS = 20;
const GAMES = 120; // of ten bots
const ROUNDS = 3;
const FLAGS = ["--games", String((GAMES * 10) / BOTS)];

const cluster = await new Cluster().startBroker();
writeBots(cluster.folder, BOTS);
const unbroken = await new Tournament(cluster.folder, "here", FLAGS).standings();
let runs = 0;

/** With the bots already compiled, as they are for all but a tournament's first games. */
const warmWorker = (): Promise<Daemon> =>
  cluster.worker(undefined, { SNAKEPIT_CACHE: `${cluster.folder}/cache` });

/** A lone worker that may roam wakes an idle core for each move, which would flatter two. */
async function workerOn(core: number): Promise<Daemon> {
  const worker = await warmWorker();
  execFileSync("taskset", ["--all-tasks", "--pid", "--cpu-list", `${core}`, `${worker.child.pid}`]);
  return worker;
}

const begin = (): Tournament =>
  new Tournament(cluster.folder, `run-${++runs}`, [...FLAGS, "--queue", cluster.url]);

/** Processor time for each game in ms, from when `played` gives 10 until nearly all are played. */
async function costsOf(daemons: Daemon[], played: () => Promise<number>): Promise<number[]> {
  const reach = async (count: number): Promise<[number, number[]]> => [
    (await eventually(async () => {
      const now = await played();
      return now >= count && now;
    })) || 0,
    daemons.map((each) => each.cpuSeconds),
  ];
  const [first, before] = await reach(10);
  const [last, after] = await reach(GAMES - 10);
  assert.ok(last > first, `the count of games leapt to ${first}`);
  return after.map((seconds, at) => (1000 * (seconds - before[at])) / (last - first));
}

async function measure(count: number): Promise<{ seconds: number; costs: number[] }> {
  const workers = await Promise.all(Array.from({ length: count }, (_, core) => workerOn(core)));
  const start = performance.now();
  const tournament = begin();
  const costs = await costsOf([tournament, cluster.broker], async () => tournament.gamesPlayed);
  await tournament.standings();
  const seconds = (performance.now() - start) / 1000;
  await Promise.all(workers.map((each) => each.stop()));
  return { seconds, costs };
}

async function serverCost(): Promise<number> {
  const server = await new Server().start("--queue", cluster.url);
  const teacher = await server.teacher();
  await teacher.ok("PUT", "/api/course", { ladder: false });
  for (let number = 0; number < BOTS; number++) await server.student(studentBot(number));
  const workers = [await warmWorker(), await warmWorker()];
  await teacher.ok("POST", "/api/tournaments", { games: Number(FLAGS[1]) });
  const [cost] = await costsOf([server.process], async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    return (await teacher.get("/api/tournaments")).tournaments[0].games;
  });
  await server.remove();
  await Promise.all(workers.map((each) => each.stop()));
  return cost;
}

async function underFaults(): Promise<void> {
  const workers = [await cluster.worker(), await cluster.worker()];
  const tournament = begin();
  const faults = { kills: 0, restarts: 0 };
  for (let games = 10; games <= GAMES - 30; games += 10) {
    await eventually(async () => tournament.gamesPlayed >= games);
    if (games % 30 === 0) {
      await cluster.stopBroker("SIGKILL");
      await cluster.startBroker();
      faults.restarts++;
    } else {
      await workers.shift()?.stop("SIGKILL");
      workers.push(await warmWorker());
      faults.kills++;
    }
  }
  const isSame = isDeepStrictEqual(await tournament.standings(), unbroken);
  goal(
    isSame,
    `after kill -9 of ${faults.kills} workers and ${faults.restarts} brokers, the standings are ${isSame ? "" : "not "}those of a local run`,
  );
}

const rounds = [];
while (rounds.length < ROUNDS) rounds.push({ one: await measure(1), two: await measure(2) });
const one = median(rounds.map((round) => round.one.seconds));
const two = median(rounds.map((round) => round.two.seconds));
goal(
  one / two >= 1.7,
  `two workers play ${(one / two).toFixed(2)} times as fast as one (${GAMES} games in ${two.toFixed(1)} s and ${one.toFixed(1)} s; goal 1.7)`,
);
const game = (1000 * one) / GAMES;
for (const [what, cost] of [
  ["`tournament`", median(rounds.map((round) => round.two.costs[0]))],
  ["`serve`", await serverCost()],
  ["the broker", median(rounds.map((round) => round.two.costs[1]))],
] as const) {
  note(
    `a game of ${game.toFixed(0)} ms costs ${what} ${cost.toFixed(1)} ms, so a core of it feeds ${(game / cost).toFixed(0)} workers' cores`,
  );
}
await underFaults();
await cluster.remove();
