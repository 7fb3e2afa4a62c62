// Ports for servers that restart. The kernel hands out those from 32768 up to any client, which
// could take one in between.
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

export async function lastingPort(): Promise<number> {
  const port = randomInt(10_000, 32_768);
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch {
    return lastingPort();
  }
  await once(probe.close(), "close");
  return port;
}
