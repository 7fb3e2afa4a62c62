// The Teacher page's tab for the final.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, launchBrowser, openWatched } from "./support/browser";
import { course } from "./support/course";
import { showAll } from "./support/final";
import { circling } from "./support/server";

const { server, teacher, students } = await course([2, 3].map(circling));
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  await server.remove();
});

test("a teacher prepares a final, overrules a name, reads the prizes and seats a game", async () => {
  const troubles = [];
  const idle = await server.student();
  await students[0].ok("PUT", "/api/looks", { name: "<b>Rude</b>" });
  const { page, sees } = await openWatched(browser, teacher, "/teacher?tab=final", troubles);
  await page.getByText("Who is left out (1)").click();
  await page.getByRole("row", { name: `${idle.id} has handed in no bot` }).waitFor();

  await page.getByText("Title, format and seeding").click();
  await page.getByLabel("Format").selectOption("own");
  await page.getByLabel("The stages file").fill("[[stage]]\nround = 1");
  await page.getByRole("alert").getByText("round").waitFor();
  assert.ok(await button(page, "Prepare the final").isDisabled());
  const stages = '[[stage]]\nname = "Duel"\noutcomes = [{ places = 1, prize = "奖杯" }]';
  const buffer = Buffer.from(`\ufeff${stages}`, "utf16le");
  await page
    .getByLabel("Or open a stages file")
    .setInputFiles({ name: "stages.toml", mimeType: "text/plain", buffer });
  await sees("1: 奖杯");
  await button(page, "Prepare the final").click();
  await sees("all games computed");

  await page.getByText("The students' names and colours").click();
  await page.getByRole("row", { name: "<b>Rude</b>" }).getByText("Change").click();
  await page.getByLabel("Name on the stage").fill("Polite");
  await button(page, "Save and lock").click();
  await page.getByRole("row", { name: "Polite locked" }).waitFor();

  const winner = students[(await showAll(teacher, 1)).at(-1).podium[0]];
  await page.reload();
  await page.getByRole("link", { name: "Prizes" }).click();
  await page.getByRole("row", { name: `${winner.id} 奖杯 Duel` }).waitFor();

  await page.goBack();
  await page.getByText("A one-off game, for a lecture").click();
  for (const bot of ["@greedy", students[0].id]) await button(page, `+ ${bot}`).click();
  await button(page, "Put it on the stage").click();
  await page.waitForURL(/\/final\/2/);
  const { players } = await teacher.get("/api/finals/2");
  assert.deepEqual(
    players.map(({ name }) => name),
    ["@greedy", "Polite"],
  );
  assert.deepEqual(troubles, []);
});
