// What a game may add to the pages. Without any of it, the viewer draws the game from its film.
import type { ComponentType } from "preact";
import type { Course } from "../shared/model";
import type { Cell, Film, Frame, Scene } from "./film";

export interface InputProps {
  film: Film;
  frame: Frame;
  cursor: Cell | undefined;
  isPlaying: boolean;
  /** Too fast to read, and too costly to keep up. */
  isRacing: boolean;
  onPoint: (cell: Cell | undefined) => void;
}

export interface Parts {
  RulePage?: ComponentType<{ course: Course; ownId: string }>;
  InputPanel?: ComponentType<InputProps>;
  /** What the input says of a cell. */
  pointedText?: (film: Film, frame: Frame, cell: Cell | undefined) => string;
  /** The input, laid out for the browser's console. */
  consoleText?: (frame: Frame) => string;
  /** By layer: an SVG path on 20 by 20, in place of its glyph. */
  signs?: Record<string, string>;
  /** Over the areas and under the food, with a cell's centre at its [column, row]. */
  drawGround?: (pen: CanvasRenderingContext2D, scene: Scene) => void;
  /** Of its settings and its causes of death. */
  names?: () => Record<string, string>;
  /** Its bots name their moves, and do not number them. */
  answersInWords?: boolean;
  /** A setting with named values that is offered for each new game. */
  variant?: string;
  /** The settings that are weights of food, each with its food. */
  weights?: [string, number][];
}
