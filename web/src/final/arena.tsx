// The board of the game on show, which glides after the newest tick.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import type { Actor } from "./cast";
import type { Chronicle } from "./events";
import { useRoom } from "./measure";
import { Painter } from "./painter";
import type { Reel } from "./source";

/** Further behind than this, as after a skip, it jumps. */
const MOST_TICKS_BEHIND = 12;
const USUAL_MILLISECONDS = 120;
/** The last effects play out in this time, and then a paused board costs nothing. */
const SETTLING_MILLISECONDS = 2000;
const MOST_PIXELS_WIDE = 2000;
const SLOW_EFFECTS = 0.45;

/** A little behind is good, since it hides a frame that comes late. More is caught up. */
function advanced(moment: number, reel: Reel, elapsed: number): number {
  const behind = reel.tick - moment;
  if (behind <= 0 || behind > MOST_TICKS_BEHIND) return reel.tick;
  const length = reel.ms[Math.floor(moment) + 1] ?? USUAL_MILLISECONDS;
  return Math.min(reel.tick, moment + (elapsed / length) * Math.max(1, behind - 0.5));
}

interface Props {
  reel: Reel;
  /** By seat. */
  actors: Actor[];
  chronicle: Chronicle;
  /** The tick last reached, and whether the move after it is in slow motion. */
  onReach: (tick: number, isSlow: boolean) => void;
  children: ComponentChildren;
}

export function Arena(props: Props): JSX.Element {
  const { board, rules } = props.reel.film.start;
  const [frame, room] = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const moment = useRef(props.reel.tick);
  const widest = room ? Math.min(room.width, (room.height * board.columns) / board.rows) : 0;
  const density = Math.min(devicePixelRatio, MOST_PIXELS_WIDE / widest);
  // Whole pixels to a cell, so that the browser need not scale the canvas.
  const cell = Math.floor((widest * density) / board.columns);

  useLayoutEffect(() => {
    if (!canvas.current || cell < 1) return undefined;
    const painter = new Painter(canvas.current, board, partsOf(rules), cell, density);
    let [last, changed] = [performance.now(), performance.now()];
    let painted: Actor[] | undefined;
    let request = 0;
    const paint = (now: number): void => {
      request = requestAnimationFrame(paint);
      const { reel, actors, chronicle, onReach } = latest.current;
      const elapsed = Math.max(0, now - last);
      const before = moment.current;
      moment.current = advanced(before, reel, elapsed);
      last = now;
      if (moment.current !== before || actors !== painted) changed = now;
      if (now - changed > SETTLING_MILLISECONDS) return;
      painted = actors;
      const [from, tick] = [Math.floor(before), Math.floor(moment.current)];
      for (let each = from + 1; each <= tick && tick - from <= MOST_TICKS_BEHIND; each++) {
        const events = chronicle.until(each).filter((event) => event.tick === each);
        painter.celebrate(reel.film, actors, each, events);
      }
      const isSlow = reel.slow[Math.ceil(moment.current)] ?? false;
      painter.paint(
        reel.film,
        actors,
        moment.current,
        elapsed * (isSlow && before !== moment.current ? SLOW_EFFECTS : 1),
      );
      onReach(tick, isSlow);
    };
    paint(last);
    return () => cancelAnimationFrame(request);
  }, [cell, density]);

  const pixels = (cells: number): string => `${(cells * cell) / density}px`;
  return (
    <div class="arena" ref={frame} style={{ "--shape": board.rows / board.columns }}>
      <div class="pit" style={{ width: pixels(board.columns), height: pixels(board.rows) }}>
        <canvas ref={canvas} role="img" aria-label={t("The board", "棋盘")} />
        {props.children}
      </div>
    </div>
  );
}
