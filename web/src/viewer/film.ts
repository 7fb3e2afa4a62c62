// A match as the server films it. This only puts frames together: no rule of the game is here.

export const ROWS = 30;
export const COLUMNS = 40;
export const GROWTH_BEAN = -100;
export const SHIELD_ITEM = -10000;
export const TRAP = -200;
/** These two are no food, and have numbers only to be drawn like it. */
export const KEY = 1;
export const CHEST = 2;

/** row * COLUMNS + column */
export type Cell = number;
export type Move = 0 | 1 | 2 | 3 | 4;
export type Cause = "wall" | "body" | "head" | "fault" | "zone" | "chest";
export type Settings = Record<string, number | boolean>;

export const MOVES: Move[] = [0, 1, 2, 3, 4];
export const SHIELD_MOVE = 4;
/** [row, column] for each heading. */
export const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

export const rowOf = (cell: Cell): number => Math.floor(cell / COLUMNS);
export const columnOf = (cell: Cell): number => cell % COLUMNS;

export interface Fault {
  kind: "timeout" | "memory" | "crash" | "output" | "forbidden";
  message: string;
  message_zh?: string;
}

export interface Death {
  seat: number;
  tick: number;
  cause: Cause;
  by_seat: number | null;
  cell: [number, number];
  length: number;
  act: "went_on" | "turned" | "reversed" | "lacked_shield" | "faulted";
  safe: Move[];
  fault: Fault | null;
}

export interface Snake {
  body: Cell[];
  heading: number;
  score: number;
  shields: number;
  shieldTicks: number;
  cooldown?: number;
}

/** [left, top, right, bottom] */
export type Area = number[];

/** What only a game with a zone has. Its cells are [row, column]. */
export interface Field {
  zone: { now: Area; next: Area; final: Area };
  chest: { cell: [number, number]; worth: number } | null;
  keys: { cell: [number, number]; holder_seat: number | null }[];
  spoiling?: Cell[];
}

export interface Scene {
  food: Int16Array;
  snakes: Snake[];
  field?: Field;
}

/** The answers to a frame. All but `moves` is about the followed snake. */
export interface Turn {
  moves: (Move | null)[];
  safe?: Move[];
  cpu_us?: number;
  log?: string;
  fault?: Fault;
}

export interface Frame extends Scene {
  tick: number;
  /** What the followed bot read, split at its spaces. Empty once it is dead. */
  input: string[];
  /** What it read after that. */
  memory: Uint8Array<ArrayBuffer>;
  turn?: Turn;
}

export interface Start {
  type: "start";
  settings: Settings;
  seed: string;
  last_tick: number;
  seat: number;
  is_owner: boolean;
  snakes: { id: string; name: string; seen_as: string }[];
}

interface FrameLine {
  type: "frame";
  tick: number;
  food: [Cell, number][];
  snakes: [Cell[], number, number, number, number, number, number][];
  field?: Field;
  memory?: string;
  input: { count: number; at: number[]; words: string[] };
  turn?: Turn;
  deaths?: Death[];
}

interface End {
  type: "end";
  ranks: number[];
  files_lost_at: number | null;
}

type Line = Start | FrameLine | End | { type: "failed"; error: string };

export class Film {
  frames: Frame[] = [];
  deaths: Death[] = [];
  end?: End;

  constructor(readonly start: Start) {
    // A sentence must be able to tell two of one bot apart.
    const counts = new Map<string, number>();
    for (const snake of start.snakes) {
      const count = (counts.get(snake.name) ?? 0) + 1;
      counts.set(snake.name, count);
      if (count > 1) snake.name += ` (${count})`;
    }
  }

  get firstTick(): number {
    return this.frames[0].tick;
  }

  get newestTick(): number {
    return this.firstTick + this.frames.length - 1;
  }

  at(tick: number): Frame {
    return this.frames[Math.max(0, Math.min(tick - this.firstTick, this.frames.length - 1))];
  }

  deathOf(seat: number): Death | undefined {
    return this.deaths.find((death) => death.seat === seat);
  }

  /** The frame to debug at `tick`: that one, or the last that the followed bot answered. */
  decisionAt(tick: number): Frame {
    const lastAlive = (this.deathOf(this.start.seat)?.tick ?? Infinity) - 1;
    return this.at(Math.min(tick, lastAlive, this.end ? this.newestTick - 1 : Infinity));
  }

  addFrame(line: FrameLine): void {
    const before: Frame | undefined = this.frames[this.frames.length - 1];
    const food = before?.food.slice() ?? new Int16Array(ROWS * COLUMNS);
    for (const [cell, number] of line.food) food[cell] = number;
    const input = before?.input.slice(0, line.input.count) ?? [];
    while (input.length < line.input.count) input.push("0");
    line.input.at.forEach((at, index) => (input[at] = line.input.words[index]));
    const snakes = line.snakes.map(
      ([front, length, heading, score, shields, shieldTicks, cooldown], seat) => {
        const body = front.concat(before?.snakes[seat].body ?? []).slice(0, length);
        return { body, heading, score, shields, shieldTicks, cooldown };
      },
    );
    if (before) before.turn = line.turn;
    const memory =
      before && line.memory === undefined
        ? before.memory
        : Uint8Array.from(atob(line.memory ?? ""), (letter) => letter.charCodeAt(0));
    this.frames.push({ tick: line.tick, food, snakes, field: line.field, input, memory });
    this.deaths.push(...(line.deaths ?? []));
  }
}

/** Takes a film's lines as they come. A first line begins it anew, as after a restart. */
export class FilmReader {
  film?: Film;
  failure?: string;

  get isComplete(): boolean {
    return this.failure !== undefined || this.film?.end !== undefined;
  }

  read(lines: string): void {
    for (const text of lines.split("\n").filter(Boolean)) {
      const line = JSON.parse(text) as Line;
      if (line.type === "start") this.film = new Film(line);
      else if (line.type === "frame") this.film?.addFrame(line);
      else if (line.type === "failed") this.failure = line.error;
      else if (line.type === "end" && this.film) this.film.end = line;
    }
  }
}
