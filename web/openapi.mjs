// Joins the API's description from its parts, which follow the files of routes in src/api.
import { readFileSync, readdirSync } from "node:fs";

/** @returns {string} the OpenAPI file */
export function describeApi() {
  const read = (/** @type {string} */ name) => JSON.parse(readFileSync(`openapi/${name}`, "utf8"));
  const api = { ...read("common.json"), paths: {} };
  for (const name of readdirSync("openapi").filter((each) => each !== "common.json")) {
    const { paths, schemas } = read(name);
    Object.assign(api.paths, paths);
    Object.assign(api.components.schemas, schemas);
  }
  return JSON.stringify(api, null, 2);
}
