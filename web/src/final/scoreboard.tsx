// The scores of the game on show. A row slides to its new place.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../shared/language";
import type { Frame } from "../viewer/film";
import { Name } from "./cast";
import type { Actor } from "./cast";
import { ranksOf } from "./events";

export function Scoreboard({ frame, actors }: { frame: Frame; actors: Actor[] }): JSX.Element {
  const ranks = ranksOf(frame);
  // Equals stay as they stood, so that only overtaking moves a row.
  const order = useRef([...actors.keys()]).current.sort((one, other) => ranks[one] - ranks[other]);
  const best = Math.max(1, ...frame.snakes.map(({ score }) => score));
  const isLevel = ranks.every((rank) => rank === 1);
  return (
    <ol
      class="ladder-rows scores"
      style={{ "--rows": actors.length }}
      aria-label={t("Scores", "比分")}
    >
      {frame.snakes.map(({ score, body }, seat) => (
        <li
          key={seat}
          data-rank={isLevel ? undefined : ranks[seat]}
          data-dead={body.length === 0 || undefined}
          data-you={actors[seat].isYou || undefined}
          style={{ transform: `translateY(${100 * order.indexOf(seat)}%)` }}
        >
          <i
            style={{
              width: `${Math.round((100 * Math.max(0, score)) / best)}%`,
              background: `${actors[seat].colour}38`,
            }}
          />
          <b class="rank">{isLevel ? "" : ranks[seat]}</b>
          <Name of={actors[seat]} />
          <b class="figure">{score}</b>
        </li>
      ))}
    </ol>
  );
}
