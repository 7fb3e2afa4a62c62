// Small disks that only the server sees, to be filled for real.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Server } from "./server";

const UNSHARE = ["unshare", "--mount", ...(process.getuid() === 0 ? [] : ["-c", "--keep-caps"])];
export const onSmallDisk = (folder: string) => [
  ...UNSHARE,
  ...["sh", "-c", 'mount -t tmpfs -o size=24m,mode=700 small "$0" && exec "$@"', folder],
];
const cannotMount = spawnSync("env", [...onSmallDisk("/mnt"), "true"]).status !== 0;

export const NEEDS_A_DISK = { skip: cannotMount && "this host lets us mount no disk of our own" };

export const asSeenBy = (server: Server, path: string) =>
  `/proc/${server.process.child.pid}/root${path}`;

export const fill = (file: string) =>
  assert.throws(() => writeFileSync(file, Buffer.alloc(25 * 2 ** 20)), /ENOSPC/);
