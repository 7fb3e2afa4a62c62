import type { JSX } from "preact";
import { nameOf, partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import { Icon } from "./board";
import { snakeColour } from "./draw";
import type { Marks } from "./draw";
import { cellsOf } from "./film";
import type { Film, Frame, Snake } from "./film";
import { layerSprite } from "./sprites";

interface Props {
  film: Film;
  frame: Frame;
  marks: Marks;
  onHighlight: (seat: number | undefined) => void;
  onSeek: (tick: number) => void;
}

/** The best first. Equals share a place. */
function placesIn(frame: Frame): { snake: Snake; seat: number; place: number }[] {
  const behind = frame.snakes.map((snake, seat) => frame.ranks?.[seat] ?? -snake.score);
  return frame.snakes
    .map((snake, seat) => ({
      snake,
      seat,
      place: 1 + behind.filter((each) => each < behind[seat]).length,
    }))
    .sort((one, other) => one.place - other.place);
}

/** For a narrow screen, where the standings are out of sight. */
export function ScoreLine({ film, frame }: Pick<Props, "film" | "frame">): JSX.Element {
  const { seat } = film.start;
  const { score } = frame.snakes[seat];
  const place = placesIn(frame).find((each) => each.seat === seat)?.place;
  const count = frame.snakes.length;
  const hasNoResult = film.end && !film.end.is_decided && frame.tick === film.newestTick;
  return (
    <p class="score-line">
      <i class="swatch" style={{ background: snakeColour(seat, { seat }) }} />
      <strong>
        {hasNoResult
          ? t(`Score ${score}, no result`, `${score} 分，没有结果`)
          : t(`Score ${score}, place ${place} of ${count}`, `${score} 分，第 ${place}/${count} 名`)}
      </strong>
    </p>
  );
}

export function Standings({ film, frame, marks, onHighlight, onSeek }: Props): JSX.Element {
  const { rules, gauge, causes } = film.start;
  const badges = cellsOf(frame, "badge");
  return (
    <div class="standings">
      <table aria-label={t("Standings", "排名")}>
        <thead>
          <tr>
            <th>#</th>
            <th>{t("Snake", "蛇")}</th>
            <th>{t("Score", "得分")}</th>
            <th>{t("Length", "长度")}</th>
            <th>{gauge ? t(...gauge) : t("Shields", "护盾")}</th>
          </tr>
        </thead>
        <tbody onPointerLeave={() => onHighlight(undefined)}>
          {placesIn(frame).map(({ snake, seat, place }) => {
            const death = snake.body.length === 0 ? film.deathOf(seat) : undefined;
            return (
              <tr
                key={seat}
                class={`${seat === marks.seat ? "own" : ""} ${death ? "dead" : ""}`}
                onPointerEnter={() => onHighlight(death ? undefined : seat)}
              >
                <td>{place}</td>
                <th scope="row" title={film.start.snakes[seat].id}>
                  <i class="swatch" style={{ background: snakeColour(seat, marks) }} />
                  {film.nameOn(seat, frame.tick + 1)}
                </th>
                <td>{snake.score}</td>
                {death ? (
                  <td colSpan={2}>
                    <button class="link" onClick={() => onSeek(death.tick - 1)}>
                      {death.tick}: {nameOf(death.cause, t(...causes[death.cause].label))}
                    </button>
                  </td>
                ) : (
                  <>
                    <td>{snake.body.length}</td>
                    <td>
                      {snake.shieldTicks > 0 && (
                        <span title={t("shield is up", "护盾已开启")}>◈ </span>
                      )}
                      {gauge ? snake.gauge : snake.shields}
                      {badges.map(
                        ([cell, layer]) =>
                          cell === snake.body[0] && (
                            <>
                              {" "}
                              <Icon
                                sprite={layerSprite(layer, partsOf(rules))}
                                name={t(...layer.label)}
                              />
                            </>
                          ),
                      )}
                    </td>
                  </>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
