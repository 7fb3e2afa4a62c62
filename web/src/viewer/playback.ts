import { useEffect, useRef, useState } from "preact/hooks";
import { useRemembered } from "../shared/storage";
import type { Film } from "./film";

/** Ticks a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 60];

export interface Playback {
  tick: number;
  isPlaying: boolean;
  isAtEnd: boolean;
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

/** This page at a tick. With a seat, it follows that snake whoever opens it. */
export function linkTo(tick: number | undefined, seat: number | undefined): string {
  const link = new URL(location.href);
  link.hash = tick === undefined ? "" : `tick=${tick}`;
  if (seat !== undefined && tick !== undefined) {
    link.searchParams.delete("follow");
    link.searchParams.set("seat", String(seat));
  }
  return link.href;
}

/** Keeps the address a link to the paused tick, and follows a link that is pasted over it. */
function useTickLink(
  tick: number | undefined,
  seat: number | undefined,
  seek: (tick: number) => void,
): void {
  useEffect(() => {
    const page = location.pathname + location.search;
    // Browsers refuse many changes in a short time, as scrubbing would make.
    const timer = setTimeout(() => {
      if (page !== location.pathname + location.search) return;
      history.replaceState(null, "", linkTo(tick, seat));
    }, 200);
    return () => clearTimeout(timer);
  }, [tick]);
  useEffect(() => {
    const follow = (): void => {
      const linked = linkedTick();
      if (linked !== undefined) seek(linked);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
}

/** Plays from `firstTick`, or stands at a linked tick. With `isLive` it shows the newest frame. */
export function usePlayback(
  film: Film,
  firstTick: number,
  isLive: boolean,
  linkedSeat: number | undefined,
): Playback {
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
  useTickLink(isPlaying || isAtEnd || isLive ? undefined : state.tick, linkedSeat, seek);
  return {
    tick,
    isPlaying,
    isAtEnd,
    speed,
    seek: (wanted) => seek(film.at(wanted).tick),
    toggle: () => setState({ tick: isAtEnd ? film.firstTick : tick, isPlaying: !isPlaying }),
    setSpeed,
  };
}
