// Draws the board on a transparent canvas, in colours that suit both themes.
import { SHIELD_MOVE, STEPS, cellsOf, columnOf, rowOf } from "./film";
import type { Cell, Scene, Size, Snake } from "./film";
import { fillCells, writeCells } from "./overlay";
import { placeNames } from "./name_places";
import type { Box } from "./name_places";
import type { OverlayCell, OverlayPath } from "./overlay";
import type { Parts } from "./parts";
import { contextOf, foodSprite, imageOf, layerSprite, nameTag } from "./sprites";

/** In cells, with a margin of one for the rulers and for a head that hit the wall. */
export const framed = ({ rows, columns }: Size): [width: number, height: number] => [
  columns + 2,
  rows + 2,
];

const HEAD_FRAME = "#17c350";
const INK = "#14181f";
const SHIELD_RING = "#18c8e6";

export interface Marks {
  /** The orange snake. */
  seat: number;
  ownColours?: boolean;
  /** Others are faded. */
  highlighted?: number;
  ghosts?: { seat: number; snake: Snake }[];
  /** [row, column], maybe off the board. */
  crosses?: [number, number][];
  /** The orange snake's next move. */
  arrow?: number | null;
  cursor?: Cell;
  overlay?: OverlayCell[];
  paths?: OverlayPath[];
  /** Leaves out the overlay's text, which nobody could read. */
  isRacing?: boolean;
  /** By seat, to write beside the heads. */
  names?: string[];
}

export function snakeColour(seat: number, marks: Marks): string {
  if (seat === marks.seat) return "#ff9d1c";
  if (!marks.ownColours) return "#d62f3c";
  // The golden angle keeps neighbours apart, in the hues that are not orange.
  return `hsl(${70 + ((seat * 114.6) % 300)} 62% ${[44, 58, 34][seat % 3]}%)`;
}

type Pen = CanvasRenderingContext2D;

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function ring(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(pen, INK, 0.3);
  stroke(pen, colour, 0.17);
}

function drawBody(pen: Pen, board: Size, snake: Snake, colour: string, isOrange: boolean): void {
  pen.beginPath();
  snake.body.forEach((cell, index) => {
    const [x, y] = [columnOf(board, cell), rowOf(board, cell)];
    const before = snake.body[Math.max(index - 1, 0)];
    const [right, down] = [x - columnOf(board, before), y - rowOf(board, before)];
    if (Math.abs(right) + Math.abs(down) > 1) {
      // It leaves the board at one edge, and comes in at the other.
      const [outX, outY] = [0.2 * Math.sign(right), 0.2 * Math.sign(down)];
      pen.lineTo(x - right - outX, y - down - outY);
      pen.moveTo(x + outX, y + outY);
    }
    pen.lineTo(x, y);
  });
  if (isOrange) stroke(pen, "#7a4200", 0.92);
  stroke(pen, colour, 0.74);
  if (snake.shieldTicks === 0) return;
  pen.setLineDash([0.2, 0.45]);
  stroke(pen, "#fff", 0.22);
  pen.setLineDash([]);
}

function triangle(pen: Pen, x: number, y: number, heading: number, size: number): void {
  const [down, right] = STEPS[heading].map((step) => step * size);
  pen.beginPath();
  pen.moveTo(x + right, y + down);
  pen.lineTo(x - 0.7 * right + down, y - 0.7 * down + right);
  pen.lineTo(x - 0.7 * right - down, y - 0.7 * down - right);
  pen.closePath();
}

function drawHead(pen: Pen, board: Size, snake: Snake, colour: string): void {
  const [x, y] = [columnOf(board, snake.body[0]), rowOf(board, snake.body[0])];
  pen.fillStyle = HEAD_FRAME;
  pen.fillRect(x - 0.56, y - 0.56, 1.12, 1.12);
  pen.fillStyle = INK; // sets the frame off from a green snake
  pen.fillRect(x - 0.4, y - 0.4, 0.8, 0.8);
  pen.fillStyle = colour;
  pen.fillRect(x - 0.35, y - 0.35, 0.7, 0.7);
  triangle(pen, x, y, snake.heading, 0.25);
  pen.fillStyle = INK;
  pen.fill();
  if (snake.shieldTicks > 0) ring(pen, x, y, 0.95, SHIELD_RING);
}

function drawSnakes(pen: Pen, scene: Scene, marks: Marks): void {
  const each = (draw: (snake: Snake, colour: string, isOrange: boolean) => void): void => {
    scene.snakes.forEach((snake, seat) => {
      pen.globalAlpha = (marks.highlighted ?? seat) === seat ? 1 : 0.25;
      if (snake.body.length > 0) draw(snake, snakeColour(seat, marks), seat === marks.seat);
    });
  };
  each((snake, colour, isOrange) => drawBody(pen, scene.board, snake, colour, isOrange));
  each((snake, colour) => drawHead(pen, scene.board, snake, colour));
  pen.globalAlpha = 1;
}

function drawPaths(pen: Pen, board: Size, paths: OverlayPath[]): void {
  for (const { cells, colour } of paths) {
    pen.beginPath();
    for (const cell of cells) pen.lineTo(columnOf(board, cell), rowOf(board, cell));
    const end = cells.at(-1);
    if (end === undefined) continue;
    pen.rect(columnOf(board, end) - 0.1, rowOf(board, end) - 0.1, 0.2, 0.2);
    stroke(pen, INK, 0.3);
    stroke(pen, colour, 0.2);
  }
}

/** Over all else, since a name that is partly covered reads as another. */
function drawNames(pen: Pen, scene: Scene, marks: Marks, size: number): void {
  const height = Math.round(
    Math.min(Math.max(0.75 * size, 9 * devicePixelRatio), 20 * devicePixelRatio),
  );
  const around = (row: number, column: number): Box => ({
    left: (column + 1) * size,
    top: (row + 1) * size,
    width: size,
    height: size,
  });
  const snakes = scene.snakes.flatMap(({ body, heading }, seat) =>
    body.length === 0
      ? []
      : {
          seat,
          heading,
          head: around(rowOf(scene.board, body[0]), columnOf(scene.board, body[0])),
        },
  );
  const named = snakes
    .sort((one, other) => Number(other.seat === marks.seat) - Number(one.seat === marks.seat))
    .flatMap(({ seat, heading, head }) =>
      marks.names && (marks.highlighted ?? seat) === seat
        ? { heading, head, tag: nameTag(marks.names[seat], snakeColour(seat, marks), height) }
        : [],
    );
  const neck = scene.snakes[marks.seat]?.body.slice(1, 4) ?? []; // a name on it would seem its own
  const taken = [
    ...snakes.map(({ head }) => head),
    ...neck.map((cell) => around(rowOf(scene.board, cell), columnOf(scene.board, cell))),
    ...(marks.crosses ?? []).map(([row, column]) => around(row, column)),
  ];
  pen.save();
  pen.resetTransform();
  placeNames(named, taken, pen.canvas).forEach(
    (place, index) => place && pen.drawImage(named[index].tag, place.left, place.top),
  );
  pen.restore();
}

function drawMarks(pen: Pen, scene: Scene, marks: Marks): void {
  const { board } = scene;
  const head: Cell | undefined = scene.snakes[marks.seat]?.body[0];
  if (head !== undefined && marks.arrow === SHIELD_MOVE) {
    ring(pen, columnOf(board, head), rowOf(board, head), 0.95, "#fff");
  } else if (head !== undefined && typeof marks.arrow === "number") {
    const [down, right] = STEPS[marks.arrow];
    triangle(pen, columnOf(board, head) + right, rowOf(board, head) + down, marks.arrow, 0.34);
    stroke(pen, INK, 0.16);
    pen.fillStyle = "#fff";
    pen.fill();
  }
  for (const [y, x] of marks.crosses ?? []) {
    pen.beginPath();
    for (const slant of [-0.36, 0.36]) {
      pen.moveTo(x - 0.36, y - slant);
      pen.lineTo(x + 0.36, y + slant);
    }
    stroke(pen, INK, 0.36);
    stroke(pen, "#ffe14a", 0.18);
    if (board.columns >= 20) ring(pen, x, y, 2.1, "#ffe14a"); // wide enough to leave the head and its ways out in view
  }
  if (marks.cursor !== undefined) {
    pen.beginPath();
    pen.rect(columnOf(board, marks.cursor) - 0.55, rowOf(board, marks.cursor) - 0.55, 1.1, 1.1);
    stroke(pen, INK, 0.22);
    stroke(pen, "#fff", 0.1);
  }
}

/** Clears the canvas, and makes a cell's centre its [column, row]. */
function begin(canvas: HTMLCanvasElement, board: Size): [Pen, number] {
  const pen = contextOf(canvas);
  const size = canvas.width / framed(board)[0];
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(size, 0, 0, size, 1.5 * size, 1.5 * size);
  pen.lineCap = pen.lineJoin = "round";
  return [pen, size];
}

export function drawGrid(canvas: HTMLCanvasElement, board: Size): void {
  const [pen, size] = begin(canvas, board);
  pen.fillStyle = "rgba(128, 138, 155, 0.11)";
  pen.beginPath();
  // The rows and the columns cancel where they cross, which leaves a chequerboard.
  for (let y = 1; y < board.rows; y += 2) pen.rect(-0.5, y - 0.5, board.columns, 1);
  for (let x = 0; x < board.columns; x += 2) pen.rect(x - 0.5, -0.5, 1, board.rows);
  pen.fill("evenodd");
  pen.beginPath();
  pen.rect(-0.55, -0.55, board.columns + 0.1, board.rows + 0.1);
  stroke(pen, "#7d8797", 0.1);
  pen.resetTransform();
  const isSmall = Math.max(board.rows, board.columns) < 20;
  pen.font = `${(isSmall ? 0.42 : 0.66) * size}px sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = "#7d8797";
  const top = board.y_is_up ? board.rows + 1 : 0;
  for (let at = 0; at < Math.max(board.rows, board.columns); at += isSmall ? 1 : 5) {
    const row = board.y_is_up ? board.rows - 1 - at : at;
    if (at < board.columns) pen.fillText(String(at), (at + 1.5) * size, (top + 0.72) * size);
    if (at < board.rows)
      pen.fillText(String(at), 0.45 * size, (row + (isSmall ? 1.65 : 1.75)) * size);
  }
}

export function drawScene(
  canvas: HTMLCanvasElement,
  scene: Scene,
  marks: Marks,
  parts: Parts,
): void {
  const { board } = scene;
  const [pen, size] = begin(canvas, board);
  pen.globalAlpha = 0.4;
  for (const { seat, snake } of marks.ghosts ?? []) {
    drawBody(pen, board, snake, snakeColour(seat, marks), false);
    drawHead(pen, board, snake, snakeColour(seat, marks));
  }
  pen.globalAlpha = 1;
  for (const [cell, { colour }] of cellsOf(scene, "area")) {
    pen.fillStyle = colour;
    pen.fillRect(columnOf(board, cell) - 0.5, rowOf(board, cell) - 0.5, 1, 1);
  }
  parts.drawGround?.(pen, scene);
  const { overlay = [] } = marks;
  fillCells(pen, board, overlay);
  const faded = new Set(cellsOf(scene, "fade").map(([cell]) => cell));
  // A bean's own number would run into the text that is written over it.
  const texts = marks.isRacing ? [] : overlay.filter(({ text }) => text);
  const written = new Set(texts.map(({ cell }) => cell));
  scene.food.forEach((food, cell) => {
    if (!food) return;
    pen.globalAlpha = faded.has(cell) || written.has(cell) ? 0.35 : 1;
    const sprite = foodSprite(food);
    pen.drawImage(
      imageOf(written.has(cell) ? { colour: sprite.colour } : sprite, size),
      columnOf(board, cell) - 0.5,
      rowOf(board, cell) - 0.5,
      1,
      1,
    );
  });
  drawSnakes(pen, scene, marks);
  for (const [cell, layer] of cellsOf(scene, "disc", "box", "badge")) {
    const shift = layer.shape === "badge" ? 0.7 : 0; // to the corner of the head
    const [x, y] = [columnOf(board, cell) - 0.65 + shift, rowOf(board, cell) - 0.65 - shift];
    pen.drawImage(imageOf(layerSprite(layer, parts), 2 * size), x, y, 1.3, 1.3);
  }
  drawPaths(pen, board, marks.paths ?? []);
  drawMarks(pen, scene, marks);
  writeCells(pen, scene, texts, size);
  drawNames(pen, scene, marks, size);
}
