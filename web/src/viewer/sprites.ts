// Food is drawn once for each size, since text is slow on a canvas.
import { CHEST, GROWTH_BEAN, KEY, SHIELD_ITEM, TRAP } from "./film";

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
  if (food === TRAP) return "#c4161c";
  if (food === KEY || food === CHEST) return "#f2b705";
  return BEAN_COLOURS[-food] ?? "#b12d9b";
}

const SIGNS: Record<number, string | undefined> = {
  [SHIELD_ITEM]: "M10 3.5l5 2v4c0 3.5-2 5.5-5 7c-3-1.5-5-3.5-5-7v-4z",
  [GROWTH_BEAN]: "M4.5 8.5h4v-4h3v4h4v3h-4v4h-3v-4h-4z",
  [TRAP]: "M8.5 3.5h3l-.6 9h-1.8zM8.6 14h2.8v2.8h-2.8z",
  [KEY]: "M6.5 6a4 4 0 1 0 3.8 5.2h2.2v3h2v-3h1v2h2v-4.4h-7.2a4 4 0 0 0-3.8-2.8z",
  [CHEST]: "M3 8.5h14v1.5h-5v3h-4v-3h-5z",
};

/** Every kind has its own sign, and only the chest is not round. */
export function foodSprite(food: number, size: number): HTMLCanvasElement {
  const key = `${food} ${size}`;
  const known = sprites.get(key);
  if (known) return known;
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = size;
  const pen = contextOf(sprite);
  pen.scale(size / 20, size / 20);
  pen.fillStyle = colourOf(food);
  if (food === CHEST) pen.rect(0.5, 1.5, 19, 17);
  else pen.arc(10, 10, 9.2, 0, 2 * Math.PI);
  pen.fill();

  pen.fillStyle = food > 0 ? "#3d2b00" : "#fff";
  const sign = SIGNS[food];
  if (sign) {
    pen.fill(new Path2D(sign));
  } else {
    pen.font = `bold ${food <= -10 ? 11 : 14}px sans-serif`;
    pen.textAlign = "center";
    pen.fillText(String(-food), 10, food <= -10 ? 14 : 15);
  }
  sprites.set(key, sprite);
  return sprite;
}
