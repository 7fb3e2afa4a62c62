// Where the names go on the board, so that each can be read whole.
import { STEPS } from "./film";

interface Extent {
  width: number;
  height: number;
}

export interface Box extends Extent {
  left: number;
  top: number;
}

interface Name {
  head: Box;
  heading: number;
  tag: Extent;
}

const overlap = (one: Box, other: Box): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

/** Those behind the head first, to leave its ways out in view. In whole pixels, which is sharp. */
function cornersOf({ head, heading, tag: { width, height } }: Name, canvas: Extent): Box[] {
  const [down, right] = STEPS[heading];
  const lefts = [head.left + head.width + 1, head.left - width - 1];
  const tops = [head.top - height - 1, head.top + head.height + 1];
  if (right > 0) lefts.reverse();
  if (down < 0) tops.reverse();
  const within = (at: number, most: number): number => Math.round(Math.max(0, Math.min(at, most)));
  return lefts.flatMap((left) =>
    tops.map((top) => ({
      left: within(left, canvas.width - width),
      top: within(top, canvas.height - height),
      width,
      height,
    })),
  );
}

/** A corner of its head for each, clear of `taken` and of earlier names. None if all are in use. */
export function placeNames(names: Name[], taken: Box[], canvas: Extent): (Box | undefined)[] {
  const used = [...taken];
  return names.map((name) => {
    const place = cornersOf(name, canvas).find((box) => !used.some((each) => overlap(box, each)));
    if (place) used.push(place);
    return place;
  });
}
