import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Account, Assignment, Course, LocalBot, Term } from "./model";

export interface Session {
  account: Account | null;
  needsCode: boolean;
  hasSchoolLogin: boolean;
  terms: Term[];
  /** It is missing where a visitor names an old term. */
  term?: Term;
  course: Course;
  assignment: Assignment;
  /** Only under `snakepit dev`. */
  localBots?: LocalBot[];
  reload: () => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a page was drawn outside the app");
  return session;
}

export const isStaff = (account: Account | null): boolean =>
  account !== null && (account.is_teacher || account.classes !== null);
