// What happens in a game, read from its film alone.
import { cellsOf } from "../viewer/film";
import type { Cell, Death, Film, Frame, Layer } from "../viewer/film";

export type GameEvent = { tick: number } & (
  | { kind: "death"; death: Death }
  | { kind: "lead"; seat: number }
  | { kind: "box"; layer: Layer; cell: Cell }
  | { kind: "opened"; layer: Layer; cell: Cell; seat: number; gain: number }
);

/** By seat. Equals share one. */
export const ranksOf = ({ ranks, snakes }: Frame): number[] =>
  ranks ?? snakes.map(({ score }) => 1 + snakes.filter((other) => other.score > score).length);

export const leadersOf = (frame: Frame): number[] =>
  ranksOf(frame).flatMap((rank, seat) => (rank === 1 ? seat : []));

/** A layer that is drawn as a box is opened if it goes as a living head comes onto it. */
function boxEvents(before: Frame, frame: Frame): GameEvent[] {
  const { tick, snakes } = frame;
  const onlyIn = (one: Frame, other: Frame): [Cell, Layer][] =>
    cellsOf(one, "box").filter(([cell, { name }]) => !other.layers[name]?.includes(cell));
  const opened = onlyIn(before, frame).flatMap(([cell, layer]): GameEvent[] => {
    const seat = snakes.findIndex(({ body }) => body[0] === cell);
    if (seat < 0) return [];
    const gain = snakes[seat].score - before.snakes[seat].score;
    return [{ kind: "opened", tick, layer, cell, seat, gain }];
  });
  return opened.concat(
    onlyIn(frame, before).map(([cell, layer]) => ({ kind: "box", tick, layer, cell })),
  );
}

export class Chronicle {
  private readonly events: GameEvent[] = [];
  private read: number;
  /** The last who led alone. One who is caught up and gets away again has not taken the lead. */
  private leader?: number;

  constructor(private readonly film: Film) {
    this.read = film.firstTick;
  }

  until(last: number): GameEvent[] {
    while (this.read < last) this.add(++this.read);
    return this.events.filter(({ tick }) => tick <= last);
  }

  private add(tick: number): void {
    const frame = this.film.at(tick);
    for (const death of this.film.deaths) {
      if (death.tick === tick) this.events.push({ kind: "death", tick, death });
    }
    this.events.push(...boxEvents(this.film.at(tick - 1), frame));
    const [seat, ...level] = leadersOf(frame);
    if (level.length > 0 || seat === this.leader) return;
    this.leader = seat;
    this.events.push({ kind: "lead", tick, seat });
  }
}
