// The pages tell the truth about versions, sheets and codes, also when a save fails.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import { button, launchBrowser, openPage, openWatched } from "./support/browser";
import { course, endOfSecond, hold, sha256, zipOf } from "./support/course";
import { answering, circling, eventually } from "./support/server";

const { server, teacher, students } = await course([circling(1), circling(2), answering(7), ""]);
const [student, leaver, mistyped, absent] = students;
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));
const troubles = [];
afterEach(() => assert.deepEqual(troubles.splice(0), []));
const open = (client, path, options = {}) => openWatched(browser, client, path, troubles, options);
const failSaves = (page) =>
  page.route("**/api/**", (route) =>
    route.request().method() === "PUT"
      ? route.fulfill({ status: 500, json: { error: "not saved" } })
      : route.continue(),
  );

test("Cancel on going back leaves the version that counts", async () => {
  await student.upload(circling(3));
  const page = await openPage(browser, student);
  await page.goto("/upload");
  await page
    .getByRole("region", { name: "Receipt for v2" })
    .getByText(sha256(circling(3)))
    .waitFor();
  await page.getByRole("textbox", { name: "Source code" }).pressSequentially("// more");
  const changes = [];
  page.on("request", (sent) => sent.method() === "PUT" && changes.push(sent.url()));
  for (const answer of ["dismiss", "accept"]) {
    assert.deepEqual(changes, []);
    page.once("dialog", (dialog) => dialog[answer]());
    await button(page, "Go back to this").click();
    await page.evaluate(() => fetch("/healthz"));
  }
  await page
    .getByRole("region", { name: "Receipt for v1" })
    .getByText("This version counts")
    .waitFor();
  assert.equal(changes.length, 1);
});

test("the link to the version that counts opens that one", async () => {
  await teacher.ok("PUT", "/api/course", { deadline: await endOfSecond() });
  await student.upload(`// too late\n${circling(3)}`);
  const { page, sees } = await open(teacher, "/teacher");
  await page.getByRole("row", { name: student.id }).getByRole("link", { name: "v1" }).click();
  await sees("Receipt for v1");
  await sees("time(0) / 1");
  await (
    await open(student, "/upload", { locale: "zh-CN" })
  ).sees("收到时已过截止时间，不计分。计分的是 v1。");
});

test("a switch shows the server's state after a failed save", async () => {
  const { page, sees } = await open(teacher, "/teacher");
  await failSaves(page);
  const box = page.getByLabel("Anyone may sign up");
  await box.click();
  await sees("not saved");
  assert.equal(await box.isChecked(), false);
  await page.getByLabel("Ruleset").selectOption("zone2025");
  await eventually(async () => (await page.getByRole("alert").count()) === 2);
  assert.equal(await page.getByLabel("Ruleset").inputValue(), "classic");
});

test("switching the ruleset leaves nothing of the old one", async () => {
  const { page, sees } = await open(teacher, "/teacher");
  await sees(new RegExp(`at the end of \\d+ \\w+ ${new Date().getFullYear()}`));
  await sees("No bot (1)");
  await page.getByLabel("Ruleset").selectOption("zone2025");
  await sees("No bot (4)");
  assert.equal(await page.getByLabel("Deadline").inputValue(), "");
  await page.getByLabel("Ruleset").selectOption("classic");
  await sees("No bot (1)");
  assert.notEqual(await page.getByLabel("Deadline").inputValue(), "");
});

test("publishing takes the table as typed, and a correction is shown first", async () => {
  await hold(teacher);
  const { page, sees } = await open(teacher, "/teacher?tournament=1");
  await page.getByLabel("From rank to grade").fill("rest=90, absent=0");
  await failSaves(page);
  await page.getByLabel("Each student sees").click();
  await sees("not saved");
  assert.equal(await page.getByLabel("Each student sees").isChecked(), false);
  await page.unrouteAll();
  await page.getByLabel("Each student sees").click();
  await button(page, "Correct the grades").waitFor();
  const own = await open(absent, "/ladder");
  await own.sees("Your result in the final");
  await own.sees("Grade 0. No bot of yours played.");

  await page.getByRole("link", { name: "Course and students" }).click();
  await page.getByRole("row", { name: leaver.id }).getByRole("button", { name: "Remove" }).click();
  await sees("Taken off the roster (1)");
  await page
    .getByRole("row", { name: mistyped.id })
    .getByRole("button", { name: "Correct the ID" })
    .click();
  await page.getByLabel("The right ID").fill("2021157777");
  await button(page, "Correct").click();
  await sees(`${mistyped.id} is now 2021157777`);
  await page.goBack();
  await button(page, "See what would change").click();
  await sees(`ID ${mistyped.id} → 2021157777`);
  await sees("leaves the sheet");
  await page.getByLabel("The reason").fill("a slip");
  await button(page, "Make the correction").click();
  await page.getByText("This sheet's 2 revisions").click();
  await page.getByRole("link", { name: "Revision 1" }).click();
  await page.getByRole("link", { name: leaver.id }).waitFor();

  await page.goto("/teacher?tab=log");
  await sees(/in tournament 1, made revision 2.*the reason: a slip/);
  await sees(`corrected the ID ${mistyped.id} to 2021157777`);
  assert.doesNotMatch(await page.locator("table").innerText(), /[{}"_]|undefined/);
});

test("a published trial says that it is one", async () => {
  await teacher.ok("PUT", "/api/course", { deadline: null });
  await hold(teacher);
  await teacher.ok("PUT", "/api/tournaments/2", { is_published: true });
  const { sees } = await open(student, "/ladder");
  await sees("This was a trial, and not the final");
  await sees("Trial grade 90");
});

test("the teacher changes whose file is whose before a ZIP is played", async () => {
  const buffer = zipOf({
    [`${student.id}_x/${student.id}.c`]: circling(1),
    [`${student.id}_x/new.c`]: circling(2),
    "nobody.c": circling(3),
  });
  const { page, sees } = await open(teacher, "/teacher?tab=tournaments");
  await page.getByLabel("Stop each bot once").uncheck();
  await page.getByLabel("Games for each bot").fill("1");
  await page
    .getByLabel("course site's ZIP")
    .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await button(page, "Start the tournament").click();
  await sees("nobody.c names no student");
  await page.getByLabel(student.id).selectOption(`${student.id}_x/new.c`);
  await sees(`the teacher chose ${student.id}_x/new.c`);
  await page.reload();
  await page.locator("fieldset:enabled").waitFor({ state: "attached" });
  await page.getByText("Give a file to another student").click();
  await page.getByLabel("File", { exact: true }).selectOption("nobody.c");
  await page.getByLabel("ID", { exact: true }).fill(absent.id);
  await button(page, "Give it").click();
  await sees("Bots: 2.");
  await button(page, "Play with these files").click();
  await sees("Grade sheet (xlsx)");
  const { standings } = await teacher.get("/api/tournaments/3");
  assert.deepEqual(standings.map(({ id, file }) => [id, file]).sort(), [
    [student.id, `${student.id}_x/new.c`],
    [absent.id, "nobody.c"],
  ]);
});

test("the printed PDF has every code whole, beside its ID", async () => {
  const list = Array.from({ length: 200 }, (_, at) => ({
    id: String(2024100000 + at),
    name: at % 2 ? "欧阳明月" : "Maria Fernanda de los Santos",
    class: at % 7 ? "计科1班" : "Computer-Science-and-Technology-".repeat(5),
  }));
  const { members } = await teacher.ok("POST", "/api/roster", { students: list });
  for (const [locale, format] of [
    ["en-GB", "A4"],
    ["zh-CN", "Letter"],
  ]) {
    const { page } = await open(teacher, "/teacher", { locale });
    await page.getByRole("row", { name: list[0].id }).waitFor();
    await page.getByRole("radio").last().check();
    const text = execFileSync("pdftotext", ["-layout", "-", "-"], {
      input: await page.pdf({ format }),
    });
    const lines = text.toString().split("\n");
    const printed = members.filter(
      ({ id, code }) => code && lines.some((line) => line.includes(id) && line.includes(code)),
    );
    assert.equal(printed.length, 200);
  }
});
