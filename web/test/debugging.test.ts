// Stepping through a stored move: who may, and that it is the move that was made.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fitsOf, heatOf } from "../src/debugger/heat";
import { Server, answering, eventually } from "./support/server";

const server = await new Server().start();
after(() => server.remove());
const skip = process.arch !== "x64";

// It circles, by a count that it keeps in a file.
const COUNTING = `#include <stdio.h>
int main(void) {
  int count = 0;
  FILE* file = fopen("count", "r");
  if (file) fscanf(file, "%d", &count);
  fprintf(fopen("count", "w"), "%d", count + 1);
  printf("%d", count % 4);
}
`;
const teacher = await server.teacher();
await teacher.ok("PUT", "/api/course", { ladder: false, settings: { ticks: 8 } });
const student = await server.student(COUNTING);
const { match } = await student.play({ opponents: ["@greedy"], seed: 1 });
const trace = (id: number, query: string) => `/api/matches/${id}/trace?${query}`;
const countAt = async (id: number, query: string) =>
  (await student.get(`/api/matches/${id}/trace/step?line=7&${query}`)).locals[0].text;

test("a move is run again with its files, for its owner and teachers", { skip }, async () => {
  const found = await student.get(trace(match, "tick=6"));
  assert.deepEqual([found.source, found.move, found.recorded.move], [COUNTING, 2, 2]);
  assert.equal(await countAt(match, "tick=6"), "6");
  assert.deepEqual(await teacher.get(trace(match, "tick=6")), found);

  const classmate = await server.student();
  for (const [client, path, status] of [
    [classmate, trace(match, "tick=6"), 403],
    [classmate, `/api/matches/${match}/trace/step?tick=6`, 403],
    [classmate, `/api/matches/${match}/trace/mistake?tick=6&kind=null&line=5`, 403],
    [server.visitor, trace(match, "tick=6"), 401],
    [student, trace(match, "seat=1"), 409],
    [student, trace(match, "seat=2"), 404],
    [student, trace(match, "tick=8"), 409],
    [student, trace(match, "tick=9"), 400],
    [student, `/api/matches/${match}/trace/step?step=-1`, 400],
  ] as const)
    assert.equal((await client.send("GET", path)).status, status, path);
});

test("an account's steps wait their turn, and too many are refused", { skip }, async () => {
  const path = `/api/matches/${match}/trace/step?tick=5`;
  const answers = await Promise.all(Array.from({ length: 30 }, () => student.send("GET", path)));
  assert.deepEqual([...new Set(answers.map(({ status }) => status))].sort(), [200, 429]);
});

test("a rated game keeps no files, so the bot makes them again", { skip }, async () => {
  await teacher.ok("PUT", "/api/course", { ladder: true });
  const { games } = await eventually(async () => {
    const bot = (await student.send("GET", `/api/ladder/${student.id}`)).json;
    return bot.games?.length > 0 && bot;
  });
  await teacher.ok("PUT", "/api/course", { ladder: false });
  const rated = await student.get(`/api/matches/${games[0].match}`);
  const seat = rated.plan.seats.findIndex(({ account }) => account === student.id);
  assert.equal(await countAt(rated.match, `tick=1&seat=${seat}`), "1");
});

test("a what-if has each move's own version, and marks a forced one", { skip }, async () => {
  await student.upload(answering(1));
  const fork = await student.play(
    { tick: 3, move: 3, by: "newest" },
    `/api/matches/${match}/what-if`,
  );
  assert.equal((await student.get(trace(fork.match, "tick=2"))).version, 1);
  const { version, move, recorded } = await student.get(trace(fork.match, "tick=3"));
  assert.deepEqual([version, move, recorded], [2, 1, { move: 3, fault: null, was_forced: true }]);
});

test("a bot of zone gets the memory that it had printed", { skip }, async () => {
  await teacher.ok("PUT", "/api/course", { rules: "zone" });
  await student.upload(`#include <stdio.h>
int main(void) {
  int number, last = 0;
  while (scanf("%d", &number) == 1) last = number;
  last = last < 1000 ? 1000 : last + 1;
  printf("%d\\n%d", last % 4, last);
  return 0;
}`);
  const game = await student.play({ opponents: [], seed: 1, settings: { ticks: 4 } });
  const step = await student.get(`/api/matches/${game.match}/trace/step?tick=3&line=7`);
  assert.equal(step.output, "3\n1003");
});

test("an array is laid the way that leaves its numbers on the board", () => {
  const board = { rows: 3, columns: 4 };
  const filled = (size: number[], rows: number[], columns: number[]) =>
    Array.from({ length: size[0] }, (_, row) =>
      Array.from({ length: size[1] }, (_, column) =>
        rows.includes(row) && columns.includes(column) ? 10 * row + column + 1 : 0,
      ),
    );
  const best = (numbers: number[][]) => Object.values(fitsOf(numbers, board)[0]);
  assert.deepEqual(best(filled([5, 6], [], [])), [false, 1]);
  assert.deepEqual(best(filled([5, 6], [0, 1, 2], [0, 1, 2, 3])), [false, 0]);
  assert.deepEqual(best(filled([6, 6], [1, 2, 3], [1, 2, 3, 4])), [false, 1]);
  assert.deepEqual(best(filled([6, 6], [0, 1, 2, 3], [0, 1, 2])), [true, 0]);
  const { cells, blank } = heatOf(filled([4, 3], [3], [1]), board, { isTurned: true, origin: 0 });
  assert.deepEqual([cells.map(({ cell, text }) => [cell, text]), blank], [[[7, "32"]], 0]);
  const huge = filled([3, 4], [], []).with(0, [1911404, -10000, 0, 0]);
  const texts = heatOf(huge, board, { isTurned: false, origin: 0 }).cells.map(({ text }) => text);
  assert.deepEqual(texts, ["1.9M", "-10K"]);
});
