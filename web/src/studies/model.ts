// What the API says of studies; web/openapi/studies.json describes it.
import type { Move } from "../viewer/film";

export type StudyKind = "losses" | "tuning";

export interface Rescue {
  tick: number;
  played: Move | null;
  moves: Move[];
  escape: Move[];
}

export interface StudiedDeath {
  match: number;
  seat: number;
  tick: number;
  rescue: Rescue | null;
}

export interface DeathGroup {
  kind: string;
  title: string;
  advice: string;
  deaths: StudiedDeath[];
}

export interface Losses {
  new_games: number;
  stored_games: number;
  ticks_to_outlive: number;
  groups: DeathGroup[];
  findings: string[];
  scores: {
    name: string | null;
    points: number;
    ticks_alive: number;
    points_per_100_ticks: number;
  }[];
}

export interface Constant {
  name: string;
  line: number;
  written: string;
  low: number;
  high: number;
  best_written?: string;
}

export interface Tuning {
  verdict: "better" | "worse" | "unclear" | "unchanged";
  sentence: string;
  tried: number;
  not_compiled: number;
  search_games: number;
  is_cut_short: boolean;
  constants: Constant[];
}

export interface Progress {
  stage: "playing" | "reading" | "searching" | "confirming";
  games: number;
  max_games: number;
}

export interface Study {
  study: number;
  kind: StudyKind;
  version: number;
  progress?: Progress;
  error?: string;
  losses?: Losses;
  tuning?: Tuning;
}

export interface Marks {
  constants: Constant[];
  mistakes: { line: number; message: string }[];
}

export interface VersionStudies {
  marks: Marks;
  losses: Study | null;
  tuning: Study | null;
  running: Study | null;
}
