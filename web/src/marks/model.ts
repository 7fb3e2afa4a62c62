import type { BotGame } from "../league/model";
import type { Person } from "../shared/lists";
import type { Scheme } from "../shared/model";

export interface Judgement {
  games: number;
  successes: number;
  is_met: boolean;
  is_close: boolean;
}

export interface Attempt {
  version: number;
  received: number;
  handed_in?: number;
  sha256: string;
  days_late: number;
  penalty: number;
  results: (Judgement & { played?: (BotGame & { holds: boolean })[] })[];
  earned: number;
  mark: number;
}

export interface Rank {
  tournament: number;
  rank: number;
  of: number;
  percent: number | null;
  points: number;
  played?: BotGame[];
}

export interface MarkRecord {
  deadline: number | null;
  is_provisional: boolean;
  doubt: "not_in_tournament" | "no_upload" | "other_file" | null;
  attempts: Attempt[];
  best: number | null;
  rank: Rank | null;
  computed: number;
}

export interface Adjustment {
  at: number;
  author: string;
  mark: number | null;
  reason: string;
  feedback: string;
}

export interface Marking extends Scheme {
  marking: number;
  created: number;
  out_of: number;
  tournament: number | null;
  last_adjustment: number;
}

export interface MarkLine extends Person {
  mark: number | null;
  adjustment: Adjustment | null;
  record: MarkRecord | null;
  is_outdated?: boolean;
}

export interface Explanation extends MarkLine {
  marking: Marking;
  is_published: boolean;
  history: Adjustment[];
}

export const bestOf = ({ record }: MarkLine): Attempt | undefined =>
  record?.attempts[record.best ?? -1];

export const marksPath = (assignment: number): string => `/api/assignments/${assignment}/marks`;

export const markAddress = (assignment: number, student: string): string =>
  `/teacher?tab=marks&assignment=${assignment}&student=${student}`;
