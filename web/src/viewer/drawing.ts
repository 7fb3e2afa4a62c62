// What a bot draws with the lines of its log that start with "@draw". docs/web.md describes them.
import type { Cell, Frame, Label, Size } from "./film";
import type { OverlayCell, OverlayPath } from "./overlay";

export interface Drawing {
  cells: OverlayCell[];
  paths: OverlayPath[];
  /** The lines that could not be drawn. */
  mistakes: { line: string; why: Label }[];
  /** The log, less the lines that were drawn. */
  text: string;
}

const COLOURS = new Map([
  ["red", "#ef3340"],
  ["orange", "#ff8c1a"],
  ["yellow", "#f2d013"],
  ["green", "#17b857"],
  ["blue", "#2b7fff"],
  ["purple", "#a64dff"],
  ["grey", "#808a9b"],
  ["gray", "#808a9b"],
]);
const NO_COLOUR = "transparent";
const HEAT = Array.from({ length: 32 }, (_, step) => `hsl(${220 - 7 * step} 85% 55%)`);

class Mistake extends Error {
  readonly why: Label;

  constructor(english: string, chinese: string) {
    super(english);
    this.why = [english, chinese];
  }
}

function colourOf(word = "blue"): string {
  const colour = /^#[\da-f]{6}$/i.test(word) ? word : COLOURS.get(word.toLowerCase());
  if (colour) return colour;
  throw new Mistake(
    `"${word}" is not a colour. Use red, orange, yellow, green, blue, purple, grey or #rrggbb.`,
    `“${word}”不是颜色。可以用 red、orange、yellow、green、blue、purple、grey 或 #rrggbb。`,
  );
}

function pointOf({ rows, columns }: Size, x: string, y: string): Cell {
  if (/^\d+ \d+$/.test(`${x} ${y}`) && Number(x) < columns && Number(y) < rows)
    return (rows - 1 - Number(y)) * columns + Number(x);
  throw new Mistake(
    `A cell is its x, from 0 to ${columns - 1}, and then its y, from 0 to ${rows - 1}.`,
    `一个格子要写成 x（0 到 ${columns - 1}）和 y（0 到 ${rows - 1}）。`,
  );
}

function cellOf(board: Size, row = "", column = ""): Cell {
  if (board.y_is_up) return pointOf(board, row, column);
  const { rows, columns } = board;
  if (!/^-?\d+$/.test(row) || !/^-?\d+$/.test(column)) {
    throw new Mistake(
      "A cell is two whole numbers, its row and its column, with a space between them.",
      "一个格子要写成两个整数：先行后列，中间用空格隔开。",
    );
  }
  const [down, right] = [Number(row), Number(column)];
  if (down >= 0 && down < rows && right >= 0 && right < columns) return down * columns + right;
  throw new Mistake(
    `Row ${row}, column ${column} is off the board, which has rows 0 to ${rows - 1} and columns 0 to ${columns - 1}.`,
    `第 ${row} 行第 ${column} 列在棋盘之外：行是 0 到 ${rows - 1}，列是 0 到 ${columns - 1}。`,
  );
}

function pathOf(board: Size, words: string[]): OverlayPath {
  const isColour = (word = ""): boolean => /^[a-z#]/i.test(word);
  const named = isColour(words[0]) ? words.shift() : isColour(words.at(-1)) && words.pop();
  const cells: Cell[] = [];
  for (let at = 0; at < words.length; at += 2) cells.push(cellOf(board, words[at], words[at + 1]));
  return { cells, colour: colourOf(named || undefined) };
}

/** Coloured by order and not by size, so that one 99999 for "far" does not flatten the rest. */
function gridOf({ rows, columns, y_is_up: isUp }: Size, words: string[]): OverlayCell[] {
  if (words.length !== rows * columns) {
    throw new Mistake(
      `A grid needs ${rows * columns} numbers, and this has ${words.length}. Print them all on one line, each after a space.`,
      `grid 需要 ${rows * columns} 个数，这里有 ${words.length} 个。请把它们打印在同一行，每个数前面加一个空格。`,
    );
  }
  const values = words.map(Number);
  const wrong = words.find((word, cell) => word !== "." && !Number.isFinite(values[cell]));
  if (wrong !== undefined) {
    throw new Mistake(
      `"${wrong}" is not a number. To leave a cell empty, print a dot.`,
      `“${wrong}”不是数。想让格子留空，请打印一个点（.）。`,
    );
  }
  const sorted = [...new Set(values.filter(Number.isFinite))].sort((one, other) => one - other);
  const looks = new Map(
    sorted.map((value, place) => {
      const heat = Math.round(((HEAT.length - 1) * place) / Math.max(sorted.length - 1, 1));
      const short = Math.abs(value) < 100 ? Number(value.toPrecision(3)) : Math.round(value);
      return [value, { colour: HEAT[heat], text: String(short) }];
    }),
  );
  return values.flatMap((value, at) => {
    const cell = isUp ? (rows - 1 - Math.floor(at / columns)) * columns + (at % columns) : at;
    const look = looks.get(value);
    return look ? { cell, colour: look.colour, text: look.text } : [];
  });
}

function draw(drawing: Drawing, board: Size, line: string): void {
  if (line.lastIndexOf("@draw") > 0) {
    throw new Mistake(
      "@draw must start a line. End what comes before it with \\n.",
      "@draw 必须在一行的开头。请在它前面的内容末尾加上 \\n。",
    );
  }
  const [mark, kind, ...words] = line.split(/\s+/);
  const [row, column, ...rest] = words;
  switch (mark === "@draw" && kind) {
    case "cell":
      if (rest.length > 1) {
        throw new Mistake(
          "Only a colour may follow the row and the column. For words, use @draw text.",
          "行和列后面只能跟一个颜色。要写字请用 @draw text。",
        );
      }
      drawing.cells.push({ cell: cellOf(board, row, column), colour: colourOf(rest[0]) });
      return;
    case "text": {
      const cell = cellOf(board, row, column);
      if (rest.length === 0) {
        throw new Mistake("The text must follow the row and the column.", "行和列后面缺少文字。");
      }
      drawing.cells.push({ cell, colour: NO_COLOUR, text: rest.join(" ") });
      return;
    }
    case "path":
      drawing.paths.push(pathOf(board, words));
      return;
    case "grid":
      drawing.cells.push(...gridOf(board, words));
      return;
    default:
      throw new Mistake(
        "After @draw come a space and one of cell, text, path and grid.",
        "@draw 后面应当是一个空格，再加 cell、text、path、grid 之一。",
      );
  }
}

export function readDrawing(log: string, board: Size): Drawing {
  const drawing: Drawing = { cells: [], paths: [], mistakes: [], text: "" };
  const isDrawn = (line: string): boolean => {
    if (!line.includes("@draw")) return false;
    try {
      draw(drawing, board, line.trim());
      return true;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      drawing.mistakes.push({ line: line.trim(), why: error.why });
      return false;
    }
  };
  drawing.text = log
    .split("\n")
    .filter((line) => !isDrawn(line))
    .join("\n");
  // A cell has room for one text, the last.
  const written = new Map(
    drawing.cells.filter(({ text }) => text).map((each) => [each.cell, each]),
  );
  for (const each of drawing.cells) if (written.get(each.cell) !== each) each.text = undefined;
  return drawing;
}

// The board and the panel beside it may be a few ticks apart, and both ask at each painting.
const recent = new Map<string, Drawing>();

/** What the followed bot drew as it answered that frame. */
export function drawingOf({ turn, board }: Frame): Drawing {
  const log = turn?.log ?? "";
  const key = `${board.rows} ${board.columns} ${board.y_is_up} ${log}`;
  const drawing = recent.get(key) ?? readDrawing(log, board);
  if (recent.size > 16) recent.clear();
  recent.set(key, drawing);
  return drawing;
}
