// Runs a test or a benchmark that is written in TypeScript: node run.mjs test/http.test.ts
import { mkdtempSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { after } from "node:test";
import { setTimeout } from "node:timers";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const isTest = process.argv[2].endsWith(".test.ts");
if (isTest) process.env.SNAKEPIT_DEFAULT_SEED ??= "1"; // so that no test passes by luck

const folder = mkdtempSync("node_modules/.run-"); // from where it finds the packages
const outfile = resolve(folder, "bundle.mjs");
process.on("exit", () => rmSync(folder, { recursive: true }));
buildSync({
  entryPoints: [process.argv[2]],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  sourcemap: "inline",
});
process.setSourceMapsEnabled(true);
await import(pathToFileURL(outfile).href);

// A failed test leaves its server running, which would keep this process waiting.
if (isTest) after(() => void setTimeout(() => process.exit(1), 10_000).unref());
