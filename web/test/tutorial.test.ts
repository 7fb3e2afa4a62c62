// The tutorial's programs are those that it prints, and do what it says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { readDrawing } from "../src/viewer/drawing";
import { PROGRAM, Server } from "./support/server";

const STEPS = [1, 2, 3, 4, 5, 6];
const DRAWING = 7; // the section after the last step
const ID = "2019101404";
const ID_WITH_ZEROS = "2030100001"; // its head's number has only two digits
const FIELD = ["@greedy", "@hunter", "@cautious", "@greedy", "@hunter", "@cautious", "@greedy"];
const [LEFT, UP, RIGHT, DOWN] = [0, 1, 2, 3];

const folder = mkdtempSync(join(tmpdir(), "snakepit-tutorial-"));
after(() => rmSync(folder, { recursive: true }));

const nameOf = (step: number) => (step === DRAWING ? "draw.c" : `step${step}.c`);
const fileOf = (step: number) => `../docs/tutorial/${nameOf(step)}`;
const sourceOf = (step: number) => readFileSync(fileOf(step), "utf8");
const pageOf = (name: string) => readFileSync(`../docs/${name}`, "utf8");
const blocksOf = (text: string) => [...text.matchAll(/^```c\n([^]*?)^```/gm)].map(([, c]) => c);

function snakepit(...words: string[]) {
  const flags = ["--seed", "1", "--jobs", "1", "--json"];
  return JSON.parse(execFileSync(PROGRAM, [...words, ...flags], { stdio: "pipe" }).toString());
}

/** How the bot's snake ended in each game. */
const play = (bot: string, field: string[], games: number) =>
  snakepit("match", bot, ...field, "--games", String(games)).map(({ snakes }) => snakes[0]);

/** Its move, with its head at row 10, column 10, facing right, among these cells. */
function answer(step: number, cells: [row: number, column: number, number][]) {
  const map = Array(30 * 40).fill(0);
  for (const [row, column, cell] of [[10, 10, 94042], [10, 9, 19114041], ...cells])
    map[row * 40 + column] = cell;
  const program = join(folder, `step${step}`);
  execFileSync("gcc", ["-Wall", "-Werror", fileOf(step), "-o", program]);
  const options = { input: map.join(" "), env: { SNAKEPIT_ID: ID }, stdio: "pipe" } as const;
  return Number(execFileSync(program, options).toString());
}

for (const page of ["tutorial.md", "zh-tutorial.md"]) {
  test(`${page} prints each step's code, and leaves out no new line`, () => {
    const sections = pageOf(page)
      .split(/^## /m)
      .filter((section) => blocksOf(section).length > 0);
    assert.equal(sections.length, STEPS.length + 1);
    for (const step of [...STEPS, DRAWING]) {
      const section = sections[step - 1];
      assert.ok(section.includes(`(tutorial/${nameOf(step)})`));
      const blocks = blocksOf(section);
      for (const block of blocks) assert.ok(sourceOf(step).includes(block), block);
      const known = [step > 1 ? sourceOf(step - 1) : "", ...blocks].join("\n").split("\n");
      for (const line of sourceOf(step).split("\n")) assert.ok(known.includes(line), line);
    }
  });
}

test("the first bot has ten lines at most", () => {
  assert.ok(sourceOf(1).trimEnd().split("\n").length <= 10);
});

test("each step plays without a fault, and alike under two IDs", () => {
  for (const step of STEPS) {
    const [first, second] = [ID, ID_WITH_ZEROS].map((id) =>
      play(`${fileOf(step)}=${id}`, ["@greedy"], 2).map(({ faults, score, moves }) => {
        assert.equal(faults, 0);
        return { score, moves };
      }),
    );
    assert.deepEqual(first, second);
  }
});

test("each step uploads with no warning", async () => {
  const server = await new Server().start("--jobs", "1");
  try {
    const student = await server.student();
    for (const step of STEPS)
      assert.deepEqual((await student.upload(sourceOf(step))).json.warnings, []);
  } finally {
    await server.remove();
  }
});

test("step 1 hits the wall, and step 2 never does", () => {
  for (const snake of play(`${fileOf(1)}=${ID}`, [], 4)) assert.equal(snake.death.cause, "wall");
  for (const snake of play(`${fileOf(2)}=${ID}`, [], 4)) assert.ok(snake.alive);
});

test("step 3 turns toward a bean", () => {
  assert.equal(answer(2, [[5, 10, -3]]), RIGHT);
  assert.equal(answer(3, [[5, 10, -3]]), UP);
});

test("step 4 avoids a body and the cells beside a head, but crosses itself", () => {
  const withBean = (step: number, row: number, column: number, cell: number) =>
    answer(step, [
      [10, 14, -5],
      [row, column, cell],
    ]);
  for (const [row, column, cell] of [
    [10, 11, 1222634],
    [10, 12, 26340 + LEFT],
    [10, 12, -263402],
  ]) {
    assert.equal(withBean(3, row, column, cell), RIGHT);
    assert.notEqual(withBean(4, row, column, cell), RIGHT);
  }
  assert.equal(withBean(4, 10, 11, 1911404), RIGHT);
});

test("step 5 leaves a bean that another head will reach first", () => {
  const race = (step: number) =>
    answer(step, [
      [6, 10, -5],
      [4, 10, 26340 + DOWN],
      [14, 10, -2],
    ]);
  assert.equal(race(4), UP);
  assert.equal(race(5), DOWN);
});

test("step 6 stays out of a dead end with a bean in it", () => {
  const trap = (step: number) =>
    answer(step, [
      [10, 12, -5],
      [9, 11, 1222634],
      [9, 12, 1222634],
      [10, 13, 1222634],
      [11, 12, 1222634],
      [11, 11, 1222634],
    ]);
  assert.equal(trap(5), RIGHT);
  assert.notEqual(trap(6), RIGHT);
});

test("at a full table, steps 3 and 4 each score far more, and step 6 survives more", () => {
  const [second, third, fourth, last] = [2, 3, 4, 6].map((step) =>
    play(`${fileOf(step)}=${ID}`, FIELD, 12),
  );
  const points = (snakes) => snakes.reduce((sum, { score }) => sum + score, 0);
  const survivals = (snakes) => snakes.filter(({ alive }) => alive).length;
  assert.ok(points(third) > 2 * points(second));
  assert.ok(points(fourth) > 1.5 * points(third));
  assert.ok(survivals(fourth) > survivals(third));
  assert.ok(survivals(last) > survivals(fourth));
});

test("the last step is better than @greedy", () => {
  const { verdict } = snakepit("compare", `${fileOf(6)}=${ID}`, "@greedy", "--max-games", "100");
  assert.equal(verdict, "better");
});

test("the bot that draws has every line drawn, on every tick of a whole game", () => {
  const pit = join(folder, "draw.pit");
  const { snakes } = snakepit("match", `${fileOf(DRAWING)}=${ID}`, "@greedy", "--out", pit);
  assert.deepEqual([snakes[0].faults, snakes[0].moves], [0, 240]);
  const logs = execFileSync(PROGRAM, ["replay", pit, "--log", "0", "--json"], {
    maxBuffer: 2 ** 23,
  });
  const drawings = JSON.parse(String(logs)).map(({ log }) =>
    readDrawing(log, { rows: 30, columns: 40 }),
  );
  assert.equal(drawings.length, 240);
  for (const { cells, mistakes, text } of drawings) {
    assert.deepEqual(mistakes, []);
    assert.equal(cells.filter((cell) => cell.text).length, 1200);
    assert.match(text, /^(move \d: .*\n){3}$/);
  }
  assert.ok(drawings.some(({ cells, paths }) => cells.length > 1200 && paths.length > 0));
});

test("the bot that opens bots.md never hits the wall", () => {
  const file = join(folder, "opening.c");
  writeFileSync(file, blocksOf(pageOf("bots.md"))[0]);
  for (const id of [ID, ID_WITH_ZEROS])
    for (const snake of play(`${file}=${id}`, [], 2)) assert.ok(snake.alive && snake.faults === 0);
});
