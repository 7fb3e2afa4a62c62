// The request that the followed bot was sent, laid out to be read.
import type { JSX } from "preact";
import { t } from "../../shared/language";
import { columnOf, rowOf } from "../../viewer/film";
import type { Cell, Film, Frame } from "../../viewer/film";
import type { InputProps } from "../../viewer/parts";

export function pointedText(film: Film, frame: Frame, cell: Cell | undefined): string {
  if (cell === undefined)
    return t("Point at a cell for its x and y.", "指向一个格子，查看它的 x 和 y。");
  const { board } = frame;
  const things = frame.snakes.flatMap(({ body }, seat) =>
    body.includes(cell) ? `${film.nameOn(seat, frame.tick + 1)}: body[${body.indexOf(cell)}]` : [],
  );
  if (frame.food[cell]) things.push(t("food", "食物"));
  if (frame.layers.hazard?.includes(cell)) things.push(t("hazard", "危险区"));
  const place = `x ${columnOf(board, cell)}, y ${board.rows - 1 - rowOf(board, cell)}`;
  return [place, ...things].join(" · ");
}

/** Points, and lists of them, stay on one line. */
function laidOut(value: unknown, indent = ""): string {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || flat.length < 60 || flat.startsWith('[{"x"'))
    return flat;
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, each]) => `${inner}${isList ? "" : `"${key}": `}${laidOut(each, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** What changes from tick to tick comes first. */
function requestText(line: string): string {
  const { game, turn, board, you } = JSON.parse(line) as Record<string, unknown>;
  return laidOut({ turn, you, board, game });
}

export function RequestPanel({ frame, isRacing }: InputProps): JSX.Element {
  const { tick, input } = frame;
  return (
    <section class="card input-list">
      <h2>
        {t(
          `The request for tick ${tick + 1}, which calls it turn ${tick}`,
          `第 ${tick + 1} 秒的请求（其中 turn 为 ${tick}）`,
        )}
      </h2>
      <pre class="request" tabIndex={0}>
        {isRacing
          ? t("Pause or slow down to read it.", "暂停或放慢后即可查看。")
          : input.length > 0 && requestText(input.join(" "))}
      </pre>
    </section>
  );
}
