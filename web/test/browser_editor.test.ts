// The Upload page in Chromium: drafts, tried versions, findings, and what goes wrong on the way.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { columnOf, rowOf } from "../src/viewer/film";
import { button, launchBrowser, openWatched, reachesTick } from "./support/browser";
import { course, now } from "./support/course";
import { Client, PASSWORD, answering, circling } from "./support/server";

const { server, teacher } = await course([]);
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));

// Shared, since each version that a page opens is checked, which takes seconds.
const regular = await server.student(circling(1));
await regular.upload(circling(2));

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const troubles = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(troubles.splice(0), []);
});

const open = (client, path = "/upload", options = {}) =>
  openWatched(browser, client, path, troubles, options);
const botOf = (student) => student.get(`/api/bots/${student.id}`);
const editorOf = (page) => page.locator(".code .cm-content");
const holds = (page, text) => editorOf(page).filter({ hasText: text }).waitFor();
const inList = (page, version) => page.getByRole("listitem", { name: `v${version}`, exact: true });

async function append(page, text) {
  await editorOf(page).focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

async function assertOnScreen(element) {
  const { y, height } = await element.boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `it is at ${y}`);
}

async function versionPlayed(page, student) {
  await page.waitForURL(/match=/);
  const match = new URL(page.url()).searchParams.get("match");
  return (await student.get(`/api/matches/${match}`)).plan.seats[0].version;
}

test("a version is tried, labelled and handed in, and an unchanged one is not doubled", async () => {
  const student = await server.student();
  await student.upload(
    Buffer.from(`// \xc9\xdf\n${circling(1)}`.replaceAll("\n", "\r\n"), "latin1"),
  );
  const { page, sees } = await open(student);
  await holds(page, "// 蛇");
  await button(page, "Upload").click();
  await sees("This is the same as v1, so no new version was made.");

  await append(page, "// an idea");
  await button(page, "Just try it").click();
  assert.equal(await versionPlayed(page, student), 2);
  await sees("Version 2 is only tried, and does not count until you hand it in. Version 1 keeps");
  await page.getByText("Back to the editor").click();
  await holds(page, "// an idea");
  await sees("It has not been handed in, and does not count. v1 counts.");

  await inList(page, 2).getByText("Label").click();
  await page.getByLabel("Label of v2").fill("<b>idea");
  await page.keyboard.press("Enter");
  await inList(page, 2).getByText("v2 · <b>idea").waitFor();
  await button(page, "Upload").click();
  await sees("Version 2 compiles, and is playing.");
  await button(inList(page, 1), "Play").click();
  assert.equal(await versionPlayed(page, student), 1);
  const { versions, frozen_version: counts } = await botOf(student);
  assert.deepEqual([versions.length, counts], [2, 2]);
});

test("the editor opens no rejected version, and undo stops at what was loaded", async () => {
  const student = regular;
  const { page, sees } = await open(student);
  await holds(page, "time(0) / 2");
  await button(page, "Go back to this").click();
  await holds(page, "time(0) / 1");
  await append(page, "// typed");
  await sees("not uploaded");
  for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
  assert.match(await editorOf(page).textContent(), /time\(0\) \/ 1 % 4\); }$/);
  await page.reload();
  await sees("Receipt for v1");

  await student.upload("oops");
  await page.reload();
  await holds(page, "time(0) / 1");
  await button(page, "Open v3").click();
  await holds(page, "oops");
});

test("each tab keeps its own draft and language, and a closed tab's is not lost", async () => {
  const student = await server.student(circling(1));
  const { page: first } = await open(student, "/healthz");
  const old = JSON.stringify(`${circling(1)}// old`);
  await first.evaluate(
    `localStorage.setItem("snakepit.draft.${student.id}", ${JSON.stringify(old)})`,
  );
  await first.goto("/upload");
  await holds(first, "// old");
  const second = await first.context().newPage();
  await second.goto("/upload");
  await append(second, " second");
  await second.getByLabel("Language").selectOption(".cpp");
  await append(first, " first");
  for (const [page, text, ending] of [
    [second, "// old second", ".cpp"],
    [first, "// old first", ".c"],
  ] as const) {
    await page.reload();
    await holds(page, text);
    assert.equal(await page.getByLabel("Language").inputValue(), ending);
  }
  await second.close();
  await button(first, "Open them").click();
  await holds(first, "// old second");
  await button(first, "Upload").click();
  await first.getByText("Version 2 compiles").waitFor();
  assert.equal((await botOf(student)).versions[1].file_name, `${student.id}.cpp`);
  await button(first, "Open them").click();
  await holds(first, "// old first");

  await first.goto("/account");
  await button(first, "Log out").click();
  await first.getByRole("link", { name: "Log in" }).first().waitFor();
  assert.doesNotMatch(
    await first.evaluate("JSON.stringify([localStorage, sessionStorage])"),
    /old/,
  );
});

test("a finding is marked on its line while that stands, and leads to its tick", async () => {
  const student = await server.student(`#include <stdio.h>
#include <time.h>
int main(void) {
  int seen[4] = {0};
  seen[time(0) % 5] = 1;
  printf("%ld", time(0) % 4 + seen[0] * 0);
}
`);
  const { page } = await open(student);
  const marked = page.locator(".cm-line:has(.cm-lintRange-error)");
  assert.equal(await marked.textContent(), "  seen[time(0) % 5] = 1;");
  assert.match(await marked.getAttribute("data-note"), /is 4 here/);
  await append(page, "// end");
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText("// one\n// two\n");
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    assert.equal(await marked.textContent(), "  seen[time(0) % 5] = 1;");
  }
  await button(page, "Line 5").click();
  await page.keyboard.insertText("// ");
  await holds(page, "// seen[time");
  assert.equal(await marked.count(), 0);

  const [{ match, tick }] = (await student.get(`/api/bots/${student.id}/versions/1/check`))
    .findings;
  assert.equal(
    await page.getByRole("link", { name: "Step through it" }).first().getAttribute("href"),
    `/game?match=${match}&debug=1&line=5#tick=${tick - 1}`,
  );
  await page
    .getByRole("link", { name: `See tick ${tick}` })
    .first()
    .click();
  await reachesTick(page, tick - 1);
});

test("on a phone, a compile error comes into view, in plain words first", async () => {
  const student = await server.student(circling(1));
  const { page, sees } = await open(student, "/upload", { ...PHONE, locale: "zh-CN" });
  await sees("检查没有发现常见的错误");
  await append(page, "int x = 1；\n");
  await page.keyboard.press("Control+Enter");
  const sentence = page.locator(".findings p").first();
  assert.match(await sentence.textContent(), /全角/);
  await assertOnScreen(sentence);
  assert.equal(await page.locator(".report pre").isVisible(), false);
  await page.reload();
  await holds(page, "int x = 1；"); // what was typed here is still to be mended
});

test("a comparison's progress moves on a link that is slower than its polling", async () => {
  const student = regular;
  const { page, sees } = await open(student, "about:blank");
  const running = { comparison: 1, state: "running", new: 2, old: 1, max_games: 9, widest: [] };
  let games = 0;
  await page.route(/api\/comparisons/, async (route) => {
    if (games > 0) await sleep(1150);
    await route.fulfill({ json: { latest: { ...running, games: ++games } } }).catch(() => {});
  });
  await page.goto("/upload");
  await sees("1 pair of games so far");
  await sees("2 pairs of games so far");
});

test("a link or a download that fails shows a page, and so does a login that has ended", async () => {
  const student = regular;
  const source = `/api/bots/${student.id}/versions/1/source`;
  const { page, sees } = await open(student, source.replace("/1/", "/7/"), { locale: "zh-CN" });
  await sees(`"${student.id}" 的版本 7`);
  assert.equal((await page.goto('/no"such<b>page')).status(), 404);
  await sees("无法打开这个链接");
  await sees("请检查网址");
  await page.getByRole("link", { name: "上传" }).click();
  await holds(page, "time(0)");

  await page.goto("/upload?account=teacher");
  await sees("只有 teacher 本人和老师可以查看");
  assert.equal(await page.locator(".versions, .editor").count(), 0);

  const visitor = await open(new Client(server), source);
  await visitor.page.getByLabel("Student ID").fill(student.id);
  await visitor.page.getByLabel("Password").fill(PASSWORD);
  await visitor.page.keyboard.press("Enter");
  const download = visitor.page.waitForEvent("download");
  await visitor.page.getByText("Try the link again").click();
  assert.equal((await download).suggestedFilename(), `${student.id}.c`);
});

test("a position where every move dies is not kept as a test", async () => {
  const [student, guard] = [await server.student(answering(1)), await server.student(answering(1))];
  const wishes = { opponents: [guard.id], seed: 2, settings: { ticks: 200 } };
  const start = (await student.film((await student.play(wishes)).match)).at(0);
  const toLeftWall = (seat, row) => {
    const [head] = start.snakes[seat].body;
    return "1".repeat(rowOf(start.board, head) - row) + "0".repeat(columnOf(start.board, head));
  };
  const playing = (moves) => `#include <stdio.h>
int main(void) { FILE* f = fopen("n", "a"); putchar("${moves}"[ftell(f)]); fputc('x', f); }`;
  // One coils up under the corner. The other wastes its shield, waits, and goes into the corner.
  await guard.upload(playing(toLeftWall(1, 1) + "3210".repeat(50)));
  const moves = `4${"1032".repeat(15)}${toLeftWall(0, 0)}0`;
  await student.upload(playing(moves));
  const { match, result } = await student.play(wishes);
  assert.equal(result.ticks, moves.length);
  const keep = (tick) =>
    student.send("POST", "/api/positions", { match, tick, accepted: [0, 1, 2, 3, 4] });
  assert.equal((await keep(result.ticks - 1)).status, 409);

  const { page, sees } = await open(student, `/game?match=${match}#tick=${result.ticks - 1}`);
  await button(page, "Keep as a test").click();
  await sees("Every move dies here");
  assert.equal(await button(page, "Keep").count(), 0);
});

// Last, since it sets a deadline.
test('"Upload and play" plays after a warning and after the deadline, and tells of both', async () => {
  const student = await server.student(answering(7));
  await teacher.ok("PUT", "/api/course", { deadline: now() - 100 });
  const { page, sees } = await open(student, "/upload", PHONE);
  await append(page, "// late");
  await button(page, "Upload and play").click();
  assert.equal(await versionPlayed(page, student), 2);
  await sees("of the trial game your bot had a fault");
  await page.locator("[data-tick]").waitFor();
  await assertOnScreen(page.getByText("Your deadline has passed"));
});
