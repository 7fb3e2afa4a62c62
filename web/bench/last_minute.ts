// The end of deadline night: everyone uploads once more, faster than the compiler can follow, and
// the final starts at the deadline. The server is killed all along.
import { setTimeout as sleep } from "node:timers/promises";
import { now, sha256 } from "../test/support/course";
import type { Client, Server } from "../test/support/server";
import { studentBot } from "../test/support/tournament";
import { goal, note } from "./figures";

const SECONDS = 20;
const KILL_EVERY_MILLISECONDS = 4000;
/** An upload that was sent this long before a kill is received, and nobody sends it again. */
const GRACE_MILLISECONDS = 250;

export async function lastMinute(
  server: Server,
  teacher: Client,
  students: Client[],
): Promise<void> {
  const deadline = now() + SECONDS;
  await teacher.ok("PUT", "/api/course", { deadline });
  const sourceOf = (number: number): string =>
    `// the last\n${studentBot(students.length + 1 + number)}`;
  const kills: number[] = [];
  const counts = { answered: 0, unanswered: 0, repeated: 0 };

  const kill = async (): Promise<void> => {
    kills.push(performance.now());
    await server.stop("SIGKILL");
    await server.start();
  };
  const handIn = async (student: Client, number: number): Promise<void> => {
    await sleep((number * (SECONDS - 1) * 1000) / students.length);
    for (let isRepeat = false; ; isRepeat = true) {
      const sentAt = performance.now();
      const answer = await student.upload(sourceOf(number)).catch(() => undefined);
      if (answer) return void (answer.status === 201 && counts.answered++);
      if (kills[kills.length - 1] - sentAt > GRACE_MILLISECONDS) return void counts.unanswered++;
      if (!isRepeat) counts.repeated++;
      await sleep(200);
    }
  };

  const uploads = Promise.all(students.map(handIn));
  while (now() < deadline - 6) await sleep(KILL_EVERY_MILLISECONDS).then(kill);
  await sleep((deadline + 1) * 1000 + 10 - Date.now());
  await kill();
  const start = performance.now();
  const started = await teacher.ok("POST", "/api/tournaments", { games: 10 });
  const path = `/api/tournaments/${started.tournament}`;
  // Once while it waits for builds, and once while it plays.
  await sleep(1000).then(kill);
  while ((await teacher.get(path)).builds_awaited > 0) await sleep(200);
  const waited = (performance.now() - start) / 1000;
  while ((await teacher.get(path)).games < 20) await sleep(200);
  await kill();
  while ((await teacher.get(path)).state === "running") await sleep(500);
  await uploads;

  const sheet = await teacher.ok("PUT", path, {
    grades: "20%=A, rest=B, absent=F",
    is_published: true,
  });
  let graded = 0;
  for (const [number, student] of students.entries()) {
    const [{ tournament, standing }] = (await student.get("/api/results")).results;
    if (
      tournament === sheet.tournament &&
      standing.grade &&
      standing.sha256 === sha256(sourceOf(number))
    )
      graded++;
  }
  goal(
    sheet.is_final && graded === students.length && counts.unanswered > 0,
    `the final graded ${graded} of ${students.length} on-time students on their last upload, through ` +
      `${kills.length} kills; ${counts.unanswered} of those uploads were received and never answered`,
  );
  note(
    `${counts.answered} were answered, and ${counts.repeated} met a kill and were sent again; the ` +
      `final waited ${waited.toFixed(0)} s for ${started.builds_awaited} builds`,
  );
}
