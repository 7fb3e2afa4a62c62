// A match as the server films it. This only puts frames together: no rule of the game is here.

export const GROWTH_BEAN = -100;
export const SHIELD_ITEM = -10000;
export const TRAP = -200;

/** row * columns + column */
export type Cell = number;
export type Move = 0 | 1 | 2 | 3 | 4;
export type Cause = string;
/** In English and in Chinese. */
export type Label = [string, string];
export type Settings = Record<string, number | boolean | string>;

export const MOVES: Move[] = [0, 1, 2, 3, 4];
export const SHIELD_MOVE = 4;
/** [row, column] for each heading. */
export const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

export interface Size {
  rows: number;
  columns: number;
  /** Its bots name a cell by x and y, counted from the bottom left. */
  y_is_up?: boolean;
}

export const rowOf = ({ columns }: Size, cell: Cell): number => Math.floor(cell / columns);
export const columnOf = ({ columns }: Size, cell: Cell): number => cell % columns;
export const movesOf = (start: Pick<Start, "has_shield">): Move[] =>
  MOVES.slice(0, start.has_shield ? 5 : 4);

/** Whether the rules take this answer for going straight on, since a snake cannot turn back. */
export const isReversal = (start: Start, heading: number, move: Move): boolean =>
  !start.can_reverse && move === (heading + 2) % 4;

/** Of the `safe` answers, the real directions, or else the shield. */
export function waysOutOf(start: Start, heading: number, safe: Move[]): Move[] {
  const free = safe.filter((move) => move !== SHIELD_MOVE && !isReversal(start, heading, move));
  return free.length > 0 ? free : safe.filter((move) => move === SHIELD_MOVE);
}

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
  gauge?: number;
}

export interface Layer {
  name: string;
  label: Label;
  shape: "area" | "fade" | "disc" | "box" | "badge";
  colour: string;
  glyph: string;
}

export interface Scenery {
  board: Size & { layers: Layer[] };
  layers: Record<string, Cell[] | undefined>;
  /** For the game's own part of the pages. */
  field?: unknown;
}

export interface Scene extends Scenery {
  food: Int16Array;
  snakes: Snake[];
}

/** Each cell of each layer of these shapes, the lowest first. */
export function cellsOf(scene: Scene, ...shapes: Layer["shape"][]): [Cell, Layer][] {
  return scene.board.layers
    .filter((layer) => shapes.includes(layer.shape))
    .flatMap((layer) =>
      (scene.layers[layer.name] ?? []).map((cell): [Cell, Layer] => [cell, layer]),
    );
}

/** The answers to a frame. All but `moves` is about the followed snake. */
export interface Turn {
  moves: (Move | null)[];
  safe?: Move[];
  cpu_us?: number;
  shout?: string;
  log?: string;
  /** Why there is none, whatever the bot printed. */
  log_lost?: "full" | "dropped";
  fault?: Fault;
}

export interface Frame extends Scene {
  tick: number;
  /** What the followed bot read, split at its spaces. Empty once it is dead. */
  input: string[];
  /** What it read after that. */
  memory: Uint8Array<ArrayBuffer>;
  /** Only where the score does not decide. */
  ranks?: number[];
  turn?: Turn;
}

export interface Start {
  type: "start";
  rules: string;
  board: Scenery["board"];
  causes: Record<Cause, { label: Label; obstacle: Label }>;
  gauge?: Label;
  has_shield: boolean;
  can_reverse: boolean;
  settings: Settings;
  seed: string;
  last_tick: number;
  seat: number;
  is_owner: boolean;
  /** The followed bot's times are then those of its answers' round trips. */
  is_web_bot?: boolean;
  snakes: {
    id: string;
    name: string;
    seen_as: string;
    /** In a fork: who played before `name`, and the ticks on which a person chose the move. */
    earlier?: { until: number; name: string }[];
    forced?: number[];
  }[];
}

interface FrameLine {
  type: "frame";
  tick: number;
  food: [Cell, number][];
  snakes: [Cell[], number, number, number, number, number, number][];
  layers?: Scenery["layers"];
  field?: unknown;
  ranks?: number[];
  memory?: string;
  input: { count: number; at: number[]; words: string[] };
  turn?: Turn;
  deaths?: Death[];
}

interface End {
  type: "end";
  ranks: number[];
  winners: number[];
  has_ended: boolean;
  is_decided: boolean;
  files_lost_at: number | null;
}

type Line = Start | FrameLine | End | { type: "failed"; error: string };

const ENDLESS_TICKS = 10_000;

export class Film {
  frames: Frame[] = [];
  deaths: Death[] = [];
  end?: End;
  hasDrawings = false;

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

  /** Where its time line ends. A limit that is only there against endless games says nothing. */
  get lastTick(): number {
    return this.end || this.start.last_tick >= ENDLESS_TICKS
      ? this.newestTick
      : this.start.last_tick;
  }

  at(tick: number): Frame {
    return this.frames[Math.max(0, Math.min(tick - this.firstTick, this.frames.length - 1))];
  }

  /** Who played that seat's move on a tick. */
  nameOn(seat: number, tick: number): string {
    const { name, earlier } = this.start.snakes[seat];
    return earlier?.find(({ until }) => tick <= until)?.name ?? name;
  }

  isForced(seat: number, tick: number): boolean {
    return this.start.snakes[seat].forced?.includes(tick) ?? false;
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
    const { board } = this.start;
    const food = before?.food.slice() ?? new Int16Array(board.rows * board.columns);
    for (const [cell, number] of line.food) food[cell] = number;
    const input = before?.input.slice(0, line.input.count) ?? [];
    while (input.length < line.input.count) input.push("0");
    line.input.at.forEach((at, index) => (input[at] = line.input.words[index]));
    const snakes = line.snakes.map(
      ([front, length, heading, score, shields, shieldTicks, gauge], seat) => {
        const body = front.concat(before?.snakes[seat].body ?? []).slice(0, length);
        return { body, heading, score, shields, shieldTicks, gauge };
      },
    );
    if (before) before.turn = line.turn;
    this.hasDrawings ||= line.turn?.log?.includes("@draw") ?? false;
    const memory =
      before && line.memory === undefined
        ? before.memory
        : Uint8Array.from(atob(line.memory ?? ""), (letter) => letter.charCodeAt(0));
    const { tick, field, ranks } = line;
    const layers = { ...before?.layers, ...line.layers };
    this.frames.push({ tick, board, food, layers, snakes, field, ranks, input, memory });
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
