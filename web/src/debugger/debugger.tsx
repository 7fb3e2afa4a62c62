import type { JSX } from "preact";
import type { Match } from "../shared/model";
import type { Film } from "../viewer/film";
import type { Moment } from "../viewer/viewer";

export function Debugger(props: { match: Match; film: Film; moment: Moment }): JSX.Element | null {
  return props && null;
}
