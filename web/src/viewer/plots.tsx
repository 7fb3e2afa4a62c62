import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../shared/language";
import { snakeColour } from "./draw";
import type { Marks } from "./draw";
import type { Film } from "./film";
import { millisecondsText } from "./words";

interface Series {
  values: number[];
  colour: string;
  kind: "own" | "other" | "original";
}

interface PlotProps {
  title: string;
  note: string;
  series: Series[];
  format: (value: number) => string;
  ticks: [first: number, now: number, last: number];
  onSeek: (tick: number) => void;
}

function Plot({ title, note, series, format, ticks, onSeek }: PlotProps): JSX.Element {
  const [first, now, last] = ticks;
  const span = Math.max(last - first, 1);
  const [top, lines] = useMemo(() => {
    const most = Math.max(1, ...series.map(({ values }) => Math.max(0, ...values)));
    const drawn = series.map(({ values, colour, kind }, index) => (
      <polyline
        key={index}
        class={kind}
        stroke={colour}
        points={values
          .map((value, tick) => `${tick},${(98 - (96 * value) / most).toFixed(1)}`)
          .join(" ")}
      />
    ));
    return [most, <g>{drawn}</g>];
  }, [series]);
  const seek = (event: JSX.TargetedPointerEvent<HTMLElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    if (event.buttons) onSeek(first + Math.round(((event.clientX - box.left) / box.width) * span));
  };
  return (
    <figure class="card plot">
      <figcaption>
        <h2>{title}</h2>
        <span class="muted">{note}</span>
      </figcaption>
      <div class="area" onPointerDown={seek} onPointerMove={seek}>
        <svg viewBox={`0 0 ${span} 100`} preserveAspectRatio="none" role="img" aria-label={title}>
          {lines}
        </svg>
        <span class="top">{format(top)}</span>
        <div class="now" style={{ transform: `translateX(${(100 * (now - first)) / span}%)` }} />
      </div>
      <div class="axis muted">
        <span>{first}</span>
        <span>{t(`tick ${last}`, `第 ${last} 秒`)}</span>
      </div>
    </figure>
  );
}

interface Props {
  film: Film;
  /** The game that this one forks. */
  original?: Film;
  tick: number;
  marks: Marks;
  onSeek: (tick: number) => void;
}

export function Plots({ film, original, tick, marks, onSeek }: Props): JSX.Element {
  const { seat, snakes, settings } = film.start;
  const [scores, times] = useMemo((): Series[][] => {
    const scoresOf = (game: Film, each: number, kind: Series["kind"]): Series => ({
      values: game.frames.map((frame) => frame.snakes[each].score),
      colour: snakeColour(each, marks),
      kind,
    });
    const others = snakes.flatMap((_, each) =>
      each === seat ? [] : scoresOf(film, each, "other"),
    );
    const before = original ? [scoresOf(original, seat, "original")] : [];
    const values = film.frames.flatMap((frame) => frame.turn?.cpu_us ?? []);
    return [
      [...others, ...before, scoresOf(film, seat, "own")],
      [{ values, colour: snakeColour(seat, marks), kind: "own" }],
    ];
  }, [film, film.frames.length, original, original?.frames.length, marks.ownColours]);
  const last = Math.max(film.lastTick, original?.newestTick ?? 0);
  const shared = { ticks: [film.firstTick, tick, last] as PlotProps["ticks"], onSeek };
  return (
    <div class="plots">
      <Plot
        title={t("Score", "得分")}
        note={original ? t("dashed: the original game", "虚线：原来的对局") : ""}
        series={scores}
        format={String}
        {...shared}
      />
      <Plot
        title={
          film.start.is_web_bot
            ? t("Latency of each move", "每步的延迟")
            : t("CPU time of each move", "每步的 CPU 时间")
        }
        note={t(`limit ${settings.move_ms} ms`, `上限 ${settings.move_ms} ms`)}
        series={times}
        format={millisecondsText}
        {...shared}
      />
    </div>
  );
}
