// The manual's links lead somewhere.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const PAGES = [
  "../README.md",
  ...readdirSync("../docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `../docs/${name}`),
];

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");

const relativeLinksOf = (page: string) =>
  [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));

/** As GitHub makes them: lower case, no punctuation, and a hyphen for each space. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test("every relative link and anchor resolves", () => {
  const broken = PAGES.flatMap((page) =>
    relativeLinksOf(page)
      .filter((link) => !resolves(page, link))
      .map((link) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the README links to every page", () => {
  const linked = relativeLinksOf("../README.md").map((link) => `../${link}`);
  assert.deepEqual(
    PAGES.slice(1).filter((page) => !linked.includes(page)),
    [],
  );
});
