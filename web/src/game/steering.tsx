// A person's moves. The page sets the pace, and the server waits for each.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shared/language";
import { useRemembered } from "../shared/storage";
import { SHIELD_MOVE, movesOf } from "../viewer/film";
import type { Film, Move } from "../viewer/film";
import { useGameKeys } from "../viewer/keys";
import { MOVE_SIGNS, moveName } from "../viewer/words";
import type { Feed } from "./feed";

const PACES = [2, 4, 6, 10];
const MOST_QUEUED = 3;
const SWIPE_PIXELS = 24;

// By position on the keyboard, which also works under a Chinese input method.
const KEY_MOVES: Record<string, Move | undefined> = {
  ArrowLeft: 0,
  ArrowUp: 1,
  ArrowRight: 2,
  ArrowDown: 3,
  KeyA: 0,
  KeyW: 1,
  KeyD: 2,
  KeyS: 3,
  Space: SHIELD_MOVE,
};

function useSwipes(onSwipe: (move: Move) => void): void {
  useEffect(() => {
    let from: PointerEvent | undefined;
    const follow = (event: PointerEvent): void => {
      if (event.type === "pointerdown") {
        from =
          event.target instanceof Element && event.target.closest(".board") ? event : undefined;
      }
      if (!from || !event.buttons) return;
      const [right, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
      if (Math.hypot(right, down) < SWIPE_PIXELS) return;
      onSwipe(Math.abs(right) > Math.abs(down) ? (right < 0 ? 0 : 2) : down < 0 ? 1 : 3);
      from = event;
    };
    const stop = new AbortController();
    addEventListener("pointerdown", follow, { signal: stop.signal });
    addEventListener("pointermove", follow, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

export function Steering({ feed, film }: { feed: Feed; film: Film }): JSX.Element {
  const [pace, setPace] = useRemembered("pace", 4);
  const [wantsToRun, setWantsToRun] = useState(false);
  const queued = useRef<Move[]>([]);
  const sentAt = useRef(0);
  const tick = film.newestTick;
  // A film begins anew after a lost connection, and the snake must not run on unwatched.
  const [resumedFilm, setResumedFilm] = useState(film);
  const isRunning = wantsToRun && film === resumedFilm && !feed.isInterrupted;
  const setRunning = (wanted: boolean): void => {
    setWantsToRun(wanted);
    setResumedFilm(feed.film ?? film);
  };

  const want = (move: Move): void => {
    if (!movesOf(film.start).includes(move)) return;
    const moves = queued.current;
    if (moves.length < MOST_QUEUED && moves.at(-1) !== move) moves.push(move);
    setRunning(true);
  };
  useSwipes(want);
  useGameKeys((event) => {
    const move = KEY_MOVES[event.code];
    if (move !== undefined && !event.repeat) want(move);
    if (event.code === "KeyP") setRunning(!isRunning);
    return move !== undefined;
  });
  useEffect(() => {
    const pause = (): void => setRunning(false);
    addEventListener("blur", pause);
    return () => removeEventListener("blur", pause);
  }, []);
  useEffect(() => {
    if (!isRunning) return undefined;
    const send = (): void => {
      const straight = film.at(tick).snakes[film.start.seat].heading as Move;
      sentAt.current = performance.now();
      if (!feed.steer(tick, queued.current.shift() ?? straight)) setRunning(false);
    };
    const timer = setTimeout(send, sentAt.current + 1000 / pace - performance.now());
    return () => clearTimeout(timer);
  }, [film, tick, isRunning, pace]);

  // A button that kept the focus would take Space from the shield.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
  return (
    <div class="steering">
      <div class="pad" role="group" aria-label={t("Steer", "操控")} onMouseDown={keepFocus}>
        {movesOf(film.start).map((move) => (
          <button key={move} aria-label={moveName(move)} onClick={() => want(move)}>
            {MOVE_SIGNS[move]}
          </button>
        ))}
      </div>
      <div>
        <p>
          {film !== resumedFilm && (
            <strong role="status">
              {t(
                "The connection to the server was lost, and is back. ",
                "与服务器的连接曾中断，现已恢复。",
              )}
            </strong>
          )}
          <strong>{!isRunning && t("Make a move to go. ", "走一步即开始。")}</strong>
          <span class="keys">
            {t("Arrows, WASD or a swipe to turn; ", "方向键、WASD 或滑动来转向；")}
            {film.start.has_shield && t("Space for the shield; ", "空格开护盾；")}
            {t("P to pause.", "P 暂停。")}
          </span>
        </p>
        <div class="row">
          <span class="tick" data-tick={tick}>
            {film.lastTick > tick ? `${tick} / ${film.lastTick}` : tick}
          </span>
          <button onMouseDown={keepFocus} onClick={() => setRunning(!isRunning)}>
            {isRunning ? t("Pause", "暂停") : t("Go", "继续")}
          </button>
          <select
            aria-label={t("Speed", "速度")}
            value={pace}
            onChange={({ currentTarget: field }) => {
              setPace(Number(field.value));
              field.blur();
            }}
          >
            {PACES.map((each) => (
              <option key={each} value={each}>
                {t(`${each} a second`, `每秒 ${each} 步`)}
              </option>
            ))}
          </select>
        </div>
      </div>
    </div>
  );
}
