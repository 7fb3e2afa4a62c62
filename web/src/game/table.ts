// What the reader last chose for a new game.
import { api } from "../shared/api";
import type { Course } from "../shared/model";
import { gameAddress, navigate } from "../shared/navigation";
import { preload } from "../shared/requests";
import { recall } from "../shared/storage";
import { openEarly } from "./feed";
import { courseSuffix } from "../shared/scope";

export interface Table {
  opponents: string[];
  random: number;
  /** Only those that differ from the course's. */
  settings: Record<string, number>;
  play_out: boolean;
}

export function usualTable({ max_snakes: most }: Course): Table {
  return { opponents: [], random: Math.min(5, most - 1), settings: {}, play_out: false };
}

/** Opponents and settings belong to one course and ruleset. */
export const tableKey = (account: string, rules: string): string =>
  `table.${account}${courseSuffix()}${rules === "classic" ? "" : `.${rules}`}`;

export function lastTable(account: string, course: Course): Table {
  return recall(tableKey(account, course.rules), usualTable(course));
}

/** Asks for a game, and goes to watch it. */
export async function openGame(path: string, wishes: object): Promise<void> {
  const { match } = await api<{ match: number }>("POST", path, wishes);
  // To lose the focus halfway through the change of page would have it styled twice.
  document.querySelector<HTMLElement>(".editor :focus")?.blur();
  // So that one board follows another, with no blank page in between.
  await Promise.allSettled([
    openEarly(`/api/matches/${match}/film`),
    preload(`/api/matches/${match}`),
  ]);
  navigate(gameAddress(match));
}
