// The Rule page's account of the 1200 numbers, worked out for one ID.
import type { JSX } from "preact";
import { t } from "../../shared/language";
import { GROWTH_BEAN, SHIELD_ITEM } from "../../viewer/film";
import { BOARD, bodyDigits, headNumber, neckNumber } from "./numbers";
import { foodName, moveName } from "../../viewer/words";

const CELL_WIDTH = 76;
const CELL_HEIGHT = 40;

function Coordinates({ id }: { id: string }): JSX.Element {
  const rows = [0, 1, 2, "⋮", BOARD.rows - 1];
  const columns = [0, 1, 2, 3, 4, "…", BOARD.columns - 1];
  const body = Number(bodyDigits(id));
  const pieces: Record<string, [number, string] | undefined> = {
    "1 0": [body, "snake"],
    "1 1": [neckNumber(id, 1), "snake"],
    "1 2": [headNumber(id, 2), "snake head"],
    "2 0": [body, "snake"],
    "1 4": [-3, "bean"],
  };
  const [left, top] = [56, 28];
  const label = t(
    "Row 0 is at the top and column 0 on the left. A snake heads right along row 1, toward a bean.",
    "第 0 行在最上面，第 0 列在最左边。一条蛇沿第 1 行向右，前方有一颗豆子。",
  );
  return (
    <figure class="coordinates">
      <svg
        viewBox={`0 0 ${left + 7 * CELL_WIDTH + 4} ${top + 5 * CELL_HEIGHT + 4}`}
        role="img"
        aria-label={label}
      >
        {columns.map((column, x) => (
          <text key={column} class="ruler" x={left + (x + 0.5) * CELL_WIDTH} y={18}>
            {typeof column === "number" ? t(`column ${column}`, `第 ${column} 列`) : column}
          </text>
        ))}
        {rows.map((row, y) => (
          <g key={row} transform={`translate(0 ${top + y * CELL_HEIGHT})`}>
            <text class="ruler" x={left / 2} y={25}>
              {typeof row === "number" ? t(`row ${row}`, `第 ${row} 行`) : row}
            </text>
            {columns.map((column, x) => {
              const [number, kind] = pieces[`${row} ${column}`] ?? [0, ""];
              return (
                typeof row === "number" &&
                typeof column === "number" && (
                  <g key={column} class={kind} transform={`translate(${left + x * CELL_WIDTH} 0)`}>
                    <rect
                      x={1}
                      y={1}
                      width={CELL_WIDTH - 2}
                      height={CELL_HEIGHT - 2}
                      rx={kind === "bean" ? 19 : 3}
                    />
                    <text class="place" x={CELL_WIDTH / 2} y={14}>
                      [{row}][{column}]
                    </text>
                    <text x={CELL_WIDTH / 2} y={31}>
                      {number}
                    </text>
                  </g>
                )
              );
            })}
          </g>
        ))}
      </svg>
      <figcaption class="muted">{label}</figcaption>
    </figure>
  );
}

function Digits({ id, places }: { id: string; places: number[] }): JSX.Element {
  return (
    <code>
      {[...id].map((digit, at) =>
        places.includes(at + 1) ? <mark key={at}>{digit}</mark> : digit,
      )}
    </code>
  );
}

export function NumberFormat({ id }: { id: string }): JSX.Element {
  const heads = [0, 1, 2, 3].map((heading) => `${moveName(heading)} ${headNumber(id, heading)}`);
  const lines: [string, JSX.Element | string, string | number][] = [
    [t("empty", "空格"), "", 0],
    [t("bean worth x", "x 分的豆子"), "-x", "-1, -2, -3, -5 …"],
    [foodName(GROWTH_BEAN), "", GROWTH_BEAN],
    [foodName(SHIELD_ITEM), "", SHIELD_ITEM],
    [
      t("head", "蛇头"),
      <>
        <Digits id={id} places={[4, 8, 9, 10]} /> {t("and then the heading", "后接方向")}
      </>,
      heads.join(", "),
    ],
    [
      t("shielded head", "开着护盾的蛇头"),
      t(
        "minus: the head's number, and then the ticks of shield left",
        "负数：蛇头的数字，后接护盾剩余秒数",
      ),
      t(`right, 2 left: ${headNumber(id, 2, 2)}`, `向右，剩 2 秒：${headNumber(id, 2, 2)}`),
    ],
    [
      t("neck, behind the head", "蛇颈（蛇头后一格）"),
      t(
        "the body's number, and then the shields in stock, 9 at most",
        "蛇身的数字，后接持有的护盾数（最多显示 9）",
      ),
      t(`3 in stock: ${neckNumber(id, 3)}`, `持有 3 个：${neckNumber(id, 3)}`),
    ],
    [t("body", "蛇身"), <Digits id={id} places={[3, 4, 5, 7, 8, 9, 10]} />, Number(bodyDigits(id))],
  ];
  return (
    <>
      <Coordinates id={id} />
      <div class="scrolls">
        <table class="wraps">
          <thead>
            <tr>
              <th>{t("Cell", "格子")}</th>
              <th>{t("Made of", "构成")}</th>
              <th>{t(`For ${id}`, `以 ${id} 为例`)}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(([cell, recipe, example]) => (
              <tr key={cell}>
                <th scope="row">{cell}</th>
                <td>{recipe}</td>
                <td>
                  <code>{example}</code>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {headNumber(id, 0) === 0 && (
        <p class="notice warn">
          {t(
            "This ID's head digits are 0000, so its head can look like an empty cell or a bean. Look for its neck.",
            "这个学号的蛇头编号是 0000，蛇头可能和空格或豆子一样。请改为寻找蛇颈。",
          )}
        </p>
      )}
    </>
  );
}
