import type { JSX } from "preact";
import { nameOf, partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import { Icon } from "./board";
import { snakeColour } from "./draw";
import type { Marks } from "./draw";
import { cellsOf } from "./film";
import type { Film, Frame } from "./film";
import { layerSprite } from "./sprites";

interface Props {
  film: Film;
  frame: Frame;
  marks: Marks;
  onHighlight: (seat: number | undefined) => void;
  onSeek: (tick: number) => void;
}

export function Standings({ film, frame, marks, onHighlight, onSeek }: Props): JSX.Element {
  const { rules, gauge, causes } = film.start;
  const order = frame.snakes
    .map((snake, seat) => ({ snake, seat, behind: frame.ranks?.[seat] ?? -snake.score }))
    .sort((one, other) => one.behind - other.behind);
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
          {order.map(({ snake, seat, behind }) => {
            const death = snake.body.length === 0 ? film.deathOf(seat) : undefined;
            return (
              <tr
                key={seat}
                class={`${seat === marks.seat ? "own" : ""} ${death ? "dead" : ""}`}
                onPointerEnter={() => onHighlight(death ? undefined : seat)}
              >
                <td>{1 + order.findIndex((each) => each.behind === behind)}</td>
                <th scope="row" title={film.start.snakes[seat].id}>
                  <i class="swatch" style={{ background: snakeColour(seat, marks) }} />
                  {film.start.snakes[seat].name}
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
