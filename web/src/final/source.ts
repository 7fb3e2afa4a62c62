// Where the stage gets its scenes: from the server, or from the page that it was saved in.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Film } from "../viewer/film";
import type { Command, Show } from "./model";

/** The game on show, as far as it may be seen. */
export interface Reel {
  film: Film;
  /** The newest tick to show. */
  tick: number;
  /** By tick: how long the move that leads to it lasts on screen. */
  ms: number[];
  slow: boolean[];
}

export abstract class Source {
  show?: Show;
  reel?: Reel;
  isInterrupted = false;
  /** Why there is nothing to show. */
  failure?: string;
  /** Why the last command was not carried out. */
  refusal?: string;
  /** A further tick is no change: the board reads the reel as it paints. */
  onChange = (): void => {};

  abstract command(action: Command): void;
  abstract close(): void;
}

/** Draws the calling component anew at each change, and closes the source after it. */
export function useSource(open: () => Source): Source {
  const [source] = useState(open);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    source.onChange = () => setChanges((count) => count + 1);
    return () => source.close();
  }, []);
  return source;
}
