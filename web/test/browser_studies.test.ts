// "Why do I lose?" and tuning, in Chromium.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched, reachesTick } from "./support/browser";
import { course } from "./support/course";
import { answering, example, sleeping } from "./support/server";

const lazy = example("forager.c").replace(
  '  printf("%d\\n", answer)',
  "  int hungry = 0; // tune 0..1\n  if (!hungry) answer = (heading + 1) % 4;\n$&",
);
const { server, teacher, students } = await course([answering(1), lazy, `${sleeping(50)} // tune`]);
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, options = {}) => openWatched(browser, client, "/upload", troubles, options);

test("a death's link opens on the decision, and one click keeps the positions", async () => {
  const { page, sees } = await open(students[0]);
  const { y, height } = await button(page, "Show me why").boundingBox();
  assert.ok(y + height < page.viewportSize().height, `it is out of sight, at ${y}`);
  await button(page, "Show me why").click();
  await sees("Ran into the wall");
  await page.reload();
  const link = page.locator(".study li a").first();
  const tick = Number(/tick (\d+)/.exec(await link.innerText())[1]);
  const [game] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await reachesTick(game, tick - 1);
  await game.getByText(`What if, on tick ${tick}`).waitFor();
  await game.setViewportSize({ width: 360, height: 640 });
  await game.getByRole("link", { name: "Why do I lose?" }).click();
  await game.waitForFunction(
    () => Math.abs(document.querySelector(".studies")?.getBoundingClientRect().top) < 20,
  );
  await game.close();

  await button(page, /^Keep these \d+ positions as tests$/).click();
  await sees("added to your kept positions");
  await button(page, /^Keep these/).click();
  await sees("You had already kept");

  const read = await openWatched(browser, teacher, `/upload?account=${students[0].id}`, troubles);
  await read.sees("Ran into the wall");
  assert.equal(await button(read.page, /^(Keep these|Look again)/).count(), 0);
});

test("tuned values go into the editor, and are not uploaded", async () => {
  const { page, sees } = await open(students[1], { locale: "zh-CN" });
  await button(page, "开始调参").click();
  await sees("变强了");
  await button(page, "把这些值放进编辑器").click();
  await sees("尚未上传");
  await page.locator(".cm-content").press("Control+End");
  await page.locator(".cm-line", { hasText: "int hungry = 1;" }).waitFor();
  assert.equal((await students[1].get(`/api/bots/${students[1].id}`)).versions.length, 1);
});

test("a wrong mark is named, and a study can be stopped from a second tab", async () => {
  const first = await open(students[2]);
  await first.sees("Line 4: write the range as two numbers");
  await button(first.page, "Show me why").click();
  await first.sees("of 20 games played");
  await button((await open(students[2])).page, "Stop").click();
  await button(first.page, "Show me why").waitFor();
});
