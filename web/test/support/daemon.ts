// A process that runs until it is stopped, with what it has written to standard error.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import type { ChildProcessByStdio } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Readable } from "node:stream";

const living = new Set<Daemon>();
process.on("exit", () => living.forEach(({ child }) => child.kill("SIGKILL")));

export class Daemon {
  readonly child: ChildProcessByStdio<null, Readable, Readable>;
  /** Its status, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
  log = "";

  constructor(command: string[], environment: Record<string, string> = {}) {
    this.child = spawn(command[0], command.slice(1), {
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...process.env, ...environment },
    });
    living.add(this);
    this.child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));
    this.ended = new Promise((resolve) => this.child.on("close", resolve));
    void this.ended.then(() => living.delete(this));
  }

  get isAlive() {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM") {
    assert.ok(this.isAlive, `it has died: ${this.log}`);
    this.child.kill(signal);
    const status = await this.ended;
    if (signal === "SIGTERM") assert.equal(status, 0, this.log);
  }

  /** The most that it has held, in MB. */
  get peakMemory() {
    return (
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))?.[1]) /
      1024
    );
  }

  /** Without its children's. */
  get cpuSeconds() {
    const fields = readFileSync(`/proc/${this.child.pid}/stat`, "utf8").split(") ")[1].split(" ");
    return (Number(fields[11]) + Number(fields[12])) / 100;
  }
}
