// A real `snakepit serve`, on a port and a folder of its own, and clients of its API.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { FilmReader } from "../../src/viewer/film";
import { Daemon } from "./daemon";
import { checkAnswer } from "./openapi";
import { lastingPort } from "./ports";

export const PROGRAM = resolve(process.env.SNAKEPIT_PROGRAM ?? "../build/snakepit");
export const PASSWORD = "correct horse";

export const example = (name: string) => readFileSync(`../examples/${name}`, "utf8");
export const answering = (move: number, first = "") =>
  `#include <stdio.h>\nint main(void) { ${first} printf("${move}"); }\n`;

/** It goes round a square with sides of this length. */
export const circling = (side: number) =>
  `#include <stdio.h>\n#include <time.h>\nint main(void) { printf("%ld", time(0) / ${side} % 4); }\n`;

/** It circles on the spot, so alone it never dies. */
export const sleeping = (milliseconds: number) => `#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) { usleep(${milliseconds}000); printf("%d", (int)(time(0) % 4)); }`;

export async function eventually<Value>(attempt: () => Promise<Value>) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(25)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`never held: ${attempt}`);
}

export class Client {
  token = "";

  constructor(
    readonly server: Server,
    readonly id = "",
  ) {}

  /** By node:http, since fetch will not send a Host or an Origin of our choosing. */
  async send(method: string, path: string, body?: object | string, headers = {}) {
    const authorization = this.token && { Authorization: `Bearer ${this.token}` };
    const sent = request(this.server.url + path, {
      method,
      agent: false,
      headers: { ...authorization, ...headers },
    });
    sent.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    const [response] = await once(sent, "response");
    sent.on("error", () => {}); // a refused body may not get through
    const pieces = [];
    for await (const piece of response) pieces.push(piece);
    const bytes = Buffer.concat(pieces);
    const text = bytes.toString();
    const isJson = response.headers["content-type"] === "application/json" && text;
    const json = isJson ? JSON.parse(text) : undefined;
    if (json && this.server.checksAnswers && !path.endsWith("openapi.json"))
      checkAnswer(method, path, response.statusCode, json);
    return { status: response.statusCode, headers: response.headers, bytes, text, json };
  }

  async ok(method: string, path: string, body?: object) {
    const answer = await this.send(method, path, body);
    assert.ok(answer.status < 300, `${method} ${path}: ${answer.status} ${answer.text}`);
    return answer.json;
  }

  get(path: string) {
    return this.ok("GET", path);
  }

  async logIn(password = PASSWORD) {
    this.token = (await this.ok("POST", "/api/login", { id: this.id, password })).token;
    return this;
  }

  upload(
    source: string | Buffer,
    name: string | Buffer = `${this.id}.c`,
    headers = {},
    fields = {},
  ) {
    const field = (key) => `--edge\r\nContent-Disposition: form-data; name="${key}"`;
    const plain = Object.entries(fields).map(([key, value]) => `${field(key)}\r\n\r\n${value}\r\n`);
    const parts = [
      ...plain,
      `${field("file")}; filename="`,
      name,
      '"\r\n\r\n',
      source,
      "\r\n--edge--\r\n",
    ];
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const type = { "Content-Type": "multipart/form-data; boundary=edge" };
    return this.send("POST", "/api/bots", body, { ...type, ...headers });
  }

  /** With further fields of the form, such as `try`. */
  uploadWith(fields: object, source: string, name?: string) {
    return this.upload(source, name, {}, fields);
  }

  async start(wishes = {}, path = "/api/matches"): Promise<number> {
    return (await this.ok("POST", path, wishes)).match;
  }

  finished(match: number) {
    return eventually(async () => {
      const found = await this.get(`/api/matches/${match}`);
      assert.notEqual(found.state, "failed", found.error);
      return found.state === "done" && found;
    });
  }

  async play(wishes = {}, path = "/api/matches") {
    return this.finished(await this.start(wishes, path));
  }

  /** A film's lines over a WebSocket, as they come. `whole` waits for it to close. */
  watch(match: number) {
    const socket = new WebSocket(`${this.server.url}/api/matches/${match}/film`, {
      headers: { Authorization: `Bearer ${this.token}` },
    });
    const firstMove = new Promise((resolve) =>
      socket.on("message", (lines) => String(lines).includes('"turn"') && resolve(0)),
    );
    const seen = {
      text: "",
      firstMove,
      whole: once(socket, "close").then((): string => seen.text),
    };
    socket.on("message", (lines) => (seen.text += lines));
    return seen;
  }

  async film(match: number, query = "") {
    const reader = new FilmReader();
    reader.read((await this.send("GET", `/api/matches/${match}/film${query}`)).text);
    assert.ok(reader.film);
    return reader.film;
  }
}

export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "snakepit-web-"));
  readonly data = join(this.folder, "data");
  readonly visitor = new Client(this);
  url = "";
  teacherLink: string | null = null;
  /** A command that ends by running the words after it. */
  wrapper: string[] = [];
  /** A benchmark has no time for it. */
  readonly checksAnswers = process.argv[2].endsWith(".test.ts");
  program = PROGRAM;
  process!: Daemon;
  private students = 0;

  /** A restart keeps the port. */
  async start(...flags: string[]) {
    const host = this.url ? new URL(this.url).host : `127.0.0.1:${await lastingPort()}`;
    const listen = ["--listen", host];
    const words = ["serve", "--json", "--data", this.data, ...flags];
    if (!flags.includes("--listen")) words.push(...listen);
    this.process = new Daemon([...this.wrapper, this.program, ...words]);
    for await (const line of createInterface(this.process.child.stdout)) {
      ({ url: this.url, teacher_link: this.teacherLink } = JSON.parse(line));
      this.url = this.url.replace("localhost", "127.0.0.1");
      return this;
    }
    await this.process.ended;
    throw new Error(`the server did not start: ${this.process.log}`);
  }

  stop(signal: NodeJS.Signals = "SIGTERM") {
    return this.process.stop(signal);
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** A new student, logged in, who has uploaded `source` if there is one. */
  async student(source?: string) {
    const client = new Client(this, String(2021150000 + ++this.students));
    await client.ok("POST", "/api/accounts", { id: client.id, password: PASSWORD });
    await client.logIn();
    if (source) assert.equal((await client.upload(source)).status, 201);
    return client;
  }

  async teacher() {
    const code = this.teacherLink?.split("=")[1];
    await this.visitor.ok("POST", "/api/accounts", { id: "teacher", password: PASSWORD, code });
    return new Client(this, "teacher").logIn();
  }
}
