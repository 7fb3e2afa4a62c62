// A grade sheet is a record, and its lines belong to the right students.
import assert from "node:assert/strict";
import { test } from "node:test";
import { course, endOfSecond, hold, now, settled, zipOf } from "./support/course";
import { Client, PASSWORD, answering, circling, example } from "./support/server";

const PATH = "/api/tournaments/1";
const idsOf = (lines) => lines.map(({ id }) => id);
const gradesOf = ({ standings }) => standings.map(({ id, rank, grade }) => [id, rank, grade]);

/** The first student eats, by the ID in its source, and the second faults at once. */
async function rankedCourse(more: string[] = []) {
  const made = await course(["", answering(7), ...more]);
  const [strong] = made.students;
  const { text } = await strong.send("GET", "/examples/forager.c");
  await strong.upload(text.replace('getenv("SNAKEPIT_ID")', "NULL"));
  await made.teacher.ok("PUT", "/api/course", { settings: { food_count: 300 } });
  return made;
}

test("a published sheet changes only by a correction, which shows what changed", async () => {
  const { server, teacher, students } = await rankedCourse([""]);
  const [leaver, second, absent] = students;
  await hold(teacher, { games: 4 });
  await teacher.ok("PUT", PATH, { grades: "1=A+, rest=B, absent=F", is_published: true });
  const csv = async (query = "") =>
    (await teacher.send("GET", `${PATH}/files/standings.csv${query}`)).text;
  const published = await csv();

  await teacher.ok("POST", "/api/roster", {
    students: [{ id: "2021159999" }, { id: second.id, name: "乙" }],
  });
  await teacher.ok("DELETE", `/api/roster/${leaver.id}`);
  await server.stop("SIGKILL").then(() => server.start());
  assert.equal(await csv(), published);
  assert.equal((await second.get("/api/results")).results[0].standing.grade, "B");
  const [absence] = (await absent.get("/api/results")).absences;
  assert.deepEqual([absence.grade, absence.is_on_sheet, absence.is_final], ["F", true, false]);

  const { changes } = await teacher.ok("POST", `${PATH}/preview`, { update_roster: true });
  assert.deepEqual(
    changes.map(({ before, after }) => [before?.id, before?.grade, after?.id, after?.grade]),
    [
      [undefined, undefined, "2021159999", "F"],
      [leaver.id, "A+", undefined, undefined],
      [second.id, "B", second.id, "A+"],
    ],
  );
  assert.equal(await csv(), published);
  const corrected = await teacher.ok("PUT", PATH, {
    update_roster: true,
    reason: "one has left",
    revision: 1,
  });
  assert.deepEqual([gradesOf(corrected), corrected.roster_changes], [[[second.id, 1, "A+"]], []]);
  const { revision, reason, teacher: author, changes: recorded } = corrected.revisions[1];
  assert.deepEqual([revision, reason, author, recorded], [2, "one has left", "teacher", changes]);
  assert.equal(await csv("?revision=1"), published);
  const logged = (await teacher.get("/api/actions")).actions.find(
    ({ action }) => action === "grade_tournament",
  );
  assert.deepEqual([logged.details.revision, logged.details.lines_changed], [2, 3]);
  const [result] = (await second.get("/api/results")).results;
  assert.deepEqual([result.standing.grade, result.revision], ["A+", 2]);
  assert.equal((await leaver.get("/api/results")).absences[0].is_on_sheet, false);

  assert.equal((await teacher.send("PUT", PATH, { grades: "rest=C", revision: 1 })).status, 409);
  // Hiding it does not thaw it.
  await teacher.ok("PUT", PATH, { is_published: false });
  assert.equal((await teacher.ok("PUT", PATH, { grades: "rest=C" })).revision, 3);
  assert.equal((await teacher.ok("PUT", PATH, { grades: "rest=D" })).revision, 3);
  assert.deepEqual(gradesOf(await teacher.get(`${PATH}?revision=2`)), gradesOf(corrected));
  await server.remove();
});

test("a student who is taken off the roster plays no more, and keeps the work", async () => {
  const { server, teacher, students } = await course([circling(1), circling(2), circling(3)]);
  const [leaver, ...others] = students;
  const { members, removed } = await teacher.ok("DELETE", `/api/roster/${leaver.id}`);
  assert.deepEqual([idsOf(members), idsOf(removed)], [[...idsOf(others), "teacher"], [leaver.id]]);
  const final = await hold(teacher);
  assert.deepEqual([idsOf(final.standings).sort(), final.absent], [idsOf(others), []]);
  assert.deepEqual(idsOf((await teacher.get("/api/bots")).bots), idsOf(others));
  assert.equal((await leaver.upload(circling(2))).json.receipt.status, "not_graded");
  assert.equal((await teacher.send("DELETE", "/api/roster/teacher")).status, 409);

  await teacher.ok("POST", "/api/roster", { students: [{ id: leaver.id }] });
  assert.equal(
    (await hold(teacher)).standings.find(({ id }) => id === leaver.id).file,
    `v2/${leaver.id}.c`,
  );
  await server.remove();
});

test("a corrected ID takes the account, its bot and its results along", async () => {
  const { server, teacher, students } = await rankedCourse();
  const [student, other] = students;
  const [wrong, right] = [student.id, "2021157777"];
  await teacher.ok("POST", "/api/roster", { students: [{ id: right, name: "甲" }] });
  await teacher.ok("PUT", "/api/course", { deadline: now() + 100 });
  await teacher.ok("PUT", `/api/roster/${wrong}/extension`, { deadline: now() + 200 });
  const { match } = await student.play({ opponents: [] });
  const before = await hold(teacher, { games: 3, seed: 4 });
  await teacher.ok("PUT", PATH, { grades: "1=A, rest=B, absent=F", is_published: true });

  assert.equal((await teacher.send("PUT", `/api/roster/${wrong}`, { id: other.id })).status, 409);
  assert.equal((await teacher.send("PUT", `/api/roster/${wrong}`, { id: "12" })).status, 400);
  const { members } = await teacher.ok("PUT", `/api/roster/${wrong}`, { id: right });
  assert.deepEqual(idsOf(members), [other.id, right, "teacher"]);
  const { name, code, work, extension } = members[1];
  assert.deepEqual([name, code, work.version, extension > now() + 150], ["甲", null, 1, true]);
  const renamed = await new Client(server, right).logIn();
  assert.equal((await renamed.get(`/api/matches/${match}`)).plan.seats[0].account, right);

  // Its source looks for the old ID, and so plays as well as it did.
  const after = await hold(teacher, { games: 3, seed: 4 });
  assert.ok(before.standings[0].mean_score > 2);
  assert.deepEqual([after.standings[0].id, after.standings[0].mean_score > 2], [right, true]);
  const source = (await renamed.send("GET", `/api/bots/${right}/versions/1/source`)).text;
  assert.match((await renamed.upload(source)).json.warnings.join(), /still holds the ID/);

  // The ID's true owner gets nothing of that.
  const owner = new Client(server, wrong);
  await teacher.ok("PUT", "/api/course", { open_sign_up: true });
  await owner.ok("POST", "/api/accounts", { id: wrong, password: PASSWORD });
  await owner.logIn();
  assert.deepEqual((await owner.get("/api/results")).results, []);
  assert.equal(
    (await owner.send("POST", `/api/matches/${match}/what-if`, { tick: 1 })).status,
    403,
  );
  const own = await renamed.get("/api/results");
  assert.deepEqual([own.results[0].standing.grade, own.absences], ["A", []]);
  assert.equal((await teacher.get(PATH)).standings[0].id, wrong);
  const corrected = await teacher.ok("PUT", PATH, { update_roster: true });
  assert.deepEqual([gradesOf(corrected)[0], idsOf(corrected.absent)], [[right, 1, "A"], [wrong]]);
  await server.remove();
});

test("a table that cannot do as it says is refused, or gets a warning", async () => {
  const { server, teacher } = await course([circling(1), circling(2), circling(3)]);
  await hold(teacher);
  const refused = await teacher.send("PUT", PATH, { grades: "1600=A, rest=B", is_published: true });
  assert.match(`${refused.status} ${refused.json.error}`, /^400 .*1600=A.*not a rating/);
  assert.equal((await teacher.get(PATH)).is_published, false);
  const { warnings } = await teacher.ok("PUT", PATH, { grades: "2=A+, 20%=A, rest=B" });
  assert.match(warnings.join("|"), /^nobody can get "20%=A"[^|]*$/);
  await server.remove();
});

test("each ruleset has its own deadline and extensions", async () => {
  const { server, teacher, students } = await course([circling(1)]);
  const [student] = students;
  const deadline = await endOfSecond();
  await teacher.ok("PUT", "/api/course", { deadline });
  await student.upload(circling(2));
  assert.equal((await teacher.ok("PUT", "/api/course", { rules: "zone" })).deadline, null);
  assert.equal((await student.upload(circling(2))).json.receipt.status, "counts");
  const stale = await teacher.send("PUT", "/api/course?rules=classic", { deadline: deadline + 99 });
  assert.equal(stale.status, 409);
  await teacher.ok("PUT", "/api/course", { deadline: deadline + 1000 });
  await teacher.ok("PUT", `/api/roster/${student.id}/extension`, { deadline: deadline + 2000 });
  const classic = await student.get(`/api/bots/${student.id}?rules=classic`);
  assert.deepEqual([classic.deadline, classic.frozen_version], [deadline, 1]);
  await server.remove();
});

test("a ZIP waits for the teacher to say whose file is whose", async () => {
  const { server, teacher } = await course([]);
  const [first, second, leaver] = ["2023201111", "2023201148", "2023201185"];
  await teacher.ok("POST", "/api/roster", {
    students: [first, second, leaver].map((id) => ({ id })),
  });
  await teacher.ok("DELETE", `/api/roster/${leaver}`);
  const form = new FormData();
  form.append("review", "true");
  form.append("games", "2");
  const files = {
    [`${first}_x/${first}.c`]: circling(1),
    [`${first}_x/demo.c`]: example("demo.c"),
    [`${second}_x/${first}.c`]: circling(2),
    [`${leaver}_x/snake.c`]: circling(3),
  };
  form.append("file", new Blob([zipOf(files)]), "class.zip");
  const body = new Response(form);
  await teacher.send("POST", "/api/tournaments/zip", Buffer.from(await body.arrayBuffer()), {
    "Content-Type": body.headers.get("content-type"),
  });
  await settled(teacher, PATH);
  await server.stop("SIGKILL").then(() => server.start());
  const review = await settled(teacher, PATH);
  const playing = (lines) => lines.map(({ id, file }) => `${id} ${file}`).sort();
  assert.deepEqual([review.state, review.games], ["review", 0]);
  assert.deepEqual(playing(review.bots), [
    `${first} ${first}_x/${first}.c`,
    `${second} ${second}_x/${first}.c`,
  ]);
  assert.deepEqual(idsOf(review.doubts), [first, second]);

  const choose = (choices) => teacher.send("PUT", `${PATH}/choices`, { choices });
  assert.match((await choose({ "nothing.c": first })).json.error, /not among/);
  await choose({ [`${first}_x/demo.c`]: first });
  assert.deepEqual(idsOf((await settled(teacher, PATH)).doubts), [second]);
  await teacher.ok("POST", `${PATH}/resume`);
  const done = await settled(teacher, PATH);
  assert.deepEqual(playing(done.standings), [
    `${first} ${first}_x/demo.c`,
    `${second} ${second}_x/${first}.c`,
  ]);
  assert.deepEqual(
    done.rejected.map(({ reason }) => reason),
    ["its student was taken off the roster", `the teacher chose ${first}_x/demo.c`],
  );
  assert.equal((await choose({})).status, 409);
  await server.remove();
});
