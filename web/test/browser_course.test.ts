// A whole course in Chromium: from the teacher's roster to the grade sheet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openWatched } from "./support/browser";
import { zipOf } from "./support/course";
import { Client, PASSWORD, PROGRAM, Server, answering, circling, example } from "./support/server";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, path, options = {}) => openWatched(browser, client, path, troubles, options);

const teacher = await server.teacher();
await teacher.ok("PUT", "/api/course", { settings: { ticks: 30 } });
const [strong, faulty, absent] = ["2019101404", "0019101405", "2019101406"].map(
  (id) => new Client(server, id),
);

async function download(page, name) {
  const waiting = page.waitForEvent("download");
  await page.getByRole("link", { name }).click();
  const file = await waiting;
  await file.saveAs(`${server.folder}/${file.suggestedFilename()}`);
  return `${server.folder}/${file.suggestedFilename()}`;
}

test("the teacher imports a roster, prints codes and sees who lags", async () => {
  const { page, sees } = await open(teacher, "/teacher");
  await page.getByLabel("A class list").setInputFiles("../tests/data/roster.xlsx");
  await sees("计科2班");
  assert.equal((await teacher.get("/api/roster")).members.length, 1);
  await button(page, "Add these 2").click();
  await sees("All (2)");
  await page.locator("textarea").fill(`${absent.id} =HYPERLINK("x")\n${strong.id} 张三`);
  await button(page, "Preview").click();
  await sees("already here");
  await button(page, "Add these 2").click();
  await sees("No bot (3)");

  for (const student of [strong, faulty]) {
    const code = await page.getByRole("row", { name: student.id }).locator("code").textContent();
    await student.ok("POST", "/api/accounts", { id: student.id, password: PASSWORD, code });
    await student.logIn();
  }
  await strong.upload(circling(1));
  await faulty.upload(answering(7));
  await page.reload();
  await page.getByLabel("With faults (1)").check();
  await sees("Li Si");
  await page.getByLabel("No bot (1)").check();
  await page.getByRole("row", { name: absent.id }).getByText("no upload").waitFor();
});

test("a student finds out whether a change helped, and looks at the ladder", async () => {
  await strong.upload(example("forager.c"));
  const { page, sees } = await open(strong, "/upload");
  await button(page, "Find out").click();
  await sees("v2 against v1: The new bot is better");
  await page
    .getByRole("link", { name: /^v2: \d+ points/ })
    .first()
    .click();
  await sees(`${strong.id} v2`);

  await page.getByRole("link", { name: "Ladder" }).click();
  await page.getByRole("row", { name: faulty.id }).getByText("±").waitFor();
  await page.getByRole("link", { name: faulty.id }).click();
  await page.getByRole("img", { name: "Its rating over time" }).waitFor();
  await page.getByRole("row", { name: /^fault 100%/ }).waitFor();
  await sees("Whom it loses to");
  await page
    .getByRole("link", { name: /^Game \d+/ })
    .first()
    .click();
  await sees(new RegExp(`Tick 1: ${faulty.id}.* had a fault`));
});

test("the teacher sets a deadline, holds the final and exports the grades", async () => {
  const { page, sees } = await open(teacher, "/teacher", { timezoneId: "Asia/Shanghai" });
  await page.getByLabel("Deadline").fill("2090-01-01T07:59");
  await button(page, "Set").click();
  const row = page.getByRole("row", { name: faulty.id });
  await row.getByRole("button", { name: "Extend" }).click();
  await row.getByLabel("Until").fill("2090-01-03T12:00");
  await row.getByRole("button", { name: "Set", exact: true }).click();
  await sees("until 3 Jan 2090, 12:00");
  assert.equal((await teacher.get("/api/course")).deadline, Date.UTC(2090, 0, 1) / 1000 - 1);

  await page.getByRole("link", { name: "Tournaments and grades" }).click();
  await page.getByLabel("Stop each bot once").uncheck();
  await page.getByLabel("Games for each bot").fill("6");
  await button(page, "Start the tournament").click();
  await sees("a trial: bots could still change");
  await page.getByLabel("From rank to grade").fill("1=优");
  await button(page, "Apply the grades").click();
  await sees("the last ranks have no grade");
  await page.getByLabel("From rank to grade").fill("1=优, rest=60, absent=0");
  await button(page, "Apply the grades").click();
  await page.getByRole("row", { name: strong.id }).getByText("优").waitFor();

  const lines = readFileSync(await download(page, "(CSV)"), "utf8").split("\r\n");
  assert.deepEqual(
    lines.slice(0, 4).map((line) => line.split(",").slice(0, 4).join()),
    [
      '\ufeff"ID","Name","Class","Grade"',
      `"${strong.id}\t","张三","计科1班","优"`,
      `"${faulty.id}\t","Li Si","计科2班",60`,
      `"${absent.id}\t","'=HYPERLINK(""x"")",,0`,
    ],
  );
  const read = execFileSync(PROGRAM, ["roster", "check", await download(page, "(xlsx)"), "--json"]);
  assert.deepEqual(JSON.parse(read.toString()).students[1], {
    id: faulty.id,
    name: "Li Si",
    class: "计科2班",
  });
  const report = await open(teacher, `file://${await download(page, "Report with plots")}`);
  assert.equal(await report.page.getByRole("img").count(), 3);
  await report.page.locator("summary").first().click();
  assert.match(
    await report.page.getByRole("link").first().getAttribute("href"),
    /\/game\?course=1&match=\d+$/,
  );

  await page.getByLabel("Each student sees").check();
  await button(page, "Correct the grades").waitFor();
  await page.getByRole("link", { name: faulty.id }).click();
  await page
    .getByRole("link", { name: /^Game \d+/ })
    .first()
    .click();
  await sees(/printed "7" in place of one move/);
  await (await open(strong, "/ladder", { locale: "zh-CN" })).sees("成绩：优。");
  await page.goto("/teacher?tab=log");
  await sees(`gave ${faulty.id} an extension until 3 Jan 2090, 12:00`);
});

test("the teacher ranks a course site's ZIP", async () => {
  const buffer = zipOf({
    "2020100001_甲.c": circling(1),
    "2020100002/bot.c": circling(2),
    "notes.docx": "",
  });
  const { page, sees } = await open(teacher, "/teacher?tab=tournaments");
  await page.getByLabel("Stop each bot once").uncheck();
  await page.getByLabel("Games for each bot").fill("2");
  await page
    .getByLabel("course site's ZIP")
    .setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer });
  await button(page, "Start the tournament").click();
  await button(page, "Play with these files").click();
  await page.getByRole("row", { name: "2020100001 甲" }).waitFor();
  await sees("it is not a source file");
  await page.getByRole("link", { name: "2020100002" }).click();
  await page
    .getByRole("link", { name: /^Game \d+/ })
    .first()
    .click();
  await page.locator("[data-tick]").waitFor();
});
