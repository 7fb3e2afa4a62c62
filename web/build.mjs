// Bundles the pages into the folder given, from which the program embeds them.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { describeApi } from "./openapi.mjs";

const folder = process.argv[2];
const packages = new Set();

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};
/** @type {string[]} */
const published = [];

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
function build(entry, options = {}) {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome90", "firefox90", "safari15"],
    metafile: true,
    write: false,
    outdir: ".",
    ...options,
  });
  for (const input of Object.keys(built.metafile.inputs)) {
    const found = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input);
    if (found) packages.add(found[0]);
  }
  return built;
}

/** @param {string} entry @param {"esm" | "iife"} format @returns {string} */
const bundle = (entry, format = "esm") => build(entry, { format }).outputFiles[0].text;

/** @param {string} name @param {string} text */
function publish(name, text) {
  writeFileSync(join(folder, `${name}.gz`), gzipSync(text, { level: 9 }));
  writeFileSync(join(folder, name), text);
  published.push(`ASSET(asset_${published.length}, "${name}", "${TYPES[extname(name)]}")\n`);
}

/** @returns {string} those of all that has been bundled so far */
function licences() {
  const notice = (/** @type {string} */ path) => {
    const file = readdirSync(path).find((name) => /^licen[cs]e/i.test(name));
    return `${path.replace("node_modules/", "")}\n\n${readFileSync(join(path, file), "utf8")}`;
  };
  return [...packages].sort().map(notice).join("\n\n");
}

/** A page that works with no server. The program puts its data in.
 * @param {string} name @param {string} holder @param {string} style */
function writeSavedPage(name, holder, style) {
  const script = bundle(`src/bundles/${name}.tsx`, "iife");
  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}`;
  const parts = { name, holder, policy, script, style, licences: licences() };
  const page = readFileSync("static/saved.html", "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (mark, part) => parts[part] ?? mark,
  );
  writeFileSync(join(folder, `${name}.html`), page);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const style = bundle("src/style/all.css");
writeSavedPage("replay", 'type="application/jsonl" id="film"', style);
writeSavedPage("final", 'type="application/json" id="final"', style);
publish("app.css", style);
const app = build("src/bundles/app.tsx", { splitting: true });
for (const { path, text } of app.outputFiles) publish(basename(path), text);
publish("editor.js", bundle("src/upload/codemirror.ts"));
publish("licences.txt", licences());
publish("openapi.json", describeApi());
publish("icon.svg", readFileSync("static/icon.svg", "utf8"));
// Named in the page, they are fetched beside the script and not after it.
const chunks = app.metafile.outputs["app.js"].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="/assets/${path}" />`);
publish(
  "index.html",
  readFileSync("static/index.html", "utf8").replace("<!-- chunks -->", chunks.join("")),
);
// The list comes last, since the build system watches it.
writeFileSync(join(folder, "assets.inc"), published.join(""));
