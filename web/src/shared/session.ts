import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Account, Course } from "./model";

export interface Session {
  account: Account | null;
  needsCode: boolean;
  course: Course;
  reload: () => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a page was drawn outside the app");
  return session;
}
