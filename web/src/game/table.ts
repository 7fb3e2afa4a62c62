// What the reader last chose for a new game.
import { api } from "../shared/api";
import { gameAddress, navigate } from "../shared/navigation";
import { preload } from "../shared/requests";
import type { Session } from "../shared/session";
import { recall } from "../shared/storage";
import { openEarly } from "./feed";
import { courseSuffix } from "../shared/scope";

export interface Table {
  opponents: string[];
  random: number;
  /** Only those that differ from the course's. */
  settings: Record<string, number | string>;
  play_out: boolean;
}

const rivalsIn = ({ localBots = [] }: Session): string[] =>
  localBots.slice(1).map(({ account }) => account);

export function usualTable(session: Session): Table {
  const opponents = rivalsIn(session);
  const random = opponents.length > 0 ? 0 : Math.min(5, session.course.usual_snakes - 1);
  return { opponents, random, settings: {}, play_out: false };
}

/** Opponents and settings belong to one course and ruleset. */
export function tableKey(account: string, session: Session): string {
  const { rules } = session.course;
  const parts = [...(rules === "classic" ? [] : [rules]), ...rivalsIn(session)];
  return [`table.${account}${courseSuffix()}`, ...parts].join(".");
}

export function lastTable(account: string, session: Session): Table {
  return recall(tableKey(account, session), usualTable(session));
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
