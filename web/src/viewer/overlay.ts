// Colours, words and paths that a bot or the debugger lays over the board.
import { columnOf, rowOf } from "./film";
import type { Cell, Scene, Size } from "./film";

export interface OverlayCell {
  cell: Cell;
  /** Any CSS colour. The board makes it translucent. */
  colour: string;
  /** Up to four characters are easy to read. */
  text?: string;
}

export interface OverlayPath {
  cells: Cell[];
  colour: string;
}

type Pen = CanvasRenderingContext2D;

const FILL_OPACITY = 0.45;

/** With a cell's centre at its [column, row]. */
export function fillCells(pen: Pen, board: Size, cells: OverlayCell[]): void {
  pen.globalAlpha = FILL_OPACITY;
  for (const { cell, colour } of cells) {
    pen.fillStyle = colour;
    pen.fillRect(columnOf(board, cell) - 0.5, rowOf(board, cell) - 0.5, 1, 1);
  }
  pen.globalAlpha = 1;
}

/** In pixels, since browsers lay out a font of under one unit badly. */
export function writeCells(
  pen: Pen,
  { board, snakes }: Scene,
  cells: OverlayCell[],
  size: number,
): void {
  if (cells.length === 0) return;
  const onSnakes = new Set(snakes.flatMap(({ body }) => body));
  pen.save();
  pen.resetTransform();
  pen.fillStyle = getComputedStyle(pen.canvas).color;
  pen.strokeStyle = getComputedStyle(document.body).backgroundColor;
  pen.lineWidth = 0.16 * size;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  // Choosing a font is slow, so each is chosen once.
  for (const isLong of [false, true]) {
    pen.font = `${(isLong ? 0.52 : 0.68) * size}px sans-serif`;
    for (const { cell, text } of cells) {
      if (!text || text.length > 2 !== isLong) continue;
      const [x, y] = [columnOf(board, cell) + 1.5, rowOf(board, cell) + 1.54];
      if (onSnakes.has(cell)) pen.strokeText(text, x * size, y * size, 0.96 * size);
      pen.fillText(text, x * size, y * size, 0.96 * size);
    }
  }
  pen.restore();
}
