// Holds an answer to the API's description: its status, its types, and no key that is not described.
import assert from "node:assert/strict";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describeApi } from "../../openapi.mjs";

const api = JSON.parse(describeApi(), (key, value) =>
  key !== "properties" && value?.properties ? { additionalProperties: false, ...value } : value,
);
const ajv = new Ajv2020({ strict: false, validateFormats: false, allErrors: true }).addSchema(
  api,
  "api",
);
const routes = Object.keys(api.paths).map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(/{\w+}/g, "[^/]+")}$`),
}));
const escaped = (key: string) => encodeURIComponent(key.replaceAll("/", "~1"));

export function checkAnswer(method: string, target: string, status: number, json: unknown) {
  const verb = method.toLowerCase();
  const path = target.split("?")[0];
  const { route } =
    routes.find((each) => each.pattern.test(path) && api.paths[each.route][verb]) ?? {};
  const responses = api.paths[route]?.[verb].responses ?? {};
  const code = [String(status), `${String(status)[0]}XX`].find((each) => responses[each]);
  assert.ok(code || status >= 400, `${method} ${path} answers ${status}, which is not described`);
  const place =
    code && (responses[code].$ref ?? `#/paths/${escaped(route)}/${verb}/responses/${code}`);
  const validate = ajv.getSchema(
    place
      ? `api${place}/content/${escaped("application/json")}/schema`
      : "api#/components/schemas/Error",
  );
  assert.ok(validate, `${method} ${route} has no schema for ${status}`);
  if (validate(json)) return;
  const faults = validate.errors.map(
    ({ instancePath, message, params }) =>
      `${instancePath} ${message} ${params.additionalProperty ?? ""}`,
  );
  assert.fail(`${method} ${route} ${status} breaks its schema: ${[...new Set(faults)].join("; ")}`);
}
