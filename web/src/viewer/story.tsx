// The sentences beside the board: why a snake died, and who won.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Death, Film } from "./film";
import { obituary } from "./words";

/** Those to mark at `tick`: what has just happened and, when paused, what is about to. */
export function deathsAround(film: Film, tick: number, isPlaying: boolean): Death[] {
  const [from, to] = isPlaying ? [tick - 3, tick] : [tick, tick + 1];
  return film.deaths.filter((death) => death.tick >= from && death.tick <= to);
}

function verdict(film: Film, ranks: number[], isYours: boolean): string {
  const { snakes, seat } = film.start;
  if (film.frames.length === 1)
    return t("No result: no tick was played.", "没有结果：一步也没有走。");
  if (!film.end?.is_decided) {
    return t(
      `No result: the game was stopped after tick ${film.newestTick}.`,
      `没有结果：对局在第 ${film.newestTick} 秒后被停止。`,
    );
  }
  const winners = film.end.winners.map((each) => snakes[each].name);
  if (winners.length === 0) return t("Nobody wins.", "无人获胜。");
  const last = film.at(film.newestTick);
  const best = last.snakes[ranks.indexOf(1)].score;
  const points = (english: string, chinese: string): string =>
    last.ranks ? "" : t(english, chinese);
  if (isYours && ranks[seat] === 1 && winners.length === 1) {
    const how = points(`, with ${best} points`, `，得 ${best} 分`);
    return t(`You win${how}.`, `你赢了${how}。`);
  }
  const how = points(`, with ${best} points`, `以 ${best} 分`);
  const result =
    winners.length === 1
      ? t(`${winners[0]} wins${how}.`, `${winners[0]} ${how}获胜。`)
      : t(
          `${winners.length} snakes share first place${how}.`,
          `${winners.length} 条蛇${how}并列第一。`,
        );
  const place = t(
    ` You place ${ranks[seat]} of ${ranks.length}.`,
    `你在 ${ranks.length} 条蛇中排第 ${ranks[seat]}。`,
  );
  return isYours ? result + place : result;
}

interface Props {
  film: Film;
  tick: number;
  isPlaying: boolean;
  isYours: boolean;
  onSeek: (tick: number) => void;
}

export function Story({ film, tick, isPlaying, isYours, onSeek }: Props): JSX.Element {
  const own = film.deathOf(film.start.seat);
  const reach = isPlaying ? tick : tick + 1;
  const others = film.deaths.filter((death) => death !== own && death.tick <= reach);
  const latest = others.filter(
    (death) => death.tick === others.at(-1)?.tick && death.tick > tick - 30,
  );
  return (
    <div class="story" aria-live="polite">
      {own && own.tick <= reach && (
        <p class="notice bad">
          <span>{obituary(film, own, isYours)}</span>{" "}
          {(isPlaying || tick !== own.tick - 1) && (
            <button class="link" onClick={() => onSeek(own.tick - 1)}>
              {t("Show me", "去看看")}
            </button>
          )}
        </p>
      )}
      {film.end && tick === film.newestTick && (
        <p class="notice verdict">{verdict(film, film.end.ranks, isYours)}</p>
      )}
      {latest.map((death) => (
        <p key={death.seat} class="muted">
          {obituary(film, death, false)}
        </p>
      ))}
    </div>
  );
}
