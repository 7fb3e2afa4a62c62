// Two terms in Chromium, from the first roster to the second gradebook. The tests build on each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import type { Page } from "playwright-core";
import { button, launchBrowser, openWatched } from "./support/browser";
import { Client, PASSWORD, Server, answering, circling } from "./support/server";
import { endDeadline, invite } from "./support/term";
import { studentBot } from "./support/tournament";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, path, options = {}) => openWatched(browser, client, path, troubles, options);

const teacher = await server.teacher();
await teacher.ok("PUT", "/api/course", { ladder: false, settings: { ticks: 30 } });
const [ann, bo, cy, di, ed] = [
  "2026150001",
  "2026150002",
  "2026150003",
  "2027150001",
  "2027150002",
].map((id) => new Client(server, id));
const { page, sees } = await open(teacher, "/teacher");

const tab = (name: string, on = page) =>
  on.getByRole("navigation").getByRole("link", { name, exact: true }).click();
const firstColumn = (on: Page) => on.locator("tbody th").allInnerTexts();

async function addClass(list: string, students: Client[]) {
  await page.locator("textarea").fill(list);
  await button(page, "Preview").click();
  await button(page, /^Add these/).click();
  for (const student of students) {
    const code = await page
      .locator(".roster")
      .getByRole("row", { name: student.id })
      .locator("code")
      .textContent();
    await student.ok("POST", "/api/accounts", { id: student.id, password: PASSWORD, code });
    await student.logIn();
  }
}

async function markAndPublish(name: string) {
  await tab("Marks");
  await page.getByLabel("Assignment").selectOption({ label: name });
  await sees(`Marks: ${name}`);
  await button(page, "Mark the class").click();
  await button(page, "Publish").click();
  await sees("Students see these marks.");
}

async function gradebook(file: string) {
  await tab("Gradebook");
  const waiting = page.waitForEvent("download");
  await page.getByRole("link", { name: file }).click();
  return readFileSync(await (await waiting).path(), "utf8")
    .replaceAll('"', "")
    .split("\r\n");
}

test("the teacher adds a class, a checkpoint and a final", async () => {
  await addClass(`学号,姓名,班级\n${ann.id},安然,一班\n${bo.id},波波,二班\n${cy.id},陈晨,二班`, [
    ann,
    bo,
  ]);
  assert.equal(await page.getByLabel("Assignment").count(), 0);
  await tab("Assignments");
  await button(page, "Change").click();
  await page.getByLabel("Name").fill("Forgotten");
  await button(page, "Cancel").click();
  await button(page, "Change").click();
  assert.equal(await page.getByLabel("Name").inputValue(), "");
  await page.getByLabel("Name").fill("Checkpoint");
  await page.getByLabel("Weight in the term").fill("25");
  await page.getByLabel("Points for the rank").fill("0");
  await button(page, "Save").click();
  await sees("nothing gives points");
  await button(page, "+ Never faults").click();
  await button(page, "+ Reaches a score").click();
  await page.getByLabel("Score", { exact: true }).fill("1");
  await button(page, "Save").click();
  await sees("Has no fault in every game, against @greedy: 20 points");

  await button(page, "Add an assignment").click();
  await page.getByLabel("Name").fill("Final");
  await page.getByLabel("Weight in the term").fill("75");
  await page.getByLabel("Points for the rank").fill("60");
  await button(page, "Save").click();
  await sees("The rank in a tournament: 60 points");
});

test("a student sees progress after an upload, and the teacher sees who is stuck", async () => {
  await ann.upload(studentBot(1));
  await bo.upload(answering(7));
  const student = await open(bo, "/upload", { locale: "zh-CN" });
  await student.sees("20 局中 0 局做到");
  await student.page.getByRole("link", { name: "看一局没做到的" }).first().click();
  await student.page.locator("canvas").first().waitFor();

  await tab("Overview");
  await page.getByLabel("Stuck (1)").check();
  await page
    .getByRole("row", { name: `${bo.id} 波波 二班` })
    .getByText("Prints no valid move")
    .waitFor();
});

test("an invited assistant overrides a mark, and its student sees how it arose", async () => {
  await endDeadline(teacher);
  await page.reload();
  await markAndPublish("Checkpoint");
  await button(page, "Mark of 40").click();
  await page.locator("th[aria-sort=ascending]").waitFor();
  assert.deepEqual(await firstColumn(page), [bo.id, cy.id, ann.id]);
  await page.getByLabel("Class").selectOption("二班");
  await page.getByLabel("Find an ID or a name").fill("陈");
  await sees("1 of 3");

  await tab("Staff and terms");
  await button(page, "Invite someone").click();
  await page.getByLabel("二班").check();
  await button(page, "Make the link").click();
  const helper = await open(server.visitor, await page.getByLabel("Send this link").inputValue());
  await helper.page.getByLabel("A name to log in with").fill("wang");
  await helper.page.getByLabel("Password").fill(PASSWORD);
  await helper.page.getByLabel("The same again").fill(PASSWORD);
  await button(helper.page, "Join the course's staff").click();
  await tab("Gradebook", helper.page);
  await helper.page.getByRole("row", { name: bo.id }).getByRole("link").click();
  await helper.page.getByLabel("Feedback for the student").fill("Print 0 to 4.\n<b>Not</b> 7.");
  await helper.page.getByLabel("Override the mark with").fill("10");
  await button(helper.page, "Save").click();
  await helper.sees("give a reason");
  await helper.page.getByLabel("The reason for an override").fill("It was one digit off.");
  await button(helper.page, "Save").click();
  await helper.sees("10 / 40");
  await helper.page.goBack();
  await tab("Marks", helper.page);
  await helper.page.getByLabel("Assignment").selectOption("Checkpoint");
  await helper.sees("Students still see the marks of");
  assert.deepEqual(await firstColumn(helper.page), [bo.id, cy.id]);
  assert.equal(await button(helper.page, "Publish").count(), 0);

  await tab("Marks");
  await button(page, "Publish").click();
  await sees("Students see these marks.");
  const student = await open(bo, "/marks", { viewport: { width: 360, height: 700 } });
  await student.sees("It was one digit off.");
  await student.sees("<b>Not</b> 7.");
  assert.equal(await student.page.evaluate(() => document.documentElement.scrollWidth), 360);
  await student.page.getByText("Games that fell short (20)").first().click();
  await student.page
    .getByRole("link", { name: /^Game \d+/ })
    .first()
    .click();
  await student.page.locator("canvas").first().waitFor();
});

test("the final mixes milestones and rank, and the gradebook weighs both", async () => {
  await endDeadline(teacher, 2);
  await page.goto("/teacher?tab=marks");
  await page.getByRole("link", { name: "play a tournament first" }).click();
  await page.getByLabel("Stop each bot once").uncheck();
  await page.getByLabel("Games for each bot").fill("10");
  await button(page, "Start the tournament").click();
  await page.getByRole("link", { name: ann.id }).waitFor();
  await markAndPublish("Final");
  assert.deepEqual((await gradebook("CSV for Canvas")).slice(1, 5), [
    "Points Possible,,,,,40,100",
    `安然,,${ann.id},${ann.id},一班,40,100`,
    `波波,,${bo.id},${bo.id},二班,10,30`,
    `陈晨,,${cy.id},${cy.id},二班,0,0`,
  ]);
  await page.getByRole("row", { name: bo.id }).getByText("28.75").waitFor();
});

test("the next term starts from this one, and a tab left open changes nothing in it", async () => {
  const stale = await open(teacher, "/teacher");
  await stale.page.getByLabel("Anyone may sign up").waitFor();
  await tab("Staff and terms");
  await page
    .getByRole("form", { name: "The next term" })
    .getByLabel("Term", { exact: true })
    .fill("Spring");
  await button(page, "Start the new term").click();
  await page.waitForURL(/course=2/);
  await stale.page.getByLabel("Anyone may sign up").click();
  await stale.sees("this term is over and read-only");

  await addClass(`${di.id} 丁丁\n${ed.id} 二东`, [di, ed]);
  await di.upload(studentBot(1).replaceAll("SIGHT", "RANGE"));
  await ed.upload(circling(1));
  const student = await open(di, "/game");
  await student.page.getByText("Opponents").first().click();
  await button(student.page, "+ @veteran-1").waitFor();
  const old = await open(ann, "/marks");
  await old.sees("This term is over");
  await old.sees("100 / 100");
});

test("a copy of last term's bot is found, for those who taught both terms", async () => {
  await tab("Copies");
  await button(page, "Check for copies").click();
  await sees("Pairs to look at: 1.");
  await page.getByRole("link", { name: "Compare" }).first().click();
  await sees(`${ann.id} uploaded it first`);
  assert.ok((await page.locator("[data-shade]").count()) > 40);

  const colleague = await invite(teacher, "newcomer", { is_teacher: true });
  const key = new URL(page.url()).searchParams.get("pair");
  assert.equal((await colleague.send("GET", `/api/copies/${key}`)).status, 404);
  assert.doesNotMatch((await colleague.send("GET", "/api/copies")).text, /202615/);
});

test("the second gradebook has only the second class", async () => {
  await endDeadline(teacher);
  await page.reload();
  await markAndPublish("Checkpoint");
  const rows = await gradebook("CSV for Moodle");
  assert.deepEqual(rows.slice(0, 2), [
    "ID number,Full name,Checkpoint (%),Checkpoint (feedback)",
    `${di.id},丁丁,100,`,
  ]);
  assert.equal(rows.length, 4);
  await sees("Not marked after its deadline, and so not in the total: Final.");
  await page.getByLabel("Course and term").selectOption("Course 1");
  await page.getByRole("row", { name: bo.id }).getByText("28.75").waitFor();
});
