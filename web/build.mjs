// Bundles the pages into the folder given, from which the program embeds them.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { describeApi } from "./openapi.mjs";

const folder = process.argv[2];
const packages = new Set();

/** @param {string} entry @param {"esm" | "iife"} format @returns {string} */
function bundle(entry, format = "esm") {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    charset: "utf8",
    target: ["chrome90", "firefox90", "safari15"],
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(built.metafile.inputs)) {
    const found = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input);
    if (found) packages.add(found[0]);
  }
  return built.outputFiles[0].text;
}

/** @param {string} name @param {string} text */
function publish(name, text) {
  writeFileSync(join(folder, `${name}.gz`), gzipSync(text, { level: 9 }));
  writeFileSync(join(folder, name), text);
}

/** @returns {string} those of all that has been bundled so far */
function licences() {
  const notice = (/** @type {string} */ path) => {
    const file = readdirSync(path).find((name) => /^licen[cs]e/i.test(name));
    return `${path.replace("node_modules/", "")}\n\n${readFileSync(join(path, file), "utf8")}`;
  };
  return [...packages].sort().map(notice).join("\n\n");
}

/** @param {string} script @param {string} style @returns {string} */
function replayPage(script, style) {
  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}`;
  const parts = { policy, script, style, licences: licences() };
  return readFileSync("static/replay.html", "utf8").replace(
    /\{\{(policy|script|style|licences)\}\}/g,
    (_, name) => parts[name],
  );
}

mkdirSync(folder, { recursive: true });
const style = bundle("src/style/all.css");
writeFileSync(join(folder, "replay.html"), replayPage(bundle("src/standalone.tsx", "iife"), style));
publish("app.css", style);
publish("app.js", bundle("src/main.tsx"));
publish("editor.js", bundle("src/upload/codemirror.ts"));
publish("licences.txt", licences());
publish("openapi.json", describeApi());
// The page comes last, since the build system watches it.
for (const name of ["icon.svg", "index.html"]) {
  publish(name, readFileSync(join("static", name), "utf8"));
}
