// A whole final on a projector and a phone, in Chromium.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { button, launchBrowser, openWatched, reachesTick, shownTick } from "./support/browser";
import { prepare } from "./support/final";
import { Server, answering, eventually, example } from "./support/server";

const TICKS = 45;
const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, path, options = {}) => openWatched(browser, client, path, troubles, options);

const teacher = await server.teacher();
const settings = { ticks: TICKS };
await teacher.ok("PUT", "/api/course", { rules: "zone2025", ladder: false, settings });
const students = [await server.student(answering(1))];
while (students.length < 4) {
  const student = await server.student();
  await student.upload(example("simple2025.c").replaceAll("2019101404", student.id));
  students.push(student);
}
const [reckless] = students;
const stages = `[[stage]]
name = "Heat"
points = [3, 2, 1]
outcomes = [{ places = 2, goes_to = "Last" }]
[[stage]]
name = "Last"
points = [1]
outcomes = [{ places = 1, prize = "Cup" }]`;
const id = await prepare(teacher, { stages, seed: 1, title: "</script> Cup" });

const scene = (page: Page, kind: string) => page.locator(`[data-scene="${kind}"]`).waitFor();
const champion = (page: Page) => page.locator('.podium [data-rank="1"] bdi').textContent();

async function skipToPodium(page: Page) {
  const hall = page.locator(".hall");
  while ((await hall.getAttribute("data-scene")) !== "podium") {
    const index = Number(await hall.getAttribute("data-index"));
    await page.keyboard.press("s");
    await page.keyboard.press("PageDown");
    await page.locator(`[data-index="${index + 1}"]`).waitFor();
  }
}

test("a student chooses a name and a colour, and a refused one is not lost", async () => {
  const { page, sees } = await open(reckless, "/rule");
  await page.getByRole("link", { name: "Final" }).click();
  await page.getByLabel("Name").fill(students[1].id);
  await button(page, "#35c4ff").click();
  await button(page, "Save").click();
  await sees("is the name of someone else");
  await page.getByLabel("Name").fill("<i>Kaa</i>");
  await button(page, "Save").click();
  await sees("Saved");
  const { name, colour } = await reckless.get("/api/looks");
  assert.deepEqual([name, colour], ["<i>Kaa</i>", "#35c4ff"]);
});

test("a clicker drives a whole final through a crash, and it is saved as one page", async () => {
  const { page: projector, sees } = await open(teacher, `/final/${id}`, {
    viewport: { width: 1024, height: 768 },
  });
  const { page: phone, sees: phoneSees } = await open(reckless, "/final", {
    viewport: { width: 360, height: 700 },
    locale: "zh-CN",
  });
  await phone.getByRole("link", { name: "观看" }).click();
  await phoneSees("你已参赛");
  await sees("</script> Cup");
  await phone.keyboard.press("PageDown"); // which is not a student's to press
  for (const kind of ["bracket", "game"]) {
    await projector.keyboard.press("PageDown");
    await scene(phone, kind);
  }
  await sees("Ready");
  assert.equal(await phone.locator(".scores [data-you] bdi").textContent(), "<i>Kaa</i>");

  await projector.keyboard.press("PageDown");
  await eventually(async () => (await teacher.get(`/api/finals/${id}`)).game.tick >= 12);
  await server.stop("SIGKILL");
  await sees("The connection is lost");
  await server.start();
  await sees("Paused");
  const { tick } = (await teacher.get(`/api/finals/${id}`)).game;
  assert.ok(tick > 0 && tick < TICKS);
  for (const page of [projector, phone]) await reachesTick(page, tick);
  await phone.reload();
  await phoneSees("已暂停");
  assert.equal(await shownTick(phone), tick);

  for (const key of ["+", "+", "PageDown"]) await projector.keyboard.press(key);
  await projector.locator(".verdict-card").waitFor();
  await sees("<i>Kaa</i> crashed into");
  await sees("takes the lead");
  await phoneSees("已阵亡");
  const rows = await projector.locator(".scores li").evaluateAll((items: HTMLElement[]) =>
    items
      .map((item) => [parseInt(item.style.transform.split("(")[1]), item.lastChild.textContent])
      .sort(([one], [other]) => Number(one) - Number(other))
      .map(([, score]) => Number(score)),
  );
  assert.ok(rows[0] > rows[3] && rows.every((score, at) => at === 0 || score <= rows[at - 1]));
  assert.ok(await phone.locator(".hall").evaluate((hall) => hall.scrollWidth <= innerWidth));

  await skipToPodium(projector);
  const { podium, players } = await teacher.get(`/api/finals/${id}`);
  const winner = players[podium[0]].name;
  assert.deepEqual([await champion(projector), await champion(phone)], [winner, winner]);
  await phoneSees("第 4 名（共 4 名）");

  const download = phone.waitForEvent("download");
  await phone.getByRole("link", { name: "保存为离线网页" }).click();
  await (await download).saveAs(`${server.folder}/final.html`);
  const { page: saved } = await open(server.visitor, `file://${server.folder}/final.html`, {
    offline: true,
  });
  await scene(saved, "title");
  for (const key of ["PageDown", "PageDown", "+", "+", "PageDown"]) await saved.keyboard.press(key);
  await reachesTick(saved, TICKS);
  await skipToPodium(saved);
  assert.equal(await champion(saved), winner);
});
