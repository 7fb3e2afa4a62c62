import type { JSX } from "preact";
import { partsOf } from "../rulesets/list";
import type { KeptPosition } from "../shared/model";
import { Board } from "../viewer/board";
import { framed } from "../viewer/draw";
import type { Move, Scene } from "../viewer/film";

export type Shown = Pick<KeptPosition, "position" | "scenery" | "seat">;

function sceneOf({ position, scenery }: Shown): Scene {
  const { rows, columns } = scenery.board;
  const food = new Int16Array(rows * columns);
  for (const [row, column, number] of position.food) food[row * columns + column] = number;
  const snakes = position.snakes.map((snake) => ({
    ...snake,
    body: snake.body.map(([row, column]) => row * columns + column),
    shieldTicks: snake.shield_ticks,
  }));
  return { ...scenery, food, snakes };
}

/** The part of the board around the head. */
export function CloseUp({
  of,
  move,
  label,
}: {
  of: Shown;
  move?: Move | null;
  label: string;
}): JSX.Element {
  const [row, column] = of.position.snakes[of.seat].body[0];
  const [width, height] = framed(of.scenery.board);
  const shift = (at: number, size: number): string => `${(-100 * (at + 1.5)) / size}%`;
  return (
    <div class="close-up">
      <div
        style={{
          width: `${15 * width}px`,
          transform: `translate(${shift(column, width)}, ${shift(row, height)})`,
        }}
      >
        <Board
          scene={sceneOf(of)}
          parts={partsOf(of.position.rules)}
          marks={{ seat: of.seat, arrow: move }}
          label={label}
        />
      </div>
    </div>
  );
}
