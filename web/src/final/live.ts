// Follows the server's show over a WebSocket, and sends it the teacher's commands.
import { ApiError, api } from "../shared/api";
import { messageOf } from "../shared/requests";
import { scoped } from "../shared/scope";
import { FilmReader } from "../viewer/film";
import type { Command, Show } from "./model";
import { Source } from "./source";

const RETRY_MILLISECONDS = 1000;
const CONFLICT = 409;

type News =
  | { type: "show"; show: Show }
  | { type: "film"; film: string; more: boolean }
  | { type: "frame"; frame: string; tick: number; ms: number; slow: boolean };

export class LiveSource extends Source {
  private socket?: WebSocket;
  private readonly reader = new FilmReader();
  private retry?: number;
  private isClosed = false;
  /** A command's answer may overtake the socket, and the next command must name its scene. */
  private newest?: Show;
  private commands = Promise.resolve();

  constructor(private readonly path: string) {
    super();
    this.open();
    document.addEventListener("visibilitychange", this.wake);
  }

  command(action: Command): void {
    this.commands = this.commands.then(() => this.send(action));
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
    document.removeEventListener("visibilitychange", this.wake);
  }

  /** A phone that has slept may hold a socket that is dead, and will never say so. */
  private readonly wake = (): void => void (document.hidden || this.open());

  private hangUp(): void {
    clearTimeout(this.retry);
    const { socket } = this;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private open(): void {
    this.hangUp();
    if (this.isClosed) return;
    this.socket = new WebSocket(
      location.origin.replace(/^http/, "ws") + scoped(`${this.path}/live`),
    );
    let isFirst = true;
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      if (isFirst) this.newest = this.failure = this.refusal = undefined;
      isFirst = this.isInterrupted = false;
      for (const line of data.split("\n").filter(Boolean)) this.take(JSON.parse(line) as News);
    };
    this.socket.onclose = () => void this.recover();
  }

  private take(news: News): void {
    if (news.type === "frame") {
      if (!this.reel || news.tick !== this.reel.tick + 1) return;
      this.reader.read(news.frame);
      this.reel.tick = news.tick;
      this.reel.ms[news.tick] = news.ms;
      this.reel.slow[news.tick] = news.slow;
      return;
    }
    if (news.type === "show") this.present(news.show);
    if (news.type === "film") {
      this.reader.read(news.film);
      if (news.more) return;
      const { film } = this.reader;
      this.reel = film && { ms: [], slow: [], ...this.reel, film, tick: film.newestTick };
    }
    this.onChange();
  }

  private present(show: Show): void {
    if (show.scene.index !== this.show?.scene.index) this.reel = this.refusal = undefined;
    this.show = show;
    this.note(show);
  }

  private note(show: Show): void {
    if (!this.newest || show.revision >= this.newest.revision) this.newest = show;
  }

  /** Only a plain request tells a refusal from a server that is away. */
  private async recover(): Promise<void> {
    const { socket } = this;
    const answer = await api<Show>("GET", this.path).catch((error: ApiError) => error);
    if (socket !== this.socket || this.isClosed) return;
    this.isInterrupted = true;
    if (!(answer instanceof ApiError)) this.present(answer);
    if (answer instanceof ApiError && [400, 401, 403, 404].includes(answer.status)) {
      this.failure = answer.message;
    } else {
      // A whole hall should not come back in the same instant.
      this.retry = window.setTimeout(() => this.open(), RETRY_MILLISECONDS * (0.5 + Math.random()));
    }
    this.onChange();
  }

  private async send(action: Command): Promise<void> {
    const scene = this.newest?.scene.index;
    try {
      this.note(await api<Show>("POST", `${this.path}/control`, { action, scene }));
      this.refusal = undefined;
    } catch (error) {
      // Another screen has moved the show on, and this one is about to follow.
      const isOvertaken = error instanceof ApiError && error.status === CONFLICT;
      this.refusal = isOvertaken ? undefined : messageOf(error);
    }
    this.onChange();
  }
}
