// A Battlesnake server on loopback that records what it is sent, and the program run to its end.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { PROGRAM } from "./server";

export const circle = ({ turn }) => ({ move: ["up", "left", "down", "right"][turn % 4] });

type Answer = (request, response: ServerResponse) => unknown;

/** What `answer` gives is sent as JSON, unless it is undefined. */
export async function startWebBot(
  answer: Answer = circle,
  secrets?: { key: Buffer; cert: Buffer },
) {
  const bot = { url: "", answer, requests: [], mostAtOnce: 0, greeting: '{"color": "#123456"}' };
  let atOnce = 0;
  const handle = async (request, response) => {
    let text = "";
    for await (const piece of request) text += piece;
    const body = text && JSON.parse(text);
    bot.requests.push({ path: request.url, type: request.headers["content-type"], body });
    if (!request.url.includes("/move")) return response.end(text ? "" : bot.greeting);
    bot.mostAtOnce = Math.max(bot.mostAtOnce, ++atOnce);
    const given = await bot.answer(body, response);
    atOnce--;
    if (given !== undefined) response.end(JSON.stringify(given));
  };
  const server = secrets ? createSecureServer(secrets, handle) : createServer(handle);
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  bot.url = `http${secrets ? "s" : ""}://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return bot;
}

export function snakepit(words: string[], environment = {}) {
  return new Promise<{ status: number; out: string; err: string }>((resolve) =>
    execFile(PROGRAM, words, { env: { ...process.env, ...environment } }, (error, out, err) =>
      resolve({ status: Number(error?.code ?? 0), out, err }),
    ),
  );
}
