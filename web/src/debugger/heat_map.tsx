// An array of the bot's over the board: beside the source, and on the page's own board too.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import { Board } from "../viewer/board";
import { snakeColour } from "../viewer/draw";
import { columnOf, rowOf } from "../viewer/film";
import type { Cell, Film } from "../viewer/film";
import type { Moment } from "../viewer/viewer";
import { colourAt, fitsOf, heatOf, indicesOf } from "./heat";
import type { Fit, Heat, Numbers } from "./heat";
import type { Grid } from "./model";

/** With its empty brackets filled in. */
function elementName(grid: Grid, first: number | string, second: number | string): string {
  if (grid.name.includes("[][]")) return grid.name.replace("[][]", `[${first}][${second}]`);
  const index =
    typeof first === "number" && typeof second === "number"
      ? first * grid.columns + second
      : `(${first}) * ${grid.columns} + ${second}`.replace(/^\((\S+)\)/, "$1");
  return grid.name.replace("[]", `[${index}]`);
}

function fitName(grid: Grid, { isTurned, origin }: Fit): string {
  const [row, column] = [t("row", "行"), t("column", "列")].map((word) =>
    origin > 0 ? `${word} + ${origin}` : word,
  );
  return isTurned ? elementName(grid, column, row) : elementName(grid, row, column);
}

function Legend({ scale, blank }: Heat): JSX.Element {
  const colours = (scale.length > 1 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0]).map(colourAt).join();
  return (
    <p class="row heat-legend">
      {scale.length > 0 && (
        <>
          {scale[0]}
          <i style={{ background: `linear-gradient(to right, ${colours})` }} />
          {scale.length > 1 && scale[scale.length - 1]}
        </>
      )}
      {blank !== undefined && (
        <span class="muted">
          {t(`Cells with no colour hold ${blank}.`, `没有颜色的格子是 ${blank}。`)}
        </span>
      )}
    </p>
  );
}

/** To highlight it fades every snake, so that the cells under them can be seen. */
const NO_SEAT = -1;

interface Props {
  grid: Grid;
  numbers: Numbers;
  film: Film;
  moment: Moment;
}

export function HeatMap({ grid, numbers, film, moment }: Props): JSX.Element {
  const { frame, overlay } = moment;
  const { board, seat } = film.start;
  const [chosen, setChosen] = useState<string>();
  const [cursor, setCursor] = useState<Cell>();
  const [picked, setPicked] = useState(NO_SEAT);
  const fits = useMemo(() => fitsOf(numbers, board), [numbers]);
  const fit = fits.find((each) => JSON.stringify(each) === chosen) ?? fits[0];
  const heat = useMemo(() => heatOf(numbers, board, fit), [numbers, fit]);
  useEffect(() => {
    overlay(heat.cells);
    return () => overlay(undefined);
  }, [overlay, heat]);

  const names = frame.snakes.map((_, each) => film.nameOn(each, frame.tick + 1));
  const owner = frame.snakes.findIndex(({ body }) => body.some((cell) => cell === cursor));
  const marks = { seat, ownColours: true, names, highlighted: picked, overlay: heat.cells, cursor };
  const pointed = (cell: Cell): string => {
    const [first, second] = indicesOf(fit, rowOf(board, cell), columnOf(board, cell));
    return `${elementName(grid, first, second)} = ${numbers[first][second] ?? "?"}`;
  };
  return (
    <figure class="heat-map">
      <Board
        scene={frame}
        parts={partsOf(film.start.rules)}
        marks={marks}
        label={t(`The board with ${grid.name}`, `叠加了 ${grid.name} 的棋盘`)}
        onPoint={setCursor}
      />
      <p class="heat-value">
        {cursor === undefined ? (
          <span class="muted">{t("Point at a cell for its value.", "指向格子可以看它的值。")}</span>
        ) : (
          <code>{pointed(cursor)}</code>
        )}
        {owner >= 0 && <span class="muted"> {names[owner]}</span>}
      </p>
      <Legend {...heat} />
      <div class="heat-snakes" role="group" aria-label={t("Show a snake", "突出显示一条蛇")}>
        {frame.snakes.map(
          ({ body }, each) =>
            body.length > 0 && (
              <button
                key={each}
                aria-pressed={each === picked}
                onClick={() => setPicked(each === picked ? NO_SEAT : each)}
              >
                <i class="swatch" style={{ background: snakeColour(each, marks) }} />
                {names[each]}
              </button>
            ),
        )}
      </div>
      {fits.length > 1 && (
        <label class="row">
          {t("Each cell shows", "每个格子显示")}
          <select
            value={JSON.stringify(fit)}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {fits.map((each) => (
              <option key={JSON.stringify(each)} value={JSON.stringify(each)}>
                {fitName(grid, each)}
              </option>
            ))}
          </select>
        </label>
      )}
    </figure>
  );
}
