// What the API gives of ladders, tournaments and comparisons.
import type { Cause, Fault } from "../viewer/film";

export interface Rated {
  rating: number;
  low: number;
  high: number;
}

export interface Standing extends Rated {
  rank: number;
  best_rank: number;
  worst_rank: number;
  games: number;
  wins: number;
  mean_score: number;
  survival: number;
  faults: number;
  deaths: Record<Cause, number>;
  faulty_games: Record<Fault["kind"], number>;
  cpu_ms_a_move: number;
}

export interface GradedStanding extends Standing {
  id: string;
  name: string;
  class: string;
  file: string;
  sha256: string;
  grade?: string;
  grade_range?: string;
  settled?: boolean;
}

export interface BotGame {
  match: number;
  place: number;
  of: number;
  score: number;
  ticks: number;
  death: Cause | null;
}

export interface LadderBot {
  class: string;
  id: string;
  name: string;
  version: number | null;
  standing: Standing | null;
}

export interface PastRating extends Rated {
  version: number;
  at: number;
}

export interface LadderBotDetails extends LadderBot {
  history: PastRating[];
  rivals: { id: string; games: number; losses: number; deaths: number }[];
  games: BotGame[];
}

export interface BotResult {
  standing: GradedStanding;
  bots: number;
  games: BotGame[];
}

export type JobState = "running" | "done" | "stopped" | "review" | "failed";

export interface TournamentProgress {
  assignment: number;
  tournament: number;
  state: JobState;
  error: string;
  created: number;
  is_from_zip: boolean;
  is_final: boolean;
  is_published: boolean;
  needs_review: boolean;
  is_settling: boolean;
  grades: string;
  games: number;
  games_in_all: number;
}

export interface Rejection {
  file: string;
  reason: string;
  id?: string | null;
}

export interface Student {
  id: string;
  name: string;
  class: string;
}

export type SheetLine = Student & { rank: number | null; grade: string };

export interface SheetChange {
  before: SheetLine | null;
  after: SheetLine | null;
}

export interface Revision {
  revision: number;
  at: number;
  published: number | null;
  teacher: string;
  reason: string;
  grades: string;
  changes: SheetChange[];
}

export interface Tournament extends TournamentProgress {
  rules: string;
  seed: number;
  games_each: number;
  seats: number;
  rejected: Rejection[];
  doubts: { id: string | null; message: string }[];
  builds_awaited?: number;
  build_trouble?: string | null;
}

export type Choices = Record<string, string | null>;

export interface TournamentInReview extends Tournament {
  bots: (Student & { file: string })[];
  absent: Student[];
  files: string[];
  choices: Choices;
}

export interface FinishedTournament extends Tournament {
  standings: GradedStanding[];
  absent: (Student & { grade: string })[];
  warnings: string[];
  revision: number;
  revisions: Revision[];
  roster_changes: SheetChange[];
}

export const tournamentPath = (tournament: number): string => `/api/tournaments/${tournament}`;

export interface Comparison {
  comparison: number;
  state: JobState;
  new: number;
  old: number;
  games: number;
  max_games: number;
  verdict?: "better" | "worse" | "same" | "undecided";
  sentence?: string;
  error?: string;
  widest: {
    seed: number;
    new_score: number;
    old_score: number;
    new_match: number;
    old_match: number;
  }[];
}
