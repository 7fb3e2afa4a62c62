import { useEffect, useRef, useState } from "preact/hooks";
import { useRemembered } from "../shared/storage";
import type { Film } from "./film";

/** Ticks a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 60];

export interface Playback {
  tick: number;
  isPlaying: boolean;
  speed: number;
  /** Also pauses. */
  seek: (tick: number) => void;
  toggle: () => void;
  setSpeed: (speed: number) => void;
}

export function linkedTick(): number | undefined {
  const found = /[#?&]tick=(\d+)/.exec(location.hash + location.search);
  return found ? Number(found[1]) : undefined;
}

/** Keeps the address a link to the paused tick, and follows a link that is pasted over it. */
function useTickLink(tick: number | undefined, seek: (tick: number) => void): void {
  useEffect(() => {
    const page = location.pathname + location.search;
    // Browsers refuse many changes in a short time, as scrubbing would make.
    const timer = setTimeout(() => {
      if (page !== location.pathname + location.search) return;
      history.replaceState(null, "", page + (tick === undefined ? "" : `#tick=${tick}`));
    }, 200);
    return () => clearTimeout(timer);
  }, [tick]);
  useEffect(() => {
    const follow = (): void => {
      const linked = linkedTick();
      if (linked !== undefined) seek(linked);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
}

/** Plays from `firstTick`, or stands at a linked tick. With `isLive` it shows the newest frame. */
export function usePlayback(film: Film, firstTick: number, isLive: boolean): Playback {
  const [speed, setSpeed] = useRemembered("speed", 10);
  const [state, setState] = useState(() => ({
    tick: linkedTick() ?? firstTick,
    isPlaying: linkedTick() === undefined,
  }));
  const wasLive = useRef(isLive);
  if (isLive || wasLive.current) Object.assign(state, { tick: film.newestTick, isPlaying: false });
  wasLive.current = isLive;
  const tick = film.at(state.tick).tick;
  const isAtEnd = film.end !== undefined && tick === film.newestTick;
  const isPlaying = state.isPlaying && !isAtEnd;

  useEffect(() => {
    if (!isPlaying) return undefined;
    let before: number | undefined;
    let owed = 0.5;
    let request = requestAnimationFrame(function advance(now) {
      // A tab that was hidden goes on where it was.
      owed += (Math.min(now - (before ?? now), 100) * speed) / 1000;
      before = now;
      const steps = Math.floor(owed);
      owed -= steps;
      if (steps > 0) {
        setState((old) =>
          old.isPlaying && old.tick < film.newestTick
            ? { ...old, tick: Math.min(old.tick + steps, film.newestTick) }
            : old,
        );
      }
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [film, isPlaying, speed]);

  const seek = (wanted: number): void =>
    setState({ tick: Math.max(wanted, film.firstTick), isPlaying: false });
  useTickLink(isPlaying || isAtEnd || isLive ? undefined : state.tick, seek);
  return {
    tick,
    isPlaying,
    speed,
    seek: (wanted) => seek(film.at(wanted).tick),
    toggle: () => setState({ tick: isAtEnd ? film.firstTick : tick, isPlaying: !isPlaying }),
    setSpeed,
  };
}
