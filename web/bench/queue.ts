// A quick game behind twenty slow ones, on one core.
import { Server } from "../test/support/server";
import type { Client } from "../test/support/server";
import { studentBot } from "../test/support/tournament";
import { goal } from "./figures";

const server = await new Server().start("--jobs", "1");
await (await server.teacher()).ok("PUT", "/api/course", { ladder: false });
const slow: Client[] = [];
while (slow.length < 20) slow.push(await server.student(`#define THINK_MS 80\n${studentBot(0)}`));
const quick = await server.student(studentBot(1));

const films = [];
for (const student of slow)
  films.push(student.watch(await student.start({ opponents: [slow[0].id], random: 0 })));
const start = performance.now();
await quick.play({ opponents: Array(5).fill(quick.id), random: 0, play_out: true });
const seconds = (performance.now() - start) / 1000;
goal(seconds <= 3, `a quick game behind 20 slow ones ends after ${seconds.toFixed(1)} s (goal 3)`);

for (const until = performance.now() + 20_000; performance.now() < until;)
  await quick.play({ opponents: [quick.id], random: 0 });
const least = Math.min(...films.map(({ text }) => text.split('"turn"').length - 1));
goal(
  least >= 3,
  `beside 20 s of quick games, each slow one has played ${least} ticks or more (goal 3)`,
);
await server.remove();
