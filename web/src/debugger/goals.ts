// Where each command leads from a step. One that leads nowhere gives no goal.
import type { Goal, LineCount, Step, Trace } from "./model";

export type Command = (from: Step, trace: Trace) => Goal | undefined;

const ahead = (from: Step, trace: Trace, depth?: number): Goal | undefined =>
  from.step < trace.steps ? { step: from.step + 1, depth } : undefined;

/** Going back needs no search: each call and line knows its latest step. */
const behind = (step: number | undefined): Goal | undefined => (step ? { step } : undefined);

const depthOf = (step: Step): number => step.calls[0]?.depth ?? 0;

export const countOf = (lines: LineCount[], line: number): LineCount =>
  lines.find(([number]) => number === line) ?? [line, 0, 0];

export const COMMANDS = {
  first: (from) => (from.step > 1 ? { step: 1 } : undefined),
  backOut: (from) => behind(from.calls[1]?.last_step),
  backOver: (from) => behind(from.calls[0]?.last_step || from.calls[1]?.last_step),
  back: (from) => behind(from.step - 1),
  step: (from, trace) => ahead(from, trace),
  over: (from, trace) => ahead(from, trace, depthOf(from)),
  out: (from, trace) => (depthOf(from) > 1 ? ahead(from, trace, depthOf(from) - 1) : undefined),
  last: (from, trace) => (from.step < trace.steps ? { step: trace.steps } : undefined),
} satisfies Record<string, Command>;

export const backToLine =
  (line: number): Command =>
  (from) =>
    behind(countOf(from.lines, line)[2]);

export const onToLine =
  (line: number): Command =>
  (from, trace) =>
    countOf(trace.lines, line)[2] > from.step ? { step: from.step + 1, line } : undefined;
