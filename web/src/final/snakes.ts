// Draws a snake part of the way from one tick to the next. A cell's centre is its [column, row].
import { stroke } from "../viewer/draw";
import { STEPS, columnOf, rowOf } from "../viewer/film";
import type { Film } from "../viewer/film";

export type Point = [x: number, y: number];
type Pen = CanvasRenderingContext2D;

export const NIGHT = "#080c1a";
const SHIELD = "#8be9ff";

export interface Pose {
  /** From the head to the tail. */
  line: Point[];
  heading: number;
  isShielded: boolean;
}

const areNeighbours = (one: Point, other: Point): boolean =>
  Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) < 1.01;

function along(trail: Point[], at: number): Point {
  const [from, to, share] = [trail[Math.floor(at)], trail[Math.ceil(at)], at % 1];
  if (!areNeighbours(from, to)) return share < 0.5 ? from : to; // the board wraps round
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** `share` of the way into `tick`. One that dies on it is seen until it has got there. */
export function poseOf(film: Film, seat: number, tick: number, share: number): Pose | undefined {
  const { board } = film.start;
  const pointOf = (cell: number): Point => [columnOf(board, cell), rowOf(board, cell)];
  const [before, now] = [film.at(tick - 1).snakes[seat], film.at(tick).snakes[seat]];
  const death = now.body.length === 0 ? film.deathOf(seat) : undefined;
  if (now.body.length === 0 && (!death || before.body.length === 0 || share === 1))
    return undefined;
  const head: Point = death ? [death.cell[1], death.cell[0]] : pointOf(now.body[0]);
  const old = before.body.map(pointOf);
  const pose = { heading: now.heading, isShielded: now.shieldTicks > 0 };
  if (share === 1 || old.length === 0) return { ...pose, line: now.body.map(pointOf) };
  if (head[0] === old[0][0] && head[1] === old[0][1]) return { ...pose, line: old };
  const trail = [head, ...old];
  const tail = death ? old.length - 1 : Math.min(now.body.length - 1, old.length);
  const [from, to] = [1 - share, old.length + (tail - old.length) * share];
  return {
    ...pose,
    line: [along(trail, from), ...trail.slice(1, Math.ceil(to)), along(trail, to)],
  };
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export function circle(
  pen: Pen,
  [x, y]: Point,
  radius: number,
  colour: string,
  width: number,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(pen, colour, width);
}

export function traceLine(pen: Pen, line: Point[]): void {
  pen.beginPath();
  line.forEach((point, index) => {
    const [before, after]: (Point | undefined)[] = [line[index - 1], line[index + 1]];
    if (!before || !areNeighbours(before, point)) return pen.moveTo(...point);
    // A straight run is one segment, which is much quicker to draw.
    const isStraight =
      after &&
      areNeighbours(point, after) &&
      (point[0] - before[0]) * (after[0] - point[0]) +
        (point[1] - before[1]) * (after[1] - point[1]) >
        0;
    if (!isStraight) pen.lineTo(...point);
  });
}

export function drawBody(
  pen: Pen,
  { line, isShielded }: Pose,
  colour: string,
  isYou: boolean,
): void {
  traceLine(pen, line);
  stroke(pen, isYou ? "#fff" : isShielded ? SHIELD : NIGHT, isYou ? 1.15 : 0.92);
  stroke(pen, colour, 0.74);
}

export function drawHead(pen: Pen, { line, heading, isShielded }: Pose, colour: string): void {
  const [x, y] = line[0];
  const [down, right] = STEPS[heading];
  if (isShielded) {
    disc(pen, x, y, 0.9, `${SHIELD}38`);
    stroke(pen, SHIELD, 0.08);
  }
  disc(pen, x, y, 0.54, colour);
  stroke(pen, NIGHT, 0.07);
  for (const side of [-0.25, 0.25]) {
    const [eyeX, eyeY] = [x + 0.12 * right + side * down, y + 0.12 * down + side * right];
    disc(pen, eyeX, eyeY, 0.2, "#fff");
    disc(pen, eyeX + 0.07 * right, eyeY + 0.07 * down, 0.115, NIGHT);
  }
}
