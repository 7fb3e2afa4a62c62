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
  grade?: string;
  grade_range?: string;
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

export type JobState = "running" | "done" | "stopped" | "failed";

export interface TournamentProgress {
  tournament: number;
  state: JobState;
  error: string;
  created: number;
  is_from_zip: boolean;
  is_final: boolean;
  is_published: boolean;
  grades: string;
  games: number;
  games_in_all: number;
}

export interface Tournament extends TournamentProgress {
  seed: number;
  games_each: number;
  seats: number;
  rejected: { file: string; reason: string }[];
  standings?: GradedStanding[];
  absent?: { id: string; name: string; grade: string }[];
}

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
