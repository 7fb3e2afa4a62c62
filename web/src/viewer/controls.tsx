import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Film } from "./film";
import { useGameKeys } from "./keys";
import { SPEEDS } from "./playback";
import type { Playback } from "./playback";

const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M11 2.5L5.5 8l5.5 5.5l-1.5 1.5l-7-7l7-7z",
  play: "M4 2l10 6l-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  forward: "M5 2.5L10.5 8L5 13.5L6.5 15l7-7l-7-7z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
  death: "M3.5 2L8 6.5L12.5 2L14 3.5L9.5 8l4.5 4.5l-1.5 1.5L8 9.5L3.5 14L2 12.5L6.5 8L2 3.5z",
};

interface ButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  keys: string;
  onClick: () => void;
}

function IconButton({ icon, label, keys, onClick }: ButtonProps): JSX.Element {
  return (
    <button class="icon" aria-label={label} title={`${label} (${keys})`} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

// Someone who was steering is still pressing keys when the snake dies.
const DEAF_MILLISECONDS = 1000;

interface Props {
  film: Film;
  playback: Playback;
  wasSteered: boolean;
}

export function Controls({ film, playback, wasSteered }: Props): JSX.Element {
  const [hearsFrom] = useState(() => performance.now() + (wasSteered ? DEAF_MILLISECONDS : 0));
  const { tick, isPlaying, isAtEnd, speed, seek, toggle, setSpeed } = playback;
  const { lastTick } = film;
  // The moment before, when the fatal move is still on the board.
  const nextDeath = (): void => {
    const death = film.deaths.find((each) => each.tick - 1 > tick) ?? film.deaths.at(0);
    if (death) seek(death.tick - 1);
  };
  const changeSpeed = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  useGameKeys((event) => {
    const stride = event.shiftKey ? 10 : 1;
    const actions: Record<string, (() => void) | undefined> = {
      // At the end, Space was meant to pause and came too late.
      " ": () => isAtEnd || event.repeat || toggle(),
      ArrowLeft: () => seek(tick - stride),
      ArrowRight: () => seek(tick + stride),
      Home: () => seek(film.firstTick),
      End: () => seek(lastTick),
      d: nextDeath,
      "+": () => changeSpeed(1),
      "=": () => changeSpeed(1),
      "-": () => changeSpeed(-1),
    };
    if (performance.now() >= hearsFrom) actions[event.key]?.();
    return event.key in actions;
  });
  const share = (at: number): string =>
    `${(100 * (at - film.firstTick)) / Math.max(lastTick - film.firstTick, 1)}%`;
  return (
    <div class="controls">
      <div class="buttons">
        <IconButton
          icon="start"
          label={t("To the start", "回到开头")}
          keys="Home"
          onClick={() => seek(0)}
        />
        <IconButton
          icon="back"
          label={t("Step back", "后退一步")}
          keys="←"
          onClick={() => seek(tick - 1)}
        />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t("Pause", "暂停") : t("Play", "播放")}
          keys={t("Space", "空格")}
          onClick={toggle}
        />
        <IconButton
          icon="forward"
          label={t("Step forward", "前进一步")}
          keys="→"
          onClick={() => seek(tick + 1)}
        />
        <IconButton
          icon="end"
          label={t("To the end", "跳到结尾")}
          keys="End"
          onClick={() => seek(lastTick)}
        />
        <IconButton
          icon="death"
          label={t("Next death", "下一次死亡")}
          keys="D"
          onClick={nextDeath}
        />
      </div>
      <div class="scrubber">
        <div class="death-marks" aria-hidden>
          {film.deaths.map((death) => (
            <i
              key={death.seat}
              class={death.seat === film.start.seat ? "own" : ""}
              style={{ left: share(death.tick) }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={t("Tick", "时刻")}
          min={film.firstTick}
          max={lastTick}
          value={tick}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="tick" data-tick={tick}>
        {tick} / {lastTick}
      </span>
      <select
        aria-label={t("Speed", "速度")}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {t(`${each} a second`, `每秒 ${each} 步`)}
          </option>
        ))}
      </select>
    </div>
  );
}
