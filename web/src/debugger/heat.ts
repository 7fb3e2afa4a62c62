// How an array lies on the board, and the colours of its numbers.
import type { Size } from "../viewer/film";
import type { OverlayCell } from "../viewer/overlay";

export type Numbers = (number | null)[][];

export interface Fit {
  /** Its first index is the column. */
  isTurned: boolean;
  /** The index of the board's first row and column. */
  origin: number;
}

const fits = (numbers: Numbers, board: Size, { isTurned, origin }: Fit): boolean =>
  numbers.length >= origin + (isTurned ? board.columns : board.rows) &&
  numbers[0].length >= origin + (isTurned ? board.rows : board.columns);

export const indicesOf = (fit: Fit, row: number, column: number): [number, number] =>
  fit.isTurned ? [column + fit.origin, row + fit.origin] : [row + fit.origin, column + fit.origin];

/** Of the values that are not the commonest on the rim, how many lie off the board. */
function strays(numbers: Numbers, board: Size, fit: Fit): number {
  const [height, width] = indicesOf(fit, board.rows, board.columns);
  const outside = numbers.flatMap((line, first) =>
    line.filter(
      (_, second) => Math.min(first, second) < fit.origin || first >= height || second >= width,
    ),
  );
  const usual = commonest(outside);
  return outside.filter((number) => number !== usual).length;
}

/** The ways in which it can lie, the likeliest first: that which leaves the least off the board. */
export function fitsOf(numbers: Numbers, board: Size): Fit[] {
  const hasBorder = numbers.length + numbers[0].length === board.rows + board.columns + 4;
  return [false, true]
    .flatMap((isTurned) => (hasBorder ? [1, 0] : [0, 1]).map((origin) => ({ isTurned, origin })))
    .filter((fit) => fits(numbers, board, fit))
    .map((fit) => ({ fit, strays: strays(numbers, board, fit) }))
    .sort((one, other) => one.strays - other.strays)
    .map(({ fit }) => fit);
}

function commonest(numbers: Numbers[0]): number | null {
  const counts = new Map<number | null, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? null;
}

export const colourAt = (share: number): string => `hsl(${Math.round(230 * (1 - share))} 90% 55%)`;

const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

function cellText(number: number): string | undefined {
  const text = String(Math.abs(number) < 100 ? Number(number.toPrecision(2)) : Math.round(number));
  return [text, SHORT.format(number)].find((each) => each.length <= 4);
}

export interface Heat {
  cells: OverlayCell[];
  /** Those that have a colour, from the least. */
  scale: number[];
  /** What much of the board holds, and so has no colour. */
  blank?: number;
}

/** Colours go by rank, so that one huge value for "far away" does not flatten the rest. */
export function heatOf(numbers: Numbers, board: Size, fit: Fit): Heat {
  const onBoard = Array.from({ length: board.rows * board.columns }, (_, cell) => {
    const [first, second] = indicesOf(fit, Math.floor(cell / board.columns), cell % board.columns);
    return numbers[first][second];
  });
  const distinct = [...new Set(onBoard)].filter((number) => number !== null);
  const isFlags = distinct.length <= 2 && distinct.includes(0);
  const usual = isFlags ? 0 : commonest(onBoard);
  const isBlank = isFlags || onBoard.filter((each) => each === usual).length > onBoard.length / 4;
  const blank = isBlank && usual !== null ? usual : undefined;
  const scale = distinct.filter((number) => number !== blank).sort((one, other) => one - other);
  const ranks = new Map(scale.map((number, rank) => [number, rank / (scale.length - 1 || 1)]));
  const cells = onBoard.flatMap((number, cell) =>
    number === null || number === blank
      ? []
      : [{ cell, colour: colourAt(ranks.get(number) ?? 0), text: cellText(number) }],
  );
  return { cells, scale, blank };
}
