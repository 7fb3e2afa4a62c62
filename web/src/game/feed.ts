// A film as it arrives: over a WebSocket, or by asking again where a proxy lets none through.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ApiError, request } from "../shared/api";
import { FilmReader } from "../viewer/film";
import type { Move } from "../viewer/film";
import { scoped } from "../shared/scope";

const RETRY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 300;

export class Feed extends FilmReader {
  isInterrupted = false;
  onChange = (): void => {};
  private socket?: WebSocket;
  private isClosed = false;

  constructor(readonly path: string) {
    super();
    this.open();
  }

  private open(): void {
    if (this.isClosed) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + scoped(this.path));
    this.socket = socket;
    socket.onmessage = (event: MessageEvent<string>) => {
      this.isInterrupted = false;
      this.read(event.data);
      this.onChange();
    };
    socket.onclose = () => void this.recover();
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

  private async recover(): Promise<void> {
    if (this.isClosed || this.isComplete) return;
    try {
      this.read(await (await request("GET", this.path)).text());
    } catch (error) {
      const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
      if (isRefusal) this.failure = error.message;
    }
    this.isInterrupted = !this.isComplete;
    if (this.isInterrupted) setTimeout(() => this.open(), RETRY_MILLISECONDS);
    this.onChange();
  }
}

let early: Feed | undefined;

/** Starts a feed for the page that is about to open, and waits a moment for its first lines. */
export function openEarly(path: string): Promise<void> {
  early?.close();
  const feed = (early = new Feed(path));
  return new Promise((resolve) => {
    feed.onChange = resolve;
    setTimeout(resolve, PATIENCE_MILLISECONDS);
  });
}

function feedFor(path: string): Feed {
  if (early?.path !== path) return new Feed(path);
  const feed = early;
  early = undefined;
  return feed;
}

export function useFeed(path: string | null): Feed | undefined {
  const feed = useMemo(() => (path === null ? undefined : feedFor(path)), [path]);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    if (!feed) return undefined;
    // Lines come faster than a screen can show them.
    let request = 0;
    feed.onChange = () => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => setChanges((count) => count + 1));
    };
    return () => feed.close();
  }, [feed]);
  return feed;
}
