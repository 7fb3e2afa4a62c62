// What the API gives. web/openapi describes it in full.
import type { Cause, Fault, Move, Scenery, Settings } from "../viewer/film";

export interface Account {
  id: string;
  snake: string;
  is_teacher: boolean;
  /** An assistant's. */
  classes: string[] | null;
  has_password: boolean;
}

export interface Term {
  course: number;
  name: string;
  term: string;
  is_closed: boolean;
  is_member: boolean;
}

export interface Milestone {
  goal: "no_faults" | "lives" | "scores" | "beats";
  amount: number;
  against: string | null;
  percent: number;
  points: number;
}

export interface Scheme {
  rules: string;
  deadline: number | null;
  late_days: number;
  late_percent: number;
  milestones: Milestone[];
  rank_points: number;
}

export interface Assignment extends Scheme {
  assignment: number;
  name: string;
  weight: number;
}

export interface Language {
  /** "zip" and "url" are among them. */
  name: string;
  title: string;
  endings: string[];
  is_allowed: boolean;
  /** For a teacher. */
  is_installed?: boolean;
}

/** A file or a URL that `snakepit dev` was given. The first is the reader's own. */
export interface LocalBot {
  account: string;
  place: string;
  problem: string | null;
}

export interface Course {
  rules: string;
  rulesets: string[];
  offered: string[];
  successor: string | null;
  starter: string;
  settings: Settings;
  ranges: Record<string, [number, number]>;
  choices?: Record<string, string[] | undefined>;
  max_snakes: number;
  usual_snakes: number;
  has_shield: boolean;
  takes_urls: boolean;
  languages: Language[];
  /** For a teacher. */
  bot_hosts?: string[];
  house_bots: string[];
  open_sign_up: boolean;
  ladder: boolean;
  deadline: number | null;
  assignment: number;
  assignments: Assignment[];
}

export interface ClassBot {
  id: string;
  name: string;
  active_version: number;
  created: number;
}

export interface Version {
  version: number;
  compiled: boolean;
  is_queued: boolean;
  file_name: string;
  created: number;
  /** The owner's own words for it. It may be empty. */
  label: string;
  /** It has never been handed in, and counts for nothing. */
  is_tried: boolean;
}

export interface Bot {
  id: string;
  active_version: number | null;
  versions: Version[];
  /** These are for the owner and teachers. */
  deadline?: number | null;
  frozen_version?: number | null;
  /** The one that was last uploaded, tried or gone back to. */
  last_version?: number | null;
  queued_in_time?: number[];
  is_removed?: boolean;
}

export interface Diagnostic {
  line: number;
  column: number;
  message: string;
}

export interface Receipt {
  received: number;
  handed_in: number | null;
  sha256: string;
  deadline: number | null;
  penalty: number;
  status:
    | "counts"
    | "counts_if_better"
    | "queued"
    | "late"
    | "does_not_compile"
    | "replaced"
    | "not_graded"
    | "tried";
}

export type Protocol = "six" | "seven" | "kept-seven";

export interface VersionDetails extends Version {
  protocol: Protocol | null;
  receipt: Receipt;
  text: string;
  warnings: string[];
  hints: string[];
  trial?: number;
  error?: string;
  diagnostics?: Diagnostic[];
}

export interface PlannedSeat {
  id: string;
  house?: string;
  account?: string;
  version?: number | null;
}

export interface Match {
  match: number;
  state: "queued" | "running" | "done" | "failed";
  place_in_line?: number;
  own_games_ahead?: number;
  kind: "game" | "trial" | "comparison" | "ladder" | "tournament" | "marking";
  owner: string;
  created: number;
  plan: {
    rules: string;
    settings: Settings;
    seats: PlannedSeat[];
    play_out: boolean;
    fork: { match: number; tick: number; move: Move | null } | null;
  };
  summary: {
    ticks: number;
    is_decided?: boolean;
    rank: number;
    score: number;
    death: { tick: number; cause: Cause } | null;
  } | null;
}

export interface Position {
  rules: string;
  tick: number;
  food: [number, number, number][];
  snakes: {
    body: [number, number][];
    heading: number;
    score: number;
    shields: number;
    shield_ticks: number;
  }[];
}

export interface KeptPosition {
  id: number;
  name: string;
  accepted: Move[];
  match: number;
  seat: number;
  position: Position;
  scenery: Scenery;
  answer: { move: Move | null; fault: Fault | null; log: string; passes: boolean } | null;
}

export interface Member {
  id: string;
  name: string;
  class: string;
  code: string | null;
  extension: number | null;
  work: {
    uploads: number;
    queued: number;
    version: number | null;
    active_version: number | null;
    warnings: number;
    ladder_games: number;
    faulty_games: number;
  };
  has_account: boolean;
  is_on_roster: boolean;
  is_teacher: boolean;
}
