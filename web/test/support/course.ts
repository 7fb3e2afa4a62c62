// A small course on a real server, and what its teacher does.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, circling, eventually } from "./server";
import type { Client } from "./server";

export const now = () => Math.floor(Date.now() / 1000);
export const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/** Gives a second that has just ended: all before this came by then, and all after it later. */
export async function endOfSecond() {
  const second = now();
  while (now() === second) await sleep(1000 - (Date.now() % 1000));
  await sleep(20); // the kernel's time() lags by up to a tick
  return second;
}

/** It takes the compiler a few tenths of a second for each `effort`, and no two are alike. */
export const slowToCompile = (mark: string | number, effort = 1) =>
  `// ${mark}\n#define TEN(x) x x x x x x x x x x\n` +
  '_Static_assert(TEN(TEN(TEN(TEN(TEN(1 + 1 + 1 +))))) 1, "");\n'.repeat(effort) +
  circling(2);

export async function course(sources: string[], ladder = false, server = new Server()) {
  await server.start();
  const teacher = await server.teacher();
  await teacher.ok("PUT", "/api/course", { ladder, settings: { ticks: 12 } });
  const students: Client[] = [];
  for (const source of sources) students.push(await server.student(source));
  return { server, teacher, students };
}

export const settled = (client: Client, path: string) =>
  eventually(async () => {
    const found = await client.get(path);
    return found.state !== "running" && found;
  });

export async function hold(teacher: Client, wishes: object = { games: 2 }) {
  const { tournament } = await teacher.ok("POST", "/api/tournaments", wishes);
  return settled(teacher, `/api/tournaments/${tournament}`);
}

/** Waits until the server has the upload, but not for its answer, which a kill may cut off. */
export async function handIn(student: Client, source: string, fields = {}) {
  const versions = async () => (await student.get(`/api/bots/${student.id}`)).versions.length;
  const before = await versions();
  const answer = student.uploadWith(fields, source).catch(() => undefined);
  await eventually(async () => (await versions()) > before);
  return { answer };
}

export function zipOf(files: Record<string, string>) {
  const script = `import io, json, sys, zipfile
packed = io.BytesIO()
with zipfile.ZipFile(packed, "w") as archive:
    for name, text in json.load(sys.stdin.buffer).items(): archive.writestr(name, text)
sys.stdout.buffer.write(packed.getvalue())`;
  return execFileSync("python3", ["-c", script], { input: JSON.stringify(files) });
}
