import type { JSX } from "preact";
import { t } from "../shared/language";
import { FoodIcon } from "./board";
import { snakeColour } from "./draw";
import type { Marks } from "./draw";
import { KEY } from "./film";
import type { Film, Frame } from "./film";
import { causeName } from "./words";

interface Props {
  film: Film;
  frame: Frame;
  marks: Marks;
  onHighlight: (seat: number | undefined) => void;
  onSeek: (tick: number) => void;
}

export function Standings({ film, frame, marks, onHighlight, onSeek }: Props): JSX.Element {
  const order = frame.snakes
    .map((snake, seat) => ({ snake, seat }))
    .sort((one, other) => other.snake.score - one.snake.score);
  return (
    <div class="standings">
      <table aria-label={t("Standings", "排名")}>
        <thead>
          <tr>
            <th>#</th>
            <th>{t("Snake", "蛇")}</th>
            <th>{t("Score", "得分")}</th>
            <th>{t("Length", "长度")}</th>
            <th>{frame.field ? t("Wait", "冷却") : t("Shields", "护盾")}</th>
          </tr>
        </thead>
        <tbody onPointerLeave={() => onHighlight(undefined)}>
          {order.map(({ snake, seat }) => {
            const death = snake.body.length === 0 ? film.deathOf(seat) : undefined;
            return (
              <tr
                key={seat}
                class={`${seat === marks.seat ? "own" : ""} ${death ? "dead" : ""}`}
                onPointerEnter={() => onHighlight(death ? undefined : seat)}
              >
                <td>{1 + order.findIndex((each) => each.snake.score === snake.score)}</td>
                <th scope="row" title={film.start.snakes[seat].id}>
                  <i class="swatch" style={{ background: snakeColour(seat, marks) }} />
                  {film.start.snakes[seat].name}
                </th>
                <td>{snake.score}</td>
                {death ? (
                  <td colSpan={2}>
                    <button class="link" onClick={() => onSeek(death.tick - 1)}>
                      {death.tick}: {causeName(death.cause)}
                    </button>
                  </td>
                ) : (
                  <>
                    <td>{snake.body.length}</td>
                    <td>
                      {snake.shieldTicks > 0 && (
                        <span title={t("shield is up", "护盾已开启")}>◈ </span>
                      )}
                      {frame.field ? snake.cooldown : snake.shields}
                      {frame.field?.keys.some((key) => key.holder_seat === seat) && (
                        <>
                          {" "}
                          <FoodIcon food={KEY} />
                        </>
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
