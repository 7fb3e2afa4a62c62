import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawGrid, drawScene, framed } from "./draw";
import type { Marks } from "./draw";

import type { Cell, Scene, Size } from "./film";
import type { Parts } from "./parts";
import { contextOf, foodSprite, imageOf } from "./sprites";
import type { Sprite } from "./sprites";
import { foodName } from "./words";

interface Props {
  scene: Scene;
  marks: Marks;
  parts: Parts;
  label: string;
  onPoint?: (cell: Cell | undefined) => void;
}

function cellUnder(event: JSX.TargetedPointerEvent<HTMLElement>, board: Size): Cell | undefined {
  const [width, height] = framed(board);
  const box = event.currentTarget.getBoundingClientRect();
  const column = Math.floor(((event.clientX - box.left) / box.width) * width) - 1;
  const row = Math.floor(((event.clientY - box.top) / box.height) * height) - 1;
  const isOnBoard = row >= 0 && row < board.rows && column >= 0 && column < board.columns;
  return isOnBoard ? row * board.columns + column : undefined;
}

export function Board({ scene, marks, parts, label, onPoint }: Props): JSX.Element {
  const [width, height] = framed(scene.board);
  const grid = useRef<HTMLCanvasElement>(null);
  const pieces = useRef<HTMLCanvasElement>(null);
  const [cellPixels, setCellPixels] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void =>
      setCellPixels(Math.ceil(((grid.current?.clientWidth ?? 0) * devicePixelRatio) / width));
    const observer = new ResizeObserver(measure);
    measure(); // at once, or the first frame would be blank
    if (grid.current) observer.observe(grid.current);
    return () => observer.disconnect();
  }, [width]);
  useLayoutEffect(() => {
    if (grid.current && cellPixels > 0) drawGrid(grid.current, scene.board);
  }, [cellPixels, width, height]);
  useLayoutEffect(() => {
    if (pieces.current && cellPixels > 0) drawScene(pieces.current, scene, marks, parts);
  });
  const size = { width: cellPixels * width, height: cellPixels * height };
  return (
    <div
      class="board"
      style={{ aspectRatio: `${width} / ${height}` }}
      role="img"
      aria-label={label}
      onPointerMove={(event) => onPoint?.(cellUnder(event, scene.board))}
      onPointerDown={(event) => onPoint?.(cellUnder(event, scene.board))}
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.(undefined)}
    >
      <canvas ref={grid} {...size} />
      <canvas ref={pieces} {...size} />
    </div>
  );
}

export function FoodIcon({ food }: { food: number }): JSX.Element {
  return <Icon sprite={foodSprite(food)} name={foodName(food)} />;
}

export function Icon({ sprite, name }: { sprite: Sprite; name: string }): JSX.Element {
  const PIXELS = 48;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) contextOf(canvas.current).drawImage(imageOf(sprite, PIXELS), 0, 0);
  }, [name]);
  return (
    <canvas ref={canvas} class="food" width={PIXELS} height={PIXELS} title={name} aria-hidden />
  );
}
