import assert from "node:assert/strict";
import { test } from "node:test";
import { readDrawing } from "../src/viewer/drawing";
import { placeNames } from "../src/viewer/name_places";

const read = (...lines: string[]) => readDrawing(lines.join("\n"), { rows: 2, columns: 3 });

test("cells, texts and paths are drawn, and other lines stay in the log", () => {
  const ordinary = ["@@ooo..", "@ 1 2", "draw cell 1 2", "cell 1 2 red"];
  const { cells, paths, mistakes, text } = read(
    "@draw cell 1 2 #102030\r",
    "  @draw  text 0 1 go 左",
    ...ordinary,
    "@draw path 0 0 1 0 RED",
    "@draw path red 0 0 1 0",
  );
  assert.deepEqual(
    cells.map(({ cell, colour, text: words }) => [cell, words ?? colour]),
    [
      [5, "#102030"],
      [1, "go 左"],
    ],
  );
  assert.deepEqual(paths, Array(2).fill({ cells: [0, 3], colour: "#ef3340" }));
  assert.deepEqual([mistakes, text], [[], ordinary.join("\n")]);
});

test("a grid is coloured by order, and a later text takes a number's place", () => {
  const { cells } = read("@draw grid -1 0.333333 . 99999 2 2", "@draw text 1 2 x");
  assert.deepEqual(
    cells.map(({ cell, text }) => `${cell}:${text ?? ""}`),
    ["0:-1", "1:0.333", "3:99999", "4:2", "5:", "5:x"],
  );
  assert.equal(new Set(cells.slice(0, 5).map(({ colour }) => colour)).size, 4);
});

test("a wrong line draws nothing, stays in the log and is explained in both languages", () => {
  for (const [line, reason] of [
    ["@draw", /one of cell, text/],
    ["@drawcell 1 1", /a space/],
    ["@draw circle 1 1", /one of cell, text/],
    ["@draw cell 1,1", /two whole numbers/],
    ["@draw cell 2 0", /Row 2, column 0 is off the board/],
    ["@draw cell 0 -1", /off the board/],
    ["@draw cell 0 0 constructor", /not a colour/],
    ["@draw cell 0 0 red 7", /use @draw text/],
    ["@draw text 0 0", /text must follow/],
    ["@draw path 0 0 1", /two whole numbers/],
    ["@draw grid 1 2 3", /needs 6 numbers, and this has 3/],
    ["@draw grid 1 2 3 4 5 nan", /"nan" is not a number/],
    ["@draw cell 0 0@draw cell 0 1", /must start a line/],
    ["best 3@draw cell 0 1", /must start a line/],
  ] as const) {
    const { cells, paths, mistakes, text } = read(line);
    assert.deepEqual([cells, paths, text], [[], [], line]);
    assert.match(mistakes[0].why[0], reason);
    assert.match(mistakes[0].why[1], /\p{Script=Han}/u);
  }
});

test("a name takes a free corner of its head, and is left out rather than covered", () => {
  const head = { left: 100, top: 100, width: 10, height: 10 };
  const rival = { ...head, left: 60, top: 90 };
  const names = Array(4).fill({ head, heading: 2, tag: { width: 50, height: 8 } });
  const places = placeNames(names, [head, rival], { width: 400, height: 300 });
  assert.deepEqual(
    places.map((place) => place && [place.left, place.top]),
    [[49, 111], [111, 91], [111, 111], undefined],
  );
});
