// Paints a game at any moment between its ticks, quickly enough for a machine with no GPU.
import { cellsOf, columnOf, rowOf } from "../viewer/film";
import type { Cell, Film, Frame, Size } from "../viewer/film";
import type { Parts } from "../viewer/parts";
import { foodSprite, imageOf, layerSprite } from "../viewer/sprites";
import type { Sprite } from "../viewer/sprites";
import type { Actor } from "./cast";
import { paler } from "./colours";
import { beacon, burst, fadingBody, rising } from "./effects";
import type { Effect } from "./effects";
import { leadersOf } from "./events";
import type { GameEvent } from "./events";
import { GOLD, Labels } from "./labels";
import type { Label } from "./labels";
import { circle, drawBody, drawHead, poseOf } from "./snakes";
import type { Point, Pose } from "./snakes";

type Pen = CanvasRenderingContext2D;

const NOTABLE_POINTS = 5;
/** In CSS pixels. On smaller cells a crowd's names would hide the board. */
const ROOMY_CELL = 14;
const FEW_SNAKES = 4;

function opaquePen(canvas: HTMLCanvasElement, board: Size, cell: number): Pen {
  Object.assign(canvas, { width: board.columns * cell, height: board.rows * cell });
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

export class Painter {
  private readonly pen: Pen;
  /** The chequers and the areas, which seldom change. */
  private readonly floor: Pen;
  private floorOf?: (Cell[] | undefined)[];
  /** The floor and the food that stays, which last for a tick. */
  private readonly still: Pen;
  private tick?: number;
  /** The cells whose food comes or goes on this tick. */
  private changing: Cell[] = [];
  private readonly labels = new Labels();
  private arrangedFor = "";
  private effects: (Effect & { age: number })[] = [];

  /** `cell` is in the canvas's pixels, and `density` of those make one of CSS. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly board: Size,
    private readonly parts: Parts,
    private readonly cell: number,
    private readonly density: number,
  ) {
    this.pen = opaquePen(canvas, board, cell);
    this.floor = opaquePen(document.createElement("canvas"), board, cell);
    this.still = opaquePen(document.createElement("canvas"), board, cell);
  }

  /** Starts the effects of a tick that has just been reached. */
  celebrate(film: Film, actors: Actor[], tick: number, events: GameEvent[]): void {
    const add = (effect: Effect): unknown => this.effects.push({ ...effect, age: 0 });
    const before = film.at(tick - 1).snakes;
    for (const event of events) {
      if (event.kind === "box") add(beacon(this.pointOf(event.cell), event.layer.colour));
      if (event.kind === "opened") add(burst(this.pointOf(event.cell), event.layer.colour, 5));
      if (event.kind !== "death") continue;
      const { seat, cell } = event.death;
      add(fadingBody(poseOf(film, seat, tick, 0.99)?.line ?? [], actors[seat].colour));
      add(burst([cell[1], cell[0]], actors[seat].colour, 2.6));
    }
    film.at(tick).snakes.forEach(({ score, body }, seat) => {
      const gain = score - before[seat].score;
      if (Math.abs(gain) < NOTABLE_POINTS || body.length === 0) return;
      const [text, colour] = gain > 0 ? [`+${gain}`, GOLD] : [`−${-gain}`, "#ff7b86"];
      const height = Math.round(this.labelHeight * (gain > 20 ? 2 : 1.15));
      add(rising(this.pointOf(body[0]), this.labels.imageOf(text, colour, height), this.cell));
    });
  }

  /** `moment` is in ticks, and `elapsed` the milliseconds by which the effects move on. */
  paint(film: Film, actors: Actor[], moment: number, elapsed: number): void {
    const { pen } = this;
    const tick = Math.ceil(moment);
    const share = 1 - (tick - moment);
    const [before, frame] = [film.at(tick - 1), film.at(tick)];
    if (tick !== this.tick) this.paintStill(before, frame);
    this.tick = tick;
    this.copy(this.still, pen);
    for (const cell of this.changing) {
      const [food, size] = frame.food[cell] ? [frame.food, share] : [before.food, 1 - share ** 3];
      this.stamp(pen, foodSprite(food[cell]), this.pointOf(cell), 0.86, size);
    }
    const poses = actors.map((_, seat) => poseOf(film, seat, tick, share));
    poses.forEach((pose, at) => pose && drawBody(pen, pose, actors[at].colour, actors[at].isYou));
    poses.forEach((pose, at) => pose && drawHead(pen, pose, actors[at].colour));
    const reached = share === 1 ? frame : before;
    this.paintPieces(reached, poses);
    const own = poses[actors.findIndex(({ isYou }) => isYou)];
    if (own) circle(pen, own.line[0], 1.5, "#fff", 0.18);
    pen.resetTransform();
    this.paintNames(reached, actors, poses, elapsed);
    this.paintEffects(elapsed);
  }

  private get labelHeight(): number {
    return Math.round(Math.max(this.pen.canvas.height / 33, 15 * this.density));
  }

  private pointOf(cell: Cell): Point {
    return [columnOf(this.board, cell), rowOf(this.board, cell)];
  }

  private useCells(pen: Pen): void {
    pen.setTransform(this.cell, 0, 0, this.cell, this.cell / 2, this.cell / 2);
  }

  private copy(from: Pen, to: Pen): void {
    to.resetTransform();
    to.drawImage(from.canvas, 0, 0);
    this.useCells(to);
  }

  /** On whole pixels, where a copy needs no filtering. */
  private stamp(pen: Pen, sprite: Sprite, [x, y]: Point, cells: number, scale = 1): void {
    const pixels = Math.round(cells * this.cell);
    const size = Math.round(pixels * scale);
    const corner = (at: number): number => Math.round((at + 0.5) * this.cell - size / 2);
    pen.resetTransform();
    pen.drawImage(imageOf(sprite, pixels), corner(x), corner(y), size, size);
    this.useCells(pen);
  }

  private paintFloor(frame: Frame): void {
    // A film hands a layer that has not changed on from frame to frame.
    const areas = frame.board.layers.map(({ name, shape }) =>
      shape === "area" ? frame.layers[name] : undefined,
    );
    if (this.floorOf?.every((cells, index) => cells === areas[index])) return;
    this.floorOf = areas;
    const { floor, board } = this;
    const fill = (cell: Cell, colour: string): void => {
      floor.fillStyle = colour;
      floor.fillRect(columnOf(board, cell) - 0.5, rowOf(board, cell) - 0.5, 1, 1);
    };
    this.useCells(floor);
    for (let cell = 0; cell < board.rows * board.columns; cell++)
      fill(cell, (rowOf(board, cell) + columnOf(board, cell)) % 2 ? "#121a33" : "#151e3a");
    for (const [cell, { colour }] of cellsOf(frame, "area")) fill(cell, colour);
  }

  private paintStill(before: Frame, frame: Frame): void {
    const { still } = this;
    this.paintFloor(frame);
    this.copy(this.floor, still);
    this.parts.drawGround?.(still, frame);
    const faded = new Set(cellsOf(frame, "fade").map(([cell]) => cell));
    this.changing = [];
    frame.food.forEach((food, cell) => {
      if (food !== before.food[cell]) this.changing.push(cell);
      else if (food) {
        still.globalAlpha = faded.has(cell) ? 0.4 : 1;
        this.stamp(still, foodSprite(food), this.pointOf(cell), 0.86);
      }
    });
    still.globalAlpha = 1;
  }

  private paintPieces(frame: Frame, poses: (Pose | undefined)[]): void {
    for (const [cell, layer] of cellsOf(frame, "disc", "box", "badge")) {
      const sprite = layerSprite(layer, this.parts);
      if (layer.shape === "badge") {
        const wearer = poses[frame.snakes.findIndex(({ body }) => body[0] === cell)];
        const [x, y] = wearer?.line[0] ?? this.pointOf(cell);
        this.stamp(this.pen, sprite, [x - 0.7, y - 0.7], 1.1);
      } else this.stamp(this.pen, sprite, this.pointOf(cell), layer.shape === "box" ? 1.5 : 1.2);
    }
  }

  private paintNames(
    frame: Frame,
    actors: Actor[],
    poses: (Pose | undefined)[],
    elapsed: number,
  ): void {
    const leaders = leadersOf(frame);
    const leader = leaders.length === 1 ? leaders[0] : undefined;
    const weight = (seat: number): number => 2 * +actors[seat].isYou + +(seat === leader);
    const namesAll =
      this.cell >= ROOMY_CELL * this.density || poses.filter(Boolean).length <= FEW_SNAKES;
    const labels = poses
      .flatMap((pose, seat): Label[] => {
        if (!pose || !(namesAll || weight(seat) > 0)) return [];
        const { name, colour } = actors[seat];
        const [x, y] = pose.line[0];
        const image = this.labels.imageOf(
          name,
          paler(colour, 0.3),
          this.labelHeight,
          seat === leader,
        );
        return [{ seat, image, head: [(x + 0.5) * this.cell, (y + 0.5) * this.cell] }];
      })
      .sort((one, other) => weight(other.seat) - weight(one.seat));
    const state = `${frame.tick} ${labels.map(({ image }) => image.width).join()}`;
    if (state !== this.arrangedFor) this.labels.arrange(labels, this.cell, this.pen.canvas);
    this.arrangedFor = state;
    this.labels.draw(this.pen, labels, elapsed);
  }

  private paintEffects(elapsed: number): void {
    this.useCells(this.pen);
    for (const effect of this.effects) effect.age += elapsed / effect.milliseconds;
    this.effects = this.effects.filter(({ age }) => age < 1);
    for (const { draw, age } of this.effects) draw(this.pen, age);
    this.pen.globalAlpha = 1;
  }
}
