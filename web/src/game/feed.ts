// A film as it arrives: over a WebSocket, or by asking again where a proxy lets none through.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ApiError, request } from "../shared/api";
import { FilmReader } from "../viewer/film";
import type { Film, Move } from "../viewer/film";

const RETRY_MILLISECONDS = 1000;

export class Feed extends FilmReader {
  isInterrupted = false;
  private socket?: WebSocket;
  private isClosed = false;

  constructor(private readonly path: string) {
    super();
  }

  open(onChange: () => void): void {
    if (this.isClosed) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.socket = socket;
    socket.onmessage = (event: MessageEvent<string>) => {
      this.isInterrupted = false;
      this.read(event.data);
      onChange();
    };
    socket.onclose = () => void this.recover(onChange);
  }

  /** Returns whether it went out. */
  steer(tick: number, move: Move): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify({ tick, move }));
    return true;
  }

  close(): void {
    this.isClosed = true;
    const { socket } = this;
    // Closing one that is still connecting would put a warning in the student's console.
    if (socket?.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket?.close();
  }

  private async recover(onChange: () => void): Promise<void> {
    if (this.isClosed || this.isComplete) return;
    try {
      this.read(await (await request("GET", this.path)).text());
    } catch (error) {
      const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
      if (isRefusal) this.failure = error.message;
    }
    this.isInterrupted = !this.isComplete;
    if (this.isInterrupted) setTimeout(() => this.open(onChange), RETRY_MILLISECONDS);
    onChange();
  }
}

export function useFeed(path: string | null): Feed | undefined {
  const feed = useMemo(() => (path === null ? undefined : new Feed(path)), [path]);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    // The first lines are drawn at once. Later ones come faster than a screen can show them.
    let drawn: Film | undefined;
    let request = 0;
    const draw = (): void => setChanges((count) => count + 1);
    feed?.open(() => {
      cancelAnimationFrame(request);
      if (drawn === feed.film) request = requestAnimationFrame(draw);
      else draw();
      drawn = feed.film;
    });
    return () => feed?.close();
  }, [feed]);
  return feed;
}
