// What the server tells of one move: /api/matches/{match}/trace, and its steps.
import type { Finding } from "../upload/findings";
import type { Fault, Move } from "../viewer/film";

/** A line's number, how often it has run, and its latest step. */
export type LineCount = [line: number, count: number, lastStep: number];

export interface Trace {
  file_name: string;
  version: number;
  source: string;
  steps: number;
  lines: LineCount[];
  ending: "finished" | "crashed" | "cut_off";
  move: Move | null;
  fault: Fault | null;
  uses_clock: boolean;
  lacks_notes: boolean;
  recorded: { move: Move | null; fault: Fault["kind"] | null; was_forced: boolean };
}

export interface Call {
  function: string;
  line: number;
  depth: number;
  /** 0 if it has only just begun. */
  last_step: number;
  is_shown: boolean;
}

export interface Variable {
  path: string;
  name: string;
  level: number;
  type: string;
  text: string;
  digest: number;
  has_parts: boolean;
  size?: number;
}

export interface Grid {
  key: string;
  function: string;
  name: string;
  rows: number;
  columns: number;
  cells?: (number | null)[][];
}

export interface Step {
  step: number;
  has_crashed: boolean;
  lines: LineCount[];
  /** Innermost first. */
  calls: Call[];
  locals: Variable[];
  globals: Variable[];
  grids: Grid[];
  output: string;
  log: string;
}

/** The first step from `step` on that is at most so deep, and on that line. */
export interface Goal {
  step: number;
  depth?: number;
  line?: number;
}

/** Where a link opens the move. */
export interface Opening {
  line?: number;
  step?: number;
}

/** What the check has found on a line in this move, and on which step if that is known. */
export interface Found {
  finding: Finding;
  line: number;
  step: number | null;
}
