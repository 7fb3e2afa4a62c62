// A sprite is drawn once for each size, since text is slow on a canvas.
import { GROWTH_BEAN, SHIELD_ITEM, TRAP } from "./film";
import type { Layer } from "./film";
import type { Parts } from "./parts";

export interface Sprite {
  colour: string;
  /** An SVG path on 20 by 20, which takes the place of `text`. */
  sign?: string;
  text?: string;
  isDark?: boolean;
  isSquare?: boolean;
}

const FOOD_COLOURS: Record<number, string | undefined> = {
  [-1]: "#5b7f95",
  [-2]: "#2f7fd0",
  [-3]: "#2456c8",
  [-5]: "#7b3fd0",
  [GROWTH_BEAN]: "#148a4c",
  [SHIELD_ITEM]: "#0b8ea0",
  [TRAP]: "#c4161c",
};
const sprites = new Map<string, HTMLCanvasElement>();

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

const SIGNS: Record<number, string | undefined> = {
  [SHIELD_ITEM]: "M10 3.5l5 2v4c0 3.5-2 5.5-5 7c-3-1.5-5-3.5-5-7v-4z",
  [GROWTH_BEAN]: "M4.5 8.5h4v-4h3v4h4v3h-4v4h-3v-4h-4z",
  [TRAP]: "M8.5 3.5h3l-.6 9h-1.8zM8.6 14h2.8v2.8h-2.8z",
};

export function foodSprite(food: number): Sprite {
  return { colour: FOOD_COLOURS[food] ?? "#b12d9b", sign: SIGNS[food], text: String(-food) };
}

export function layerSprite({ name, colour, glyph, shape }: Layer, parts: Parts): Sprite {
  return {
    colour,
    sign: parts.signs?.[name],
    text: glyph,
    isDark: true,
    isSquare: shape === "box",
  };
}

/** A name, beside a stripe of its snake's colour, `height` pixels high. */
export function nameTag(name: string, colour: string, height: number): HTMLCanvasElement {
  const key = `tag ${colour} ${height} ${name}`;
  const known = sprites.get(key);
  if (known) return known;
  const tag = document.createElement("canvas");
  const pen = contextOf(tag);
  const font = `${0.8 * height}px sans-serif`;
  pen.font = font;
  tag.width = Math.ceil(Math.min(pen.measureText(name).width, 9 * height) + 0.7 * height);
  tag.height = height;
  pen.fillStyle = "#14181fcc";
  pen.fillRect(0, 0, tag.width, height);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 0.3 * height, height);
  pen.font = font; // a change of size has reset it
  pen.fillStyle = "#fff";
  pen.fillText(name, 0.45 * height, 0.79 * height, 9 * height);
  sprites.set(key, tag);
  return tag;
}

export function imageOf(
  { colour, sign, text = "", isDark, isSquare }: Sprite,
  size: number,
): HTMLCanvasElement {
  const key = `${colour} ${sign ?? text} ${isSquare ? "box" : "disc"} ${size}`;
  const known = sprites.get(key);
  if (known) return known;
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = size;
  const pen = contextOf(sprite);
  pen.scale(size / 20, size / 20);
  pen.fillStyle = colour;
  if (isSquare) pen.rect(0.5, 1.5, 19, 17);
  else pen.arc(10, 10, 9.2, 0, 2 * Math.PI);
  pen.fill();

  pen.fillStyle = isDark ? "#3d2b00" : "#fff";

  if (sign) {
    pen.fill(new Path2D(sign));
  } else {
    pen.font = `bold ${text.length > 1 ? 11 : 14}px sans-serif`;
    pen.textAlign = "center";
    pen.fillText(text, 10, text.length > 1 ? 14 : 15);
  }
  sprites.set(key, sprite);
  return sprite;
}
