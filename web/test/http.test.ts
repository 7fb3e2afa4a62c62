import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import WebSocket from "ws";
import { PASSWORD, Server, eventually } from "./support/server";

const server = await new Server().start();
after(() => server.remove());
const { visitor } = server;
const student = await server.student();
const cookie = `other=1; snakepit_session=${student.token}`;

async function firstAnswerTo(bytes) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(bytes);
  const [answer] = await once(socket, "data");
  socket.destroy();
  return answer.toString();
}

test("each page is served under a strict policy", async () => {
  for (const path of ["/", "/game", "/upload", "/rule", "/ladder"]) {
    const { status, headers, text } = await visitor.send("GET", path);
    assert.equal(status, 200);
    assert.match(text, /^<!doctype html>/);
    assert.match(headers["content-security-policy"], /^default-src 'none'.*frame-ancestors 'none'/);
    assert.doesNotMatch(headers["content-security-policy"], /unsafe|http/);
  }
  assert.equal((await visitor.send("GET", "/assets/../../etc/passwd")).status, 404);
});

test("files are compressed where wanted, and not sent twice", async () => {
  const get = (headers = {}) => visitor.send("GET", "/assets/app.js", undefined, headers);
  const plain = await get();
  assert.deepEqual(gunzipSync((await get({ "Accept-Encoding": "gzip, br" })).bytes), plain.bytes);
  assert.equal((await get({ "If-None-Match": plain.headers.etag })).status, 304);
  const head = await visitor.send("HEAD", "/assets/app.js");
  assert.deepEqual([head.text, Number(head.headers["content-length"])], ["", plain.bytes.length]);
});

test("the examples get the reader's ID and numbers", async () => {
  assert.match((await visitor.send("GET", "/examples/demo.c")).text, /MY_ID "2019101404"/);
  for (const name of ["rand.c", "demo.c", "forager.c"]) {
    const { text } = await student.send("GET", `/examples/${name}`);
    assert.ok(text.includes(student.id));
    assert.doesNotMatch(text, /1404|9404/);
  }
});

test("another site cannot use the cookie", async () => {
  const post = async (headers) =>
    (await visitor.send("POST", "/api/matches/999/stop", "", { Cookie: cookie, ...headers }))
      .status;
  assert.equal(await post({ Origin: server.url }), 404);
  assert.equal(
    await post({ Origin: "https://snake.example.edu", "Sec-Fetch-Site": "same-origin" }),
    404,
  );
  for (const headers of [
    {},
    { Origin: "null" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: server.url, "Sec-Fetch-Site": "same-site" },
  ]) {
    assert.equal(await post(headers), 403, JSON.stringify(headers));
  }
  const logIn = (headers) =>
    visitor.send("POST", "/api/login", { id: student.id, password: PASSWORD }, headers);
  assert.equal((await logIn({ Origin: "http://example.com" })).status, 403);
  assert.match(
    (await logIn({})).headers["set-cookie"][0],
    /HttpOnly; SameSite=Strict; Max-Age=\d+$/,
  );
  assert.match(
    (await logIn({ "X-Forwarded-Proto": "https" })).headers["set-cookie"][0],
    /; Secure$/,
  );
});

test("nor open a WebSocket", async () => {
  const open = (origin) =>
    once(
      new WebSocket(`${server.url}/api/demo/film`, { origin, headers: { Cookie: cookie } }),
      "message",
    );
  assert.match(String(await open(server.url)), /^{"type":"start"/);
  await assert.rejects(open("http://example.com"), /403/);
});

test("a large body is refused before it has been sent", async () => {
  const head = (path, more) => `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${more}\r\n\r\n`;
  const login = `Authorization: Bearer ${student.token}\r\n`;
  assert.match(
    await firstAnswerTo(head("/api/bots", `${login}Content-Length: 9000000000`)),
    /^HTTP\/1.1 413.*1 MB/s,
  );
  assert.match(await firstAnswerTo(head("/api/bots", "Content-Length: 900000")), /^HTTP\/1.1 401/);
  assert.match(
    await firstAnswerTo(head("/api/login", "Transfer-Encoding: chunked") + "fffff\r\nx"),
    /^HTTP\/1.1 413/,
  );
  assert.match(
    await firstAnswerTo(head("/api/bots", `${login}Expect: 100-continue\r\nContent-Length: 9`)),
    /^HTTP\/1.1 100/,
  );
});

test("nonsense gets an error in JSON, and half a request blocks nobody", async () => {
  const stalled = connect(Number(new URL(server.url).port), "127.0.0.1");
  stalled.write("GET / HT");
  assert.match(await firstAnswerTo("\x16\x03 hello\r\n\r\n"), /^HTTP\/1.1 400.*"error"/s);
  for (const [method, path, body, status, message] of [
    ["POST", "/api/login", "{", 400, /not valid JSON.*column 2/],
    ["POST", "/api/login", "[]", 400, /must be an object/],
    ["POST", "/api/bots", "int main() {}", 400, /multipart/],
    ["GET", "/api/matches/1e9", undefined, 404, /there is no/],
    ["GET", "/api/matches?before=-1", undefined, 400, /before must be a whole number/],
    ["GET", "/api/bots?rules=chess", undefined, 400, /no ruleset "chess"/],
    ["PATCH", "/api/bots", "", 404, /openapi/],
  ] as const) {
    const answer = await student.send(method, path, body);
    assert.equal(answer.status, status, path);
    assert.match(answer.json.error, message);
  }
  stalled.destroy();
});

test("metrics count by route, and name nobody", async () => {
  await student.send("GET", `/api/bots/${student.id}`);
  await student.send("GET", `/${student.id}`);
  const { text } = await visitor.send("GET", "/metrics");
  assert.match(text, /^snakepit_http_requests_total{code="200",route="GET \/api\/bots\/{id}"} 1$/m);
  assert.match(text, /^snakepit_http_request_duration_seconds_count{route="other"} \d/m);
  assert.match(text, /^snakepit_disk_free_bytes [1-9]/m);
  assert.ok(!text.includes(student.id));
});

test("a long head is read, up to its limit", async () => {
  const get = (bytes) =>
    firstAnswerTo(`GET /healthz HTTP/1.1\r\nHost: localhost\r\nX: ${"x".repeat(bytes)}\r\n\r\n`);
  assert.match(await get(30_000), /^HTTP\/1.1 200/);
  assert.match(await get(70_000), /^HTTP\/1.1 400.*32 KB/s);
});

test("stalled uploads give way when they would fill the memory", async () => {
  const head = `POST /api/bots HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${student.token}\r\nContent-Length: 1000000\r\n\r\n`;
  const sockets = Array.from({ length: 120 }, () =>
    connect(Number(new URL(server.url).port), "127.0.0.1"),
  );
  for (const socket of sockets)
    socket
      .on("error", () => {})
      .resume()
      .write(head);
  await eventually(async () => sockets.filter((each) => each.destroyed).length >= 20);
  assert.equal((await student.upload("int main() {}")).status, 201);
  assert.ok(sockets.filter((each) => !each.destroyed).length >= 90);
  for (const socket of sockets) socket.destroy();
});
