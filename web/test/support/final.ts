// Setting up, driving and following a final through the API.
import assert from "node:assert/strict";
import WebSocket from "ws";
import { FilmReader } from "../../src/viewer/film";
import { eventually } from "./server";
import type { Client } from "./server";

export const listed = async (client: Client, id: number) =>
  (await client.get("/api/finals")).finals.find((each) => each.id === id);

export async function computed(teacher: Client, id: number) {
  await eventually(async () => {
    const { state, error } = (await listed(teacher, id)).computing;
    assert.notEqual(state, "failed", error);
    return state === "done";
  });
  return id;
}

/** Gives its number once its games are computed. */
export const prepare = async (teacher: Client, wishes: object) =>
  computed(teacher, (await teacher.ok("POST", "/api/finals", wishes)).id);

export const cue = (teacher: Client, id: number, action: string) =>
  teacher.ok("POST", `/api/finals/${id}/control`, { action });

/** Each scene from the present one to the podium, with the games skipped. */
export async function showAll(teacher: Client, id: number) {
  const shows = [await teacher.get(`/api/finals/${id}`)];
  while (shows.at(-1).scene.kind !== "podium") {
    if (shows.at(-1).game) await cue(teacher, id, "skip");
    shows.push(await cue(teacher, id, "next"));
  }
  return shows;
}

export class Phone extends FilmReader {
  readonly socket: WebSocket;
  readonly messages = [];
  show;

  constructor(client: Client, id: number) {
    super();
    this.socket = new WebSocket(`${client.server.url}/api/finals/${id}/live`, {
      headers: { Authorization: `Bearer ${client.token}` },
    });
    this.socket.on("error", () => {}); // a test may kill the server
    this.socket.on("message", (text) => {
      const message = JSON.parse(String(text));
      this.messages.push(message);
      if (message.type === "show") this.show = message.show;
      else this.read(message.film ?? message.frame);
    });
  }

  until(holds: () => unknown) {
    return eventually(async () => holds());
  }
}
