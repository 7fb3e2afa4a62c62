// Versions that are only tried, labels, and files that are sent twice.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { course, endOfSecond, handIn, slowToCompile } from "./support/course";
import { circling, eventually } from "./support/server";
import { NO_FAULTS, endDeadline, enrol, mark } from "./support/term";

const { server, teacher } = await course([]);
after(() => server.remove());

const TRY = { try: true };
const REUSE = { reuse: true };
const botOf = (student) => student.get(`/api/bots/${student.id}`);
const pathOf = (student, version) => `/api/bots/${student.id}/versions/${version}`;

test("a tried version plays when asked, and shows nowhere as handed in", async () => {
  const student = await server.student();
  const { status, json } = await student.uploadWith(TRY, circling(1));
  assert.deepEqual(
    [status, json.active_version, json.receipt.status, json.receipt.counts, json.receipt.handed_in],
    [201, null, "tried", false, null],
  );
  assert.equal((await student.play({ version: 1, opponents: [] })).plan.seats[0].version, 1);

  await handIn(student, slowToCompile("tried", 2), TRY);
  assert.deepEqual((await botOf(student)).queued_in_time, []);
  await server.stop("SIGKILL").then(() => server.start());
  await eventually(async () => (await botOf(student)).versions[1].compiled);
  const bot = await botOf(student);
  assert.deepEqual([bot.active_version, bot.frozen_version, bot.last_version], [null, null, 2]);
  const own = (rows) => rows.find(({ id }) => id === student.id);
  assert.equal(own((await student.get("/api/bots")).bots), undefined);
  assert.equal(own((await student.get("/api/ladder")).bots), undefined);
  assert.equal(own((await teacher.get("/api/roster")).members).work.uploads, 0);
  assert.equal(own((await teacher.get("/api/overview")).students).state, "not_started");

  assert.equal((await student.uploadWith({ try: "yes" }, circling(2))).status, 400);
  assert.equal((await botOf(student)).versions.length, 2);
});

test("an unchanged file makes no version, but counts like a new one", async () => {
  const student = await server.student(circling(1));
  const send = async (fields, source, name?) => {
    const { json } = await student.uploadWith(fields, source, name);
    return [json.version, json.is_new, json.active_version];
  };
  assert.deepEqual(await send({ ...REUSE, ...TRY }, circling(2)), [2, true, 1]);
  assert.deepEqual(await send({ ...REUSE, ...TRY }, circling(2)), [2, false, 1]);
  assert.deepEqual(await send(REUSE, circling(2)), [2, false, 2]);
  assert.deepEqual(await send(REUSE, circling(1)), [1, false, 1]);
  await handIn(student, slowToCompile("overtaken", 2));
  assert.deepEqual(await send(REUSE, circling(1)), [1, false, 1]);
  assert.deepEqual(await send({}, circling(1)), [4, true, 4]);
  assert.deepEqual(await send(REUSE, circling(1), `${student.id}.cpp`), [5, true, 5]);
  assert.deepEqual(await send(REUSE, "oops"), [6, true, 5]);
  assert.deepEqual(await send(REUSE, "oops"), [6, false, 5]);
});

test("a label is its owner's to write, and is private", async () => {
  const [student, classmate] = [await server.student(circling(1)), await server.student()];
  const put = async (client, body, version = 1) =>
    (await client.send("PUT", pathOf(student, version), body)).status;
  assert.equal(await put(student, { label: " 躲墙\n<b> " }), 200);
  assert.deepEqual(
    [
      await put(classmate, { label: "x" }),
      await put(teacher, { label: "x" }),
      await put(student, {}),
      await put(student, { label: "x".repeat(201) }),
      await put(student, { label: "x" }, 2),
    ],
    [403, 403, 400, 400, 404],
  );
  for (const [reader, label] of [
    [student, "躲墙 <b>"],
    [teacher, "躲墙 <b>"],
    [classmate, ""],
  ] as const)
    assert.equal((await reader.get(`/api/bots/${student.id}`)).versions[0].label, label);
});

test("a tried file may have any name but a classmate's, and classmates do not hear of it", async () => {
  const [student, classmate] = [await server.student(circling(1)), await server.student()];
  const send = async (fields, name) => (await student.uploadWith(fields, circling(1), name)).status;
  assert.deepEqual(
    [
      await send({}, "demo.c"),
      await send(TRY, "demo.exe"),
      await send(TRY, `${classmate.id} old.c`),
      await send(TRY, "demo.c"),
    ],
    [400, 400, 403, 201],
  );
  const namesFor = async (reader) =>
    (await reader.get(`/api/bots/${student.id}`)).versions.map((each) => each.file_name);
  assert.deepEqual(await namesFor(teacher), [`${student.id}.c`, `${student.id}.c`]);
  assert.deepEqual(await namesFor(classmate), [`${student.id}.c`]);
});

// Last, since it sets a deadline.
test("a version is as late as its handing in, however early it was tried", async () => {
  const student = await server.student(circling(1));
  await student.upload(circling(2));
  await student.uploadWith(TRY, circling(3));
  const deadline = await endOfSecond();
  await teacher.ok("PUT", "/api/course", { deadline });
  const tried = (await student.uploadWith(TRY, circling(4))).json;
  assert.deepEqual([tried.receipt.status, tried.receipt.penalty, tried.warnings], ["tried", 0, []]);

  for (const [side, status] of [
    [3, "late"],
    [1, "replaced"],
  ] as const) {
    const { receipt, warnings } = (await student.uploadWith(REUSE, circling(side))).json;
    assert.deepEqual([receipt.status, receipt.handed_in > deadline], [status, status === "late"]);
    assert.match(warnings.join(), /deadline has passed/);
  }
  const same = (await student.uploadWith(REUSE, circling(2))).json;
  assert.deepEqual([same.receipt.status, same.warnings], ["counts", []]);
  assert.equal((await botOf(student)).frozen_version, 2);
});

test("the teacher's pages follow a file that is sent again", async () => {
  const id = "2026160001";
  const [student] = await enrol(teacher, [{ id, name: "Ann", class: "1" }]);
  await teacher.ok("PUT", "/api/course", { deadline: null, settings: { ticks: 2 } });
  await teacher.ok("PUT", "/api/assignments/1", { milestones: [NO_FAULTS], rank_points: 0 });
  await student.uploadWith(TRY, circling(1));
  await student.upload("oops");
  const tried = await endOfSecond();
  await student.uploadWith(REUSE, circling(1));
  const { students } = await teacher.get("/api/overview");
  const own = students.find((each) => each.id === id);
  assert.notEqual(own.trouble?.kind, "compile");
  assert.ok(own.last_upload > tried);

  await endDeadline(teacher);
  await mark(teacher);
  const [attempt] = (await teacher.get(`/api/assignments/1/marks/${id}`)).record.attempts;
  assert.deepEqual([attempt.received <= tried, attempt.handed_in > tried], [true, true]);
});
