// Plays a saved final, with a clock of its own in place of the server's.
import { FilmReader } from "../viewer/film";
import type { Command, Show } from "./model";
import { Source } from "./source";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export interface SavedFinal {
  shows: Show[];
  /** By scene. */
  films: Record<number, { film: string; ms: number[]; slow: boolean[] } | undefined>;
}

export class SavedSource extends Source {
  private index = 0;
  private speed = 1;
  private isPlaying = false;
  private timer?: number;

  constructor(private readonly saved: SavedFinal) {
    super();
    this.enter(0);
    this.publish();
  }

  command(action: Command): void {
    const { reel } = this;
    const hasMore = reel !== undefined && reel.tick < reel.film.newestTick;
    if (action === "next" && hasMore) this.play(!this.isPlaying);
    else if (action === "next") this.enter(this.index + 1);
    else if (action === "back") this.enter(this.index - 1);
    else if (action === "play" || action === "pause") this.play(hasMore && action === "play");
    else if (action === "faster" || action === "slower") {
      this.speed =
        SPEEDS[SPEEDS.indexOf(this.speed) + (action === "faster" ? 1 : -1)] ?? this.speed;
    } else if (reel) {
      reel.tick = reel.film.newestTick;
      this.play(false);
    }
    this.publish();
  }

  close(): void {
    this.play(false);
  }

  private enter(index: number): void {
    if (!(index in this.saved.shows)) return;
    this.play(false);
    this.index = index;
    const game = this.saved.films[index];
    const reader = new FilmReader();
    reader.read(game?.film ?? "");
    const { film } = reader;
    this.reel = film && game && { film, tick: film.firstTick, ms: [], slow: game.slow };
  }

  private play(isPlaying: boolean): void {
    clearTimeout(this.timer);
    this.isPlaying = isPlaying;
    if (isPlaying) this.step();
  }

  private step(): void {
    const { reel } = this;
    if (!reel || reel.tick === reel.film.newestTick) {
      this.isPlaying = false;
      return this.publish();
    }
    const tick = ++reel.tick;
    reel.ms[tick] = (this.saved.films[this.index]?.ms[tick] ?? 0) / this.speed;
    this.timer = window.setTimeout(() => this.step(), reel.ms[tick]);
  }

  private publish(): void {
    const { reel, speed, isPlaying: playing } = this;
    const show = this.saved.shows[this.index];
    const game = show.game && reel && { ...show.game, tick: reel.tick, playing, speed };
    if (game) game.over = !playing && game.tick === reel.film.newestTick;
    this.show = { ...show, game: game ?? null, can_control: true, ready: true };
    this.onChange();
  }
}
