// The pages in Chromium, as students and a teacher use them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { columnOf, rowOf } from "../src/viewer/film";
import { button, launchBrowser, openWatched, reachesTick, shownTick } from "./support/browser";
import {
  PASSWORD,
  PROGRAM,
  Server,
  answering,
  eventually,
  example,
  sleeping,
} from "./support/server";

const server = await new Server().start();
const browser = await launchBrowser();
after(() => browser.close().then(() => server.remove()));

const ATTACK = "</script><img src=x onerror=alert(1)>";
const UPWARD = answering(1, `fputs("${ATTACK}", stderr);`);
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

// Whatever a test does, no script may fail, break the content policy or reach for another host.
const troubles = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(troubles.splice(0), []);
});

const open = (client, path, options = {}) => openWatched(browser, client, path, troubles, options);

const matchOf = (page) => Number(new URL(page.url()).searchParams.get("match"));

async function opensGame(page, act) {
  const before = matchOf(page);
  await act();
  await eventually(async () => matchOf(page) !== before);
  await page.getByRole("heading", { name: new RegExp(`^(Game|对局) ${matchOf(page)}$`) }).waitFor();
  await page.locator("[data-tick]").waitFor();
  return matchOf(page);
}

const chooseFile = (page, name, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** The colour of the board at a cell's centre, or a little to its right. */
const colourAt = (page, [row, column], right = 0) =>
  page
    .locator(".board canvas")
    .last()
    .evaluate(
      (canvas, place) => {
        const [x, y] = place.map((cells) => ((cells + 1.5) * canvas.width) / 42);
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3).join();
      },
      [column + right, row],
    );

test("a visitor sees the example bots play at once, without the editor", async () => {
  const { page, sees } = await open(server.visitor, "/");
  await sees("forager.c");
  await eventually(async () => (await shownTick(page)) > 3);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.match(loaded.join(), /app\.js/);
  assert.doesNotMatch(loaded.join(), /editor\.js/);
});

test("a student signs up, uploads, breaks the bot, mends it in the page and plays", async () => {
  const id = "2020123456";
  const { page, sees } = await open(server.visitor, "/upload");
  await button(page, "I have no account yet").click();
  await page.getByLabel("Student ID").fill("２０２０１２３４５６");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("The same again").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await sees(`"${id}"`); // the starter in the editor

  await chooseFile(page, "main.c", UPWARD);
  await sees(`must be named ${id}.c`);
  await chooseFile(page, `${id} (1).c`, example("demo.c").replace("SNAKEPIT_ID", "UNSET"));
  await sees("Version 1 compiles, and is playing.");
  await sees("holds the example's ID");
  await chooseFile(page, `${id}.c`, `int main(void) {\n  return nothing;\n}\n#error ${ATTACK}\n`);
  await sees("Version 2 does not compile. Version 1 keeps playing.");
  await page.locator(".findings").waitFor();
  await page.getByText("The compiler's message").click();
  await page.locator(".report code", { hasText: ATTACK }).waitFor();
  await page.locator(".cm-lintRange-error", { hasText: "nothing" }).first().waitFor();

  await page.getByRole("listitem", { name: "v2" }).getByText("Compare").click();
  await page.locator("dialog .cm-deletedChunk", { hasText: "MY_ID" }).waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Line 2").first().click();
  await page.keyboard.press("Control+a");
  // Typing over a selection has Chromium itself try an inline style, which the policy stops.
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(answering(3));
  await sees("not uploaded");
  await page.reload();
  await page.locator(".cm-content", { hasText: "printf" }).click();
  await opensGame(page, () => page.keyboard.press("Control+Enter"));
  await sees(`${id} v3`);

  await page.getByRole("link", { name: "Upload" }).click();
  await page.getByRole("listitem", { name: "v1" }).getByText("Go back to this").click();
  await sees("Version 1 compiles, and is playing.");
});

test("opponents and weights are chosen above the board", async () => {
  const [student, classmate] = [
    await server.student(example("forager.c")),
    await server.student(UPWARD),
  ];
  const { page, sees } = await open(student, "/game");
  await button(page, /Opponents: 5/).click();
  await page.getByLabel("drawn at random").fill("0");
  for (const name of ["@greedy", "my v1", classmate.id]) await button(page, `+ ${name}`).click();
  for (const food of [
    "bean worth 1",
    "bean worth 2",
    "bean worth 3",
    "bean worth 5",
    "growth bean",
    "shield",
  ]) {
    await page.getByLabel(`Weight of ${food}`).fill("0");
  }
  await button(page, "Start").click();
  await sees(/food\..*0/);
  await page.getByLabel("Weight of bean worth 5").fill("2.5");
  await page.getByLabel("Play it out").check();
  const match = await opensGame(page, () => button(page, "Start").click());

  const { plan } = await student.finished(match);
  assert.deepEqual(
    plan.seats.map((seat) => seat.house ?? seat.account),
    [student.id, "greedy", student.id, classmate.id],
  );
  assert.equal(plan.play_out, true);
  const start = (await student.film(match)).at(0);
  assert.deepEqual(new Set(start.food), new Set([0, -5]));

  await page.getByLabel("Who is who").uncheck();
  await page.keyboard.press("Home");
  await reachesTick(page, 0);
  const [own, other] = start.snakes.map(({ body }) =>
    body.map((cell) => [rowOf(start.board, cell), columnOf(start.board, cell)]),
  );
  assert.equal(await colourAt(page, own[5]), "255,157,28");
  const opponents = start.snakes
    .slice(1)
    .map(({ body }) => [rowOf(start.board, body[5]), columnOf(start.board, body[5])] as const);
  assert.equal(new Set(await Promise.all(opponents.map((cell) => colourAt(page, cell)))).size, 3);
  assert.equal(await colourAt(page, other[0], 0.48), "23,195,80");
  await page.getByLabel("A colour each").uncheck();
  await eventually(async () => (await colourAt(page, other[5])) === "214,47,60");
  await page.getByRole("table", { name: "Your games" }).getByText(`#${match}`).waitFor();
});

test("the debugger steps, explains, logs and says why the snake died", async () => {
  const student = await server.student(UPWARD);
  const { match, result } = await student.play({ opponents: ["@cautious"], seed: 2 });
  const { page, logs, sees } = await open(student, `/game?match=${match}#tick=2`);
  await reachesTick(page, 2);
  await page.keyboard.press("ArrowRight");
  await reachesTick(page, 3);
  await button(page, "Step back").click();
  await page.getByRole("slider").fill("4");
  await page.waitForURL(/#tick=4$/);

  const frame = (await student.film(match)).at(4);
  await sees("The 1200 numbers read for tick 5");
  assert.deepEqual(
    await page.locator(".sheet span").allTextContents(),
    frame.input.map((word) => word.trim()),
  );
  assert.equal(await page.locator(".answer").textContent(), "1 ↑ up");
  assert.equal(await page.getByLabel("stderr").textContent(), ATTACK);
  const logged = await eventually(async () => logs.find((line) => line.startsWith("tick 5\n")));
  assert.deepEqual(logged.split(/\s+/).slice(2), [
    ...frame.input.map((word) => word.trim()),
    "answer:",
    "1",
  ]);
  await page.locator(".sheet span").nth(frame.snakes[0].body[0]).hover();
  await sees(
    new RegExp(`the head of ${student.id} v1: \\d{4} from its ID, then heading 1 \\(up\\)`),
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download input").click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), frame.input.join(" "));

  await button(page, "Next death").click();
  await reachesTick(page, result.ticks - 1);
  await sees(`Tick ${result.ticks}: you went up into the wall. Left and right were free.`);
  assert.equal(await colourAt(page, result.snakes[0].death.cell), "255,225,74");
  await page.getByLabel("Speed").selectOption("60");
  await button(page, "Play").click();
  await sees(/wins, with \d+ points|You win|share first place/);
});

test("what if: another move, the newest bot, and a position kept as a test", async () => {
  const student = await server.student(UPWARD);
  const { match, result } = await student.play({ opponents: ["@cautious"], seed: 2 });
  const { page, sees } = await open(student, `/game?match=${match}#tick=${result.ticks}`);
  await button(page, "Play on with up: dies").waitFor();
  await button(page, "Play on with down: same as ↑").waitFor();
  await opensGame(page, () => button(page, "Play on with left: lives").click());
  await sees(`What if: left on tick ${result.ticks}`);
  await sees(new RegExp(`died on tick ${result.ticks} → now: .*died on tick ${result.ticks + 1}`));

  await opensGame(page, () => page.getByText("Back to the original").click());
  await button(page, "Keep as a test").click();
  const ticked = page.locator(".keep label:has(:checked)");
  assert.deepEqual(await ticked.allTextContents(), ["←", "→"]);
  await page.getByLabel("Name").fill(ATTACK);
  await button(page, "Keep").click();
  await page.getByText("See your tests").click();
  await sees("Version 1 passes 0 of your 1 kept positions.");
  await chooseFile(page, `${student.id}.c`, example("forager.c"));
  await sees("Version 2 passes 1 of your 1 kept positions.");

  await opensGame(page, () => page.getByRole("link", { name: ATTACK }).click());
  const fork = await opensGame(page, () => button(page, "Newest bot (v2)").click());
  assert.ok((await student.finished(fork)).result.ticks > result.ticks + 10);
});

test("a snake is steered by keys, and by touch", async () => {
  const student = await server.student();
  const movesOf = async (match) =>
    (await student.film(match)).frames.flatMap(({ turn }) => turn?.moves[0] ?? []);
  // Alone, so that nothing can kill it before a slow host has pressed the keys.
  const steerAlone = async (page) => {
    await button(page, /Opponents/).click();
    await page.getByLabel("drawn at random").fill("0");
    return opensGame(page, () => button(page, "Steer it myself").click());
  };
  const { page, sees } = await open(student, "/game");
  const byKeys = await steerAlone(page);
  await sees("Make a move to go.");
  await page.keyboard.press("Space");
  await page.keyboard.press("w");
  await sees(/Tick \d+: you went up into/);
  assert.match((await movesOf(byKeys)).join(""), /^4[02]*1+$/);

  const phone = await open(student, "/game", PHONE);
  const byTouch = await steerAlone(phone.page);
  await button(phone.page, "shield").tap();
  await eventually(async () => (await movesOf(byTouch))[0] === 4);
  const touch = await phone.page.context().newCDPSession(phone.page);
  const box = await phone.page.locator(".board").boundingBox();
  for (const [type, down] of [
    ["touchStart", 50],
    ["touchMove", 100],
    ["touchMove", 150],
  ] as const) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: 150, y: box.y + down }],
    });
  }
  await eventually(async () => (await movesOf(byTouch)).includes(3));
});

test("a slow game draws while it is played, also with no WebSocket", async () => {
  const student = await server.student(sleeping(300));
  const match = await student.start({ opponents: [], settings: { ticks: 1000 } });
  const { page, sees } = await open(student, "/rule");
  await page.routeWebSocket(/film/, (socket) => socket.close());
  await page.goto(`/game?match=${match}`);
  await eventually(async () => (await shownTick(page)) >= 4);
  assert.equal((await student.get(`/api/matches/${match}`)).state, "running");
  await button(page, "Stop this game").click();
  await sees(/No result: the game was stopped after tick \d+/);
});

test("the language follows the browser and the switch, and every page fits a phone", async () => {
  const student = await server.student(UPWARD);
  const { match, result } = await student.play({ opponents: [], seed: 2 });
  const { page, sees } = await open(student, `/game?match=${match}#tick=999`, {
    ...PHONE,
    locale: "zh-CN",
    colorScheme: "dark",
  });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  for (const [path, text] of [
    [page.url(), `第 ${result.ticks} 秒：你向上直行，撞上了墙。当时向左或向右是安全的。`],
    ["/upload", "版本 1 通过编译，正在参赛。"],
    ["/ladder", "全班的程序"],
    ["/account", "修改密码"],
    ["/rule", `以 ${student.id} 为例`],
  ]) {
    await page.goto(path);
    await sees(text);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
      path,
    );
  }
  assert.equal(await background(), "rgb(18, 21, 27)");
  await button(page, "浅色或深色").tap();
  await button(page, "English").tap();
  await sees("The rules");
  await page.reload();
  await page.getByLabel("Worked out for the ID").fill("2012202634");
  await sees("left 26340, up 26341");
  assert.equal(await background(), "rgb(243, 244, 247)");
});

test("replay --html is the same viewer in one file", async () => {
  const [bot, pit, html] = ["2019101404.c", "game.pit", "game.html"].map(
    (name) => `${server.folder}/${name}`,
  );
  writeFileSync(bot, UPWARD);
  const environment = { ...process.env, SNAKEPIT_CACHE: `${server.data}/cache` };
  execFileSync(PROGRAM, ["match", bot, "@cautious=2012202634", "--seed", "2", "--out", pit], {
    env: environment,
  });
  execFileSync(PROGRAM, ["replay", pit, "--html", html], { stdio: "ignore" });
  const { page, sees } = await open(server.visitor, `file://${html}#tick=1`, { offline: true });
  assert.equal(await page.getByLabel("stderr").textContent(), ATTACK);
  await page.keyboard.press("d");
  await sees(/2019101404\.c went up into the wall/);
  await sees("Anyone who gets it can read that.");
  execFileSync(PROGRAM, ["replay", pit, "--html", html, "--no-log"], { stdio: "ignore" });
  assert.doesNotMatch(readFileSync(html, "utf8"), /onerror=alert/);
});

// Last, since a roster closes sign-up.
test("the teacher makes an account, enrols a student and changes the rules", async () => {
  const { page, sees } = await open(server.visitor, server.teacherLink);
  const fill = async (form, fields) => {
    for (const [label, text] of Object.entries(fields)) await form.getByLabel(label).fill(text);
    await form.getByLabel("Password").fill(PASSWORD);
    await form.getByLabel("The same again").fill(PASSWORD);
    await form.keyboard.press("Enter");
  };
  await fill(page, { "A name to log in with": "teacher" });
  await page.locator("textarea").fill("学号\t姓名\n2022000001\t<i>甲</i>\n2.022E+09\t乙");
  await button(page, "Preview").click();
  await sees(/row 3: the ID "2.022E\+09" has been rounded/);
  await button(page, "Add only these 1").click();
  const code = await page.getByRole("row", { name: "<i>甲</i>" }).locator("code").textContent();
  await page.getByLabel("Ticks in a game").fill("123");
  await button(page, "Save the rules").click();
  await sees("Saved.");

  const student = await open(server.visitor, "/login?next=/rule");
  await button(student.page, "I have no account yet").click();
  await fill(student.page, { "Student ID": "2022000001", "One-time code": code });
  await student.sees("for 123 ticks");
  await student.sees("For 2022000001");
});
