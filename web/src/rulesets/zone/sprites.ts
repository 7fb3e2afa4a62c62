import { stroke } from "../../viewer/draw";
import type { Scene } from "../../viewer/film";
import type { Sprite } from "../../viewer/sprites";

const KEY_SIGN = "M6.5 6a4 4 0 1 0 3.8 5.2h2.2v3h2v-3h1v2h2v-4.4h-7.2a4 4 0 0 0-3.8-2.8z";
export const SIGNS = { chest: "M3 8.5h14v1.5h-5v3h-4v-3h-5z", keys: KEY_SIGN, held_keys: KEY_SIGN };
export const KEY: Sprite = { colour: "#f2b705", sign: KEY_SIGN, isDark: true };
export const CHEST: Sprite = { ...KEY, sign: SIGNS.chest, isSquare: true };

/** The zone's edge, and in dashes its next step. */
export function drawEdges(pen: CanvasRenderingContext2D, { field }: Scene): void {
  const { now, next } = (field as { zone: Record<string, number[]> }).zone;
  const outline = ([left, top, right, bottom]: number[], colour: string, width: number): void => {
    pen.beginPath();
    pen.rect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
    stroke(pen, colour, width);
  };
  pen.setLineDash([0.4, 0.4]);
  outline(next, "#d97a00", 0.1);
  pen.setLineDash([]);
  outline(now, "#e03040", 0.12);
}
