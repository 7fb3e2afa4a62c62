// A final as the server shows it. web/openapi/finals.json describes it in full.

/** An index into `Show.players`. */
export type Player = number;

export interface Words {
  en: string;
  zh: string;
}

export interface Looks {
  name: string;
  colour: string | null;
}

/** An account's own. */
export interface Look extends Looks {
  default_name: string;
  locked: boolean;
}

export interface Outcome {
  /** How many, after those of the outcomes before; 0 for the rest. */
  places: number;
  goes_to: number | null;
  prize: Words | null;
}

export interface Standing {
  player: Player;
  rank: number;
  points: number;
  score: number;
  /** The points from the last game. */
  gained: number;
  outcome: number | null;
  by_lot: boolean;
}

export interface Group {
  over: boolean;
  played: number;
  standings: Standing[];
}

export interface Stage {
  name: Words;
  rounds: number;
  group_count: number;
  byes: Player[];
  outcomes: Outcome[];
  /** None until the stage has been drawn. */
  groups: Group[];
}

export interface Show {
  id: number;
  title: string;
  kind: "final" | "one_off";
  rules: string;
  revision: number;
  you: Player | null;
  can_control: boolean;
  /** False while the next game is still being computed. */
  ready: boolean;
  /** Its computing has stopped. */
  failed: boolean;
  scene: {
    index: number;
    kind: "title" | "bracket" | "game" | "standings" | "podium";
    stage: number;
    group: number;
    round: number;
    extra: boolean;
  };
  game: { seats: Player[]; tick: number; playing: boolean; over: boolean; speed: number } | null;
  players: Looks[];
  stages: Stage[];
  podium: Player[];
  awards: { player: Player; prize: Words }[];
}

export interface FinalEntry extends Pick<Show, "id" | "title" | "kind"> {
  created: number;
  status: "waiting" | "live" | "over";
}

export type Command = "next" | "back" | "pause" | "play" | "skip" | "faster" | "slower";

export interface Place {
  stage: number;
  group: number;
  standing: Standing;
}

/** In the latest stage that has a group with that player. */
export function placeOf({ stages }: Show, player: Player): Place | undefined {
  return stages
    .flatMap(({ groups }, stage) =>
      groups.flatMap(({ standings }, group) =>
        standings.flatMap((standing) =>
          standing.player === player ? { stage, group, standing } : [],
        ),
      ),
    )
    .at(-1);
}

export const outcomeOf = (stage: Stage, { outcome }: Standing): Outcome | undefined =>
  outcome === null ? undefined : stage.outcomes[outcome];

export const isPairs = ({ groups }: Stage): boolean =>
  groups.every(({ standings }) => standings.length <= 2);
