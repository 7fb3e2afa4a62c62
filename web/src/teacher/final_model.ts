// What the teacher's routes for finals give. web/openapi/finals.json describes them in full.
import type { FinalEntry, Outcome, Words } from "../final/model";
import { t } from "../shared/language";
import type { Person } from "../shared/lists";

export interface ListedFinal extends FinalEntry {
  seed: string;
  computing: {
    state: "running" | "done" | "failed";
    error: string;
    games: number;
    games_in_all: number;
  };
}

export interface PlannedStage {
  name: Words;
  bots: number;
  byes: number;
  groups: number;
  rounds: number;
  outcomes: Outcome[];
}

export interface Preview {
  rules: string;
  ticks: number;
  is_frozen: boolean;
  builds_awaited: number;
  problem: string | null;
  players: (Person & { version: number; seeding: number | null })[];
  left_out: (Person & { reason: string })[];
  stages: PlannedStage[];
  games: number;
  stages_file: string;
}

export function finalName({ id, title, kind }: FinalEntry): string {
  if (title) return title;
  return kind === "final"
    ? t(`Final ${id}`, `决赛 ${id}`)
    : t(`One-off game ${id}`, `表演赛 ${id}`);
}
