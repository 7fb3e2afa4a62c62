// Food is drawn once for each size, since text is slow on a canvas.
import { GROWTH_BEAN, SHIELD_ITEM } from "./film";

const BEAN_COLOURS: Record<number, string> = {
  1: "#5b7f95",
  2: "#2f7fd0",
  3: "#2456c8",
  5: "#7b3fd0",
};
const sprites = new Map<string, HTMLCanvasElement>();

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

function colourOf(food: number): string {
  if (food === GROWTH_BEAN) return "#148a4c";
  if (food === SHIELD_ITEM) return "#0b8ea0";
  return BEAN_COLOURS[-food] ?? "#b12d9b";
}

/** Every kind is round, and has its own sign: a worth, a plus, or a shield. */
export function foodSprite(food: number, size: number): HTMLCanvasElement {
  const key = `${food} ${size}`;
  const known = sprites.get(key);
  if (known) return known;
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = size;
  const pen = contextOf(sprite);
  pen.scale(size / 20, size / 20);
  pen.fillStyle = colourOf(food);
  pen.arc(10, 10, 9.2, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = "#fff";
  if (food === SHIELD_ITEM) {
    pen.fill(new Path2D("M10 3.5l5 2v4c0 3.5-2 5.5-5 7c-3-1.5-5-3.5-5-7v-4z"));
  } else if (food === GROWTH_BEAN) {
    pen.fillRect(4.5, 8.5, 11, 3);
    pen.fillRect(8.5, 4.5, 3, 11);
  } else {
    pen.font = `bold ${food <= -10 ? 11 : 14}px sans-serif`;
    pen.textAlign = "center";
    pen.fillText(String(-food), 10, food <= -10 ? 14 : 15);
  }
  sprites.set(key, sprite);
  return sprite;
}
