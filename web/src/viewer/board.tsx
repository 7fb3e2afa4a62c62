import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BOARD_HEIGHT, BOARD_WIDTH, drawGrid, drawScene } from "./draw";
import type { Marks } from "./draw";
import { COLUMNS, ROWS } from "./film";
import type { Cell, Scene } from "./film";
import { contextOf, foodSprite } from "./sprites";
import { foodName } from "./words";

interface Props {
  scene: Scene;
  marks: Marks;
  label: string;
  onPoint?: (cell: Cell | undefined) => void;
}

function cellUnder(event: JSX.TargetedPointerEvent<HTMLElement>): Cell | undefined {
  const box = event.currentTarget.getBoundingClientRect();
  const column = Math.floor(((event.clientX - box.left) / box.width) * BOARD_WIDTH) - 1;
  const row = Math.floor(((event.clientY - box.top) / box.height) * BOARD_HEIGHT) - 1;
  const isOnBoard = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
  return isOnBoard ? row * COLUMNS + column : undefined;
}

export function Board({ scene, marks, label, onPoint }: Props): JSX.Element {
  const grid = useRef<HTMLCanvasElement>(null);
  const pieces = useRef<HTMLCanvasElement>(null);
  const [cellPixels, setCellPixels] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void =>
      setCellPixels(Math.ceil(((grid.current?.clientWidth ?? 0) * devicePixelRatio) / BOARD_WIDTH));
    const observer = new ResizeObserver(measure);
    measure(); // at once, or the first frame would be blank
    if (grid.current) observer.observe(grid.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (grid.current && cellPixels > 0) drawGrid(grid.current);
  }, [cellPixels]);
  useLayoutEffect(() => {
    if (pieces.current && cellPixels > 0) drawScene(pieces.current, scene, marks);
  });
  const size = { width: cellPixels * BOARD_WIDTH, height: cellPixels * BOARD_HEIGHT };
  return (
    <div
      class="board"
      role="img"
      aria-label={label}
      onPointerMove={(event) => onPoint?.(cellUnder(event))}
      onPointerDown={(event) => onPoint?.(cellUnder(event))}
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.(undefined)}
    >
      <canvas ref={grid} {...size} />
      <canvas ref={pieces} {...size} />
    </div>
  );
}

export function FoodIcon({ food }: { food: number }): JSX.Element {
  const PIXELS = 48;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) contextOf(canvas.current).drawImage(foodSprite(food, PIXELS), 0, 0);
  }, [food]);
  const name = foodName(food);
  return (
    <canvas ref={canvas} class="food" width={PIXELS} height={PIXELS} title={name} aria-hidden />
  );
}
