// Asks the server for a move and its steps, one request at a time.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../shared/api";
import type { Match } from "../shared/model";
import { messageOf } from "../shared/requests";
import type { Check } from "../upload/findings";
import { versionPath } from "../upload/send";
import { countOf } from "./goals";
import type { Command } from "./goals";
import type { Found, Goal, Opening, Step, Trace, Variable } from "./model";

/** So that a key that is held down stops soon after it is let go. */
const MAX_WAITING = 3;
/** The server unfolds no more variables than this. */
const MAX_OPEN = 100;

interface Shown {
  tick: number;
  trace: Trace;
  step?: Step;
  found?: Found;
  /** The paths of the variables that differ from the step that was shown before. */
  changed: Set<string>;
}

function changesBetween(before: Step | undefined, now: Step): Set<string> {
  const sameCall = (step: Step): number | undefined =>
    step.calls.find((call) => call.is_shown)?.depth;
  const isSameCall = before !== undefined && sameCall(before) === sameCall(now);
  const known = new Map(
    [...(isSameCall ? before.locals : []), ...(before?.globals ?? [])].map((old) => [
      old.path,
      old,
    ]),
  );
  const hasChanged = ({ path, level, digest, text }: Variable): boolean => {
    const old = known.get(path);
    return old ? old.digest !== digest || old.text !== text : isSameCall && level === 0;
  };
  return new Set([...now.locals, ...now.globals].filter(hasChanged).map(({ path }) => path));
}

export class Stepper {
  shown?: Shown;
  error?: string;
  isBusy = false;
  readonly open = new Set<string>();
  grid = "";
  private call = 0;
  private waiting: (() => Promise<void>)[] = [];

  constructor(
    private readonly match: Match,
    private readonly seat: number,
    readonly opening: Opening & { tick?: number },
    private readonly redraw: () => void,
  ) {}

  /** Where the link says, where things go wrong, or else at the start. */
  load(tick: number): void {
    this.instead(async () => {
      const old = this.shown;
      // Someone who looks at how one move ends wants the same of the next.
      const wasAtEnd = old?.trace.ending === "finished" && old.step?.step === old.trace.steps;
      try {
        const trace = await this.get<Trace>("trace", { tick });
        const { line, step } = tick === this.opening.tick ? this.opening : ({} as Opening);
        const found = line ? await this.find(tick, line) : undefined;
        const exact = (old ? undefined : step) ?? found?.step;
        const isAtEnd = wasAtEnd || trace.ending !== "finished";
        const goal =
          !exact && line && countOf(trace.lines, line)[1] > 0
            ? { step: 1, line }
            : { step: exact ?? (isAtEnd ? trace.steps : 1) };
        this.shown = { tick, trace, found, changed: new Set() };
        this.call = 0;
        if (trace.steps > 0) await this.show(goal);
      } catch (error) {
        if (this.shown === old) this.shown = undefined;
        throw error;
      }
    });
  }

  run(command: Command): void {
    if (this.waiting.length >= MAX_WAITING) return;
    this.next(async () => {
      const goal = this.shown?.step && command(this.shown.step, this.shown.trace);
      if (!goal) return;
      this.call = 0;
      await this.show(goal);
    });
  }

  jump(step: number): void {
    this.call = 0;
    this.instead(() => this.show({ step }));
  }

  toggle(path: string): void {
    if (!this.open.delete(path)) this.open.add(path);
    if (this.open.size > MAX_OPEN) this.open.delete([...this.open][0]);
    this.refresh();
  }

  chooseCall(depth: number): void {
    this.call = depth;
    this.refresh();
  }

  chooseGrid(key: string): void {
    this.grid = key;
    this.refresh();
  }

  stop(): void {
    this.waiting = [];
  }

  private async find(tick: number, line: number): Promise<Found | undefined> {
    const { match, kind, plan } = this.match;
    const { account, version } = plan.seats[this.seat];
    // Asking for a check starts one, and findings lead only to trial games.
    if (kind !== "trial" || !account || !version) return undefined;
    const { findings } = await api<Check>("GET", `${versionPath(account, version)}/check`);
    const finding = findings.find(
      (each) => each.match === match && each.tick === tick + 1 && each.line === line,
    );
    if (!finding) return undefined;
    const wanted = { tick, line, kind: finding.kind };
    const { step } = await this.get<Pick<Found, "step">>("trace/mistake", wanted);
    return { finding, line, step };
  }

  private refresh(): void {
    this.next(() => this.show({ step: this.shown?.step?.step ?? 1 }));
  }

  private get<Answer>(route: string, values: object): Promise<Answer> {
    const given = Object.entries({ seat: this.seat, ...values }).filter(
      ([, value]) => value !== undefined && String(value) !== "",
    );
    const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    return api<Answer>("GET", `/api/matches/${this.match.match}/${route}?${query.toString()}`);
  }

  private async show(goal: Goal): Promise<void> {
    const { shown, call, grid } = this;
    if (!shown) return;
    const open = [...this.open].join("\n");
    const step = await this.get<Step>("trace/step", {
      tick: shown.tick,
      ...goal,
      call,
      open,
      grid,
    });
    const changed =
      step.step === shown.step?.step ? shown.changed : changesBetween(shown.step, step);
    this.shown = { ...shown, step, changed };
  }

  private instead(work: () => Promise<void>): void {
    this.stop();
    this.next(work);
  }

  private next(work: () => Promise<void>): void {
    this.waiting.push(work);
    if (!this.isBusy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.isBusy = true;
    for (let work; (work = this.waiting.shift());) {
      this.redraw();
      try {
        await work();
        this.error = undefined;
      } catch (error) {
        this.error = messageOf(error);
      }
    }
    this.isBusy = false;
    this.redraw();
  }
}

/** Long enough for someone who is on their way to another tick. */
const SETTLING_MS = 200;

/** Follows `tick`, unless that is undefined. */
export function useStepper(
  match: Match,
  seat: number,
  tick: number | undefined,
  opening: Opening,
): Stepper {
  const [, setDrawings] = useState(0);
  const [stepper] = useState(
    () => new Stepper(match, seat, { ...opening, tick }, () => setDrawings((count) => count + 1)),
  );
  useLayoutEffect(() => {
    if (tick === undefined) return undefined;
    const isFirst = !stepper.shown && tick === stepper.opening.tick;
    const timer = setTimeout(() => stepper.load(tick), isFirst ? 0 : SETTLING_MS);
    return () => clearTimeout(timer);
  }, [tick]);
  useEffect(() => () => stepper.stop(), []);
  return stepper;
}
