// What the stage works out for itself: a game's news, and the snakes' colours.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { coloursOf, difference } from "../src/final/colours";
import { Chronicle } from "../src/final/events";
import { FilmReader } from "../src/viewer/film";
import { PROGRAM } from "./support/server";

test("a game's news has its chests and each change of lead, and nothing early", () => {
  const folder = mkdtempSync(`${tmpdir()}/snakepit-stage-`);
  const page = `${folder}/game.html`;
  execFileSync(PROGRAM, ["replay", "../tests/data/replay-v1-zone2025.pit", "--html", page]);
  const reader = new FilmReader();
  reader.read(/id="film">(.*?)<\/script>/s.exec(readFileSync(page, "utf8"))[1]);
  rmSync(folder, { recursive: true });
  const { film } = reader;
  const chronicle = new Chronicle(film);
  const events = chronicle.until(film.newestTick);
  const [box, opened] = events.filter(({ kind }) => kind === "box" || kind === "opened");
  assert.ok(box.kind === "box" && opened.kind === "opened");
  assert.equal(opened.gain, (film.at(box.tick).field as { chest: { worth } }).chest.worth);
  assert.ok(!chronicle.until(opened.tick - 1).includes(opened));
  const leaders = events.flatMap((event) => (event.kind === "lead" ? event.seat : []));
  assert.ok(leaders.every((seat, at) => seat !== leaders[at - 1]));
  assert.equal(leaders.at(-1), film.end.ranks.indexOf(1));
});

test("twenty who choose one colour can be told apart, and the first keeps it", () => {
  for (const colour of ["#ff5a5f", "#000000", "#ffffff", null]) {
    const players = Array.from({ length: 20 }, () => ({ name: "", colour }));
    const colours = [...coloursOf(players, [...players.keys()]).values()];
    if (colour?.startsWith("#ff")) assert.equal(colours[0], colour);
    colours.forEach((one, at) => {
      for (const other of ["#121a33", ...colours.slice(0, at)])
        assert.ok(difference(one, other) > 0.08, `${one} ${other}`);
    });
  }
});
