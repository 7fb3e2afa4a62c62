// What flashes up on the board for a moment. A cell's centre is its [column, row].
import { stroke } from "../viewer/draw";
import { circle, traceLine } from "./snakes";
import type { Point } from "./snakes";

export interface Effect {
  milliseconds: number;
  /** `age` runs from 0 to 1. */
  draw: (pen: CanvasRenderingContext2D, age: number) => void;
}

const SPARKS = 14;
const slowing = (age: number): number => 1 - (1 - age) ** 3;

export const burst = (at: Point, colour: string, reach: number): Effect => ({
  milliseconds: 900,
  draw(pen, age) {
    const far = reach * slowing(age);
    pen.globalAlpha = 1 - age;
    circle(pen, at, 0.7 * far, "#fff", 0.25 * (1 - age));
    pen.beginPath();
    for (let spark = 0; spark < SPARKS; spark++) {
      const [angle, length] = [(2 * Math.PI * spark) / SPARKS, far * (spark % 2 ? 1 : 1.3)];
      const [x, y] = [length * Math.cos(angle), length * Math.sin(angle)];
      pen.moveTo(at[0] + x * (0.6 + 0.4 * age), at[1] + y * (0.6 + 0.4 * age));
      pen.lineTo(at[0] + x, at[1] + y);
    }
    stroke(pen, colour, 0.22);
  },
});

export const fadingBody = (line: Point[], colour: string): Effect => ({
  milliseconds: 700,
  draw(pen, age) {
    pen.globalAlpha = 1 - age;
    traceLine(pen, line);
    stroke(pen, age < 0.12 ? "#fff" : colour, 0.8 * (1 - age * age));
  },
});

/** Rings that close in on a cell. */
export const beacon = (at: Point, colour: string): Effect => ({
  milliseconds: 1600,
  draw(pen, age) {
    const phase = (2 * age) % 1;
    pen.globalAlpha = phase;
    circle(pen, at, 1 + 5 * (1 - slowing(phase)), colour, 0.2);
  },
});

/** `cell` is the pixels to a cell. */
export const rising = ([x, y]: Point, image: HTMLCanvasElement, cell: number): Effect => ({
  milliseconds: 1100,
  draw(pen, age) {
    const [width, height] = [image.width / cell, image.height / cell];
    pen.globalAlpha = Math.min(1, 3 * (1 - age));
    pen.drawImage(image, x - width / 2, y - height - 1.5 * slowing(age), width, height);
  },
});
