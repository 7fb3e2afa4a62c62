// The text on the board: names that glide along with the heads, and points that rise from them.
import { placeNames } from "../viewer/name_places";
import type { Box } from "../viewer/name_places";
import { contextOf } from "../viewer/sprites";
import { NIGHT } from "./snakes";
import type { Point } from "./snakes";

const WIDEST = 6; // times its height
const GLIDE_MILLISECONDS = 110;
export const GOLD = "#ffd23f";
export const CROWN = "M1 17L0 4l5.5 5L10 1l4.5 8L20 4l-1 13z";

export interface Label {
  seat: number;
  image: HTMLCanvasElement;
  /** In pixels. */
  head: Point;
}

function clipped(pen: CanvasRenderingContext2D, text: string, width: number): string {
  const letters = [...text];
  while (letters.length > 1 && pen.measureText(text).width > width) {
    letters.pop();
    text = `${letters.join("")}…`;
  }
  return text;
}

export class Labels {
  private readonly images = new Map<string, HTMLCanvasElement>();
  private readonly offsets = new Map<number, { now: Point; goal: Point }>();

  /** Drawn once, since text is slow on a canvas. */
  imageOf(text: string, colour: string, height: number, hasCrown = false): HTMLCanvasElement {
    const key = `${colour} ${height} ${hasCrown} ${text}`;
    const known = this.images.get(key);
    if (known) return known;
    const image = document.createElement("canvas");
    const pen = contextOf(image);
    const font = `bold ${0.78 * height}px ${getComputedStyle(document.body).fontFamily}`;
    pen.font = font;
    const shown = clipped(pen, text, WIDEST * height);
    const left = (hasCrown ? 1.05 : 0.15) * height;
    image.width = Math.ceil(left + pen.measureText(shown).width + 0.15 * height);
    image.height = height;
    Object.assign(pen, { font, lineJoin: "round", lineWidth: 0.22 * height });
    Object.assign(pen, { strokeStyle: NIGHT, fillStyle: colour });
    pen.strokeText(shown, left, 0.77 * height);
    pen.fillText(shown, left, 0.77 * height);
    if (hasCrown) {
      pen.setTransform(height / 26, 0, 0, height / 26, 0.12 * height, 0.12 * height);
      Object.assign(pen, { fillStyle: GOLD, lineWidth: 4 });
      pen.stroke(new Path2D(CROWN));
      pen.fill(new Path2D(CROWN));
    }
    this.images.set(key, image);
    return image;
  }

  /** Finds each a free corner of its head, the first ones first. One that finds none stays put. */
  arrange(labels: Label[], cell: number, canvas: HTMLCanvasElement): void {
    const boxOf = ({ head: [x, y] }: Label): Box => ({
      left: x - 0.4 * cell,
      top: y - 0.4 * cell,
      width: 0.8 * cell,
      height: 0.8 * cell,
    });
    // One heading for all, or a name would swing round at each turn.
    const names = labels.map((label) => ({ head: boxOf(label), heading: 0, tag: label.image }));
    placeNames(names, labels.map(boxOf), canvas).forEach((place, index) => {
      const { seat, head, image } = labels[index];
      const old = this.offsets.get(seat);
      const goal: Point = place
        ? [place.left - head[0], place.top - head[1]]
        : (old?.goal ?? [-image.width / 2, -image.height - cell / 2]);
      this.offsets.set(seat, { now: old?.now ?? goal, goal });
    });
  }

  draw(pen: CanvasRenderingContext2D, labels: Label[], elapsed: number): void {
    const share = 1 - Math.exp(-elapsed / GLIDE_MILLISECONDS);
    const within = (at: number, most: number): number =>
      Math.round(Math.max(0, Math.min(at, most)));
    for (const { seat, head, image } of [...labels].reverse()) {
      const offset = this.offsets.get(seat);
      if (!offset) continue;
      const { now, goal } = offset;
      offset.now = [now[0] + (goal[0] - now[0]) * share, now[1] + (goal[1] - now[1]) * share];
      pen.drawImage(
        image,
        within(head[0] + offset.now[0], pen.canvas.width - image.width),
        within(head[1] + offset.now[1], pen.canvas.height - image.height),
      );
    }
  }
}
