// The teacher's lists at 200 students and at 2,000, from the server and in the browser.
import { execFileSync } from "node:child_process";
import { launchBrowser, openPage } from "../test/support/browser";
import { course } from "../test/support/course";
import { circling } from "../test/support/server";
import { NO_FAULTS, endDeadline, mark } from "../test/support/term";
import { goal, median } from "./figures";

const ROUNDS = 5;
const VERSIONS = 10;
const LISTS = {
  course: "/api/roster",
  overview: "/api/overview",
  marks: "/api/assignments/1/marks",
  gradebook: "/api/gradebook",
};

/** Every student on the roster gets the first one's rows, as if they had uploaded the same. */
const CLONE = `import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
first = sys.argv[2]
db.execute("DELETE FROM marks WHERE account != ?", [first])
db.execute("INSERT INTO accounts (id, snake, is_staff, password_hash) SELECT id, id, 0, '' FROM roster WHERE id != ?", [first])
for table in "versions", "activations", "active_versions", "progress", "marks":
    names = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] not in ("id", "account")]
    columns = ", ".join(names)
    db.execute(f"INSERT INTO {table} (account, {columns}) SELECT roster.id, {columns} FROM {table}, roster WHERE account = ?1 AND roster.id != ?1", [first])
db.commit()`;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

const browser = await launchBrowser();

async function measure(size: number): Promise<Map<string, number>> {
  const {
    server,
    teacher,
    students: [first],
  } = await course([circling(1)]);
  await teacher.ok("PUT", "/api/assignments/1", { milestones: [NO_FAULTS], rank_points: 0 });
  for (let version = 1; version < VERSIONS; version++) await first.upload(circling(1));
  const students = Array.from({ length: size }, (_, at) => ({
    id: String(Number(first.id) + at),
    name: `学生${at}`,
    class: `${at % 40}班`,
  }));
  await teacher.ok("POST", "/api/roster", { students });
  await endDeadline(teacher);
  await mark(teacher);
  await server.stop();
  execFileSync("python3", ["-c", CLONE, `${server.data}/snakepit.db`, first.id]);
  await server.start();

  const times = new Map<string, number>();
  const page = await openPage(browser, teacher);
  for (const [tab, path] of Object.entries(LISTS)) {
    times.set(path, await timed(() => teacher.send("GET", path)));
    const open = async (): Promise<void> => {
      await page.goto(`/teacher?tab=${tab}`);
      await page.locator("tbody th", { hasText: first.id }).waitFor();
    };
    times.set(`opening the tab "${tab}"`, await timed(open));
  }
  const search = async (): Promise<void> => {
    for (const { id } of students.slice(-2)) {
      await page.locator("[type=search]").fill(id);
      await page.locator("tbody th", { hasText: id }).waitFor();
    }
  };
  times.set("a search", (await timed(search)) / 2);
  await page.close();
  await server.remove();
  return times;
}

const usual = await measure(200);
for (const [name, time] of await measure(2000)) {
  const ratio = time / (usual.get(name) ?? NaN);
  goal(
    ratio <= 15,
    `${name}: ${time.toFixed(0)} ms at 2,000 students, ${ratio.toFixed(1)} times that at 200 (goal: 15)`,
  );
}
await browser.close();
