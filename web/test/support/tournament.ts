// `snakepit tournament`, among bots that differ and never think for long.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { Daemon } from "./daemon";
import { PROGRAM } from "./server";

export const studentBot = (number: number) =>
  `#define SIGHT ${40 - (number % 37)}\n#define GREED ${1 + (number % 10)}\n` +
  `#define CAUTION ${3 - (number % 4)}\nint bot_${number};\n` +
  readFileSync("../bench/bots/student.c", "utf8");

export function writeBots(folder: string, count: number) {
  mkdirSync(`${folder}/bots`);
  for (let number = 0; number < count; number++)
    writeFileSync(`${folder}/bots/${2021150001 + number}.c`, studentBot(number));
}

export class Tournament extends Daemon {
  private readonly output = text(this.child.stdout);
  private readonly out: string;

  /** Of the bots that `writeBots` put into `folder`. */
  constructor(folder: string, name: string, flags: string[]) {
    const words = [`${folder}/bots`, "--seed", "7", "--json", "--out", `${folder}/${name}`];
    super([PROGRAM, "tournament", ...words, ...flags], { SNAKEPIT_CACHE: `${folder}/cache` });
    this.out = `${folder}/${name}`;
  }

  get gamesPlayed() {
    return existsSync(`${this.out}/games`) ? readdirSync(`${this.out}/games`).length : 0;
  }

  /** All that it prints, but for its folder and the times that it measured. */
  async standings() {
    assert.equal(await this.ended, 0, this.log);
    return JSON.parse(await this.output, (key, value) =>
      key === "out" || key.includes("cpu_ms") ? undefined : value,
    );
  }
}
