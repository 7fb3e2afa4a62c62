// A real nats-server on a port and a folder of its own, and workers that share nothing.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Daemon } from "./daemon";
import { lastingPort } from "./ports";
import { PROGRAM, eventually } from "./server";

async function saying(daemon: Daemon, words: RegExp) {
  return eventually(async () => {
    if (!daemon.isAlive) throw new Error(`it did not start: ${daemon.log}`);
    return words.exec(daemon.log);
  });
}

export class Cluster {
  readonly folder = mkdtempSync(join(tmpdir(), "snakepit-cluster-"));
  broker!: Daemon;
  port = "";
  private workers: Daemon[] = [];

  get url() {
    return `nats://127.0.0.1:${this.port}`;
  }

  /** `settings` are lines of its configuration. A restart keeps the port. */
  async startBroker(settings = "") {
    this.port ||= String(await lastingPort());
    const file = join(this.folder, "nats.conf");
    writeFileSync(file, `jetstream { store_dir: "${this.folder}/broker" }\n${settings}`);
    this.broker = new Daemon(["nats-server", "-c", file, "-a", "127.0.0.1", "-p", this.port], {
      PATH: `${process.env.PATH}:/usr/sbin`,
    });
    await saying(this.broker, /is ready/);
    return this;
  }

  /** Each has an empty cache, unless `environment` names one. */
  launchWorker(flags = ["--queue", this.url], environment = {}) {
    const cache = join(this.folder, `cache-${this.workers.length}`);
    mkdirSync(cache);
    const jobs = flags.includes("--jobs") ? [] : ["--jobs", "1"];
    const worker = new Daemon([PROGRAM, "worker", ...jobs, ...flags], {
      SNAKEPIT_CACHE: cache,
      ...environment,
    });
    this.workers.push(worker);
    return worker;
  }

  async worker(flags?: string[], environment = {}) {
    const worker = this.launchWorker(flags, environment);
    await saying(worker, /takes games/);
    return worker;
  }

  async stopBroker(signal: NodeJS.Signals = "SIGINT") {
    await this.broker.stop(signal);
  }

  async remove() {
    await Promise.all(this.workers.filter((each) => each.isAlive).map((each) => each.stop()));
    await this.stopBroker();
    rmSync(this.folder, { recursive: true });
  }
}
