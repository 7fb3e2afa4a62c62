// Usage: node compare.mjs TEMPLATE FILE...
// Prints Dolos's similarity for each pair of files, under each of several settings, as JSON.
import { basename } from "node:path";
import { Dolos } from "@dodona/dolos-lib";

const [template, ...files] = process.argv.slice(2);
const idOf = (file) => basename(file.path).split(".")[0];

const runs = [];
// Its defaults come first.
for (const [kgramLength, kgramsInWindow] of [[23, 17], [23, 4], [12, 4], [35, 4], [50, 4]]) {
  for (const maxFingerprintPercentage of [null, 0.5, 0.1]) {
    const settings = { kgramLength, kgramsInWindow, maxFingerprintPercentage };
    // The class has both C and C++, and one run takes one language.
    const report = await new Dolos({ ...settings, language: "cpp" }).analyzePaths(files, template);
    const pairs = report
      .allPairs()
      .map((pair) => [idOf(pair.leftFile), idOf(pair.rightFile), pair.similarity || 0]);
    runs.push({ settings, pairs });
  }
}
console.log(JSON.stringify(runs));
