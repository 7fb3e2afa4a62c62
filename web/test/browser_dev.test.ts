// `snakepit dev` and a Battlesnake course, in a browser.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched } from "./support/browser";
import { Daemon } from "./support/daemon";
import { PROGRAM, Server, example } from "./support/server";
import { circle, snakepit, startWebBot } from "./support/web_bot";

const browser = await launchBrowser();
after(() => browser.close());
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));

const going = (move: string) => `import sys\nfor line in sys.stdin: print('{"move": "${move}"}')\n`;

test("an author plays, keeps a position, edits the file and tests it from a script", async () => {
  const server = new Server();
  const file = join(server.folder, "my bot.py");
  writeFileSync(file, going("up"));
  const rival = await startWebBot((request) => ({ ...circle(request), shout: "<b>hiss</b>" }));
  const words = ["dev", file, rival.url, "--data", server.data, "--set", "move_ms=20000"];
  const runTests = () => snakepit([...words, "--test"]);
  assert.equal((await runTests()).status, 2);
  server.process = new Daemon([PROGRAM, ...words, "--json", "--listen", "127.0.0.1:0"]);
  const lines = createInterface(server.process.child.stdout)[Symbol.asyncIterator]();
  const { url, link } = JSON.parse((await lines.next()).value);
  server.url = url;

  const { visitor } = server;
  assert.equal((await visitor.send("GET", "/api/dev?token=guess")).status, 403);
  assert.equal(
    (await visitor.send("POST", "/api/accounts", { id: "2019101409", password: "12345678" }))
      .status,
    403,
  );
  assert.equal((await visitor.send("POST", "/api/login", { id: "me", password: "" })).status, 401);
  const { page, sees } = await openWatched(browser, visitor, "/game", troubles);
  await sees("Open the link");
  await page.goto(link);
  await button(page, "Start").click();
  await sees(/you went up into the wall/);
  await button(page, "Show me").click();
  await sees(/which calls it turn/);
  assert.equal(await button(page, "Step through this move").count(), 0);
  await button(page, "Keep as a test").click();
  assert.equal(await page.locator(".keep [type=checkbox]").count(), 4);
  await button(page, "Keep").click();
  await page.getByText("See your tests").click();
  await sees("passes 0 of your 1");
  const failed = await runTests();
  assert.match(failed.out, /FAILED .* it went up, and should go/);
  assert.equal(failed.status, 1);

  writeFileSync(file, "if");
  await sees("Version 2 does not compile");
  writeFileSync(file, example("battlesnake.py"));
  await sees("Version 3 passes 1 of your 1");
  assert.equal((await runTests()).status, 0);
  await page.goto("/game");
  await button(page, "Start").click();
  await page.getByLabel("Follow").selectOption("1");
  await sees("Latency of each move");
  await sees("It shouts: <b>hiss</b>");
  await server.remove();
});

test("a teacher allows Python, and a student starts from its example", async () => {
  const server = await new Server().start();
  const teacher = await server.teacher();
  await teacher.ok("PUT", "/api/course", { ladder: false, rules: "battlesnake" });
  assert.match(
    (await snakepit(["dev", "../examples/demo.c", "--data", server.data])).err,
    /holds a course/,
  );
  const desk = await openWatched(browser, teacher, "/teacher", troubles);
  await desk.page.getByLabel("Python").check();
  await desk.page.getByLabel("Mode").selectOption("wrapped");
  await button(desk.page, "Save the rules").click();
  await desk.sees("Saved. New games");

  const { page, sees } = await openWatched(browser, await server.student(), "/rule", troubles);
  await sees("comes in at the opposite edge");
  await page.goto("/upload");
  await page.getByLabel("Language", { exact: true }).selectOption("Python");
  await sees("def choose_move");
  await button(page, "Upload and play").click();
  await sees(/costs: /);
  assert.equal(await page.locator(".standings tbody tr").count(), 4);
  await server.remove();
});
