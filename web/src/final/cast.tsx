// The players as the stage names and colours them.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { coloursOf } from "./colours";
import { placeOf } from "./model";
import type { Group, Player, Show } from "./model";

export interface Actor {
  name: string;
  colour: string;
  isYou: boolean;
}

export type Cast = (player: Player) => Actor;

/** A snake keeps its colour through all the scenes of its group. */
export function castOf(show: Show, group: Group | Player[]): Cast {
  const members = Array.isArray(group) ? group : group.standings.map(({ player }) => player);
  const colours = coloursOf(show.players, members);
  return (player) => ({
    name: show.players[player].name,
    colour: colours.get(player) ?? "#ffffff",
    isYou: player === show.you,
  });
}

/** In the colour of the last group that it was in. */
export function actorOf(show: Show, player: Player): Actor {
  const place = placeOf(show, player);
  return castOf(show, place ? show.stages[place.stage].groups[place.group] : [player])(player);
}

export function Name({ of }: { of: Actor }): JSX.Element {
  return (
    <span class="actor" style={{ "--colour": of.colour }}>
      <bdi>{of.name}</bdi>
      {of.isYou && <small>{t("you", "你")}</small>}
    </span>
  );
}
