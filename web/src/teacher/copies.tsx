// The check for copied bots, and the pairs that it finds.
import type { JSX } from "preact";
import { percent } from "../league/standings_table";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import { List } from "../shared/lists";
import type { Person } from "../shared/lists";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { termName } from "../shared/scope_bar";
import { useSession } from "../shared/session";

export interface Work extends Person {
  course: number;
  version: number | null;
  received: number;
}

export interface Pair {
  pair: string;
  a: Work;
  b: Work;
  source: number | null;
  play: number | null;
  flagged: boolean;
  first_a?: Work;
  first_b?: Work;
}

interface Check {
  state: "none" | "running" | "done" | "stopped" | "failed";
  created: number;
  done: number;
  total: number;
  error?: string;
  files: number;
  flagged: number;
  pairs: Pair[];
}

export const scoreText = (score: number | null): string =>
  score === null ? t("too little to judge", "不足以判断") : percent(score);

/** A ZIP does not say when its files were handed in. */
export function earlierOf({ first_a: a, first_b: b }: Pair): Work | undefined {
  if (!a || !b) return undefined;
  if (a.version && b.version)
    return a.received === b.received ? undefined : a.received < b.received ? a : b;
  return a.course === b.course ? undefined : a.course < b.course ? a : b;
}

export function Author({ of }: { of: Work }): JSX.Element {
  const { term, terms } = useSession();
  const other = terms.find(({ course }) => course === of.course && course !== term?.course);
  return (
    <>
      {of.id} {of.name} {other && <span class="tag">{termName(other)}</span>}
    </>
  );
}

function Pairs({ pairs }: { pairs: Pair[] }): JSX.Element {
  const headings = [
    { title: "" },
    { title: t("One student", "学生一"), sortBy: (pair: Pair) => pair.a.id },
    { title: t("The other", "学生二"), sortBy: (pair: Pair) => pair.b.id },
    { title: t("Source alike", "源码相似度"), sortBy: (pair: Pair) => pair.source },
    { title: t("Play alike", "走法相似度"), sortBy: (pair: Pair) => pair.play },
    { title: t("Uploaded it first", "先提交的是") },
  ];
  const draw = (pair: Pair): JSX.Element => (
    <tr key={pair.pair}>
      <th scope="row">
        <Link href={`/teacher?tab=copies&pair=${pair.pair}`}>{t("Compare", "对比")}</Link>
      </th>
      <td>
        <Author of={pair.a} />
      </td>
      <td>
        <Author of={pair.b} />
      </td>
      <td>{scoreText(pair.source)}</td>
      <td>{scoreText(pair.play)}</td>
      <td>{earlierOf(pair)?.id}</td>
    </tr>
  );
  return <List rows={pairs} people={({ a, b }) => [a, b]} headings={headings} draw={draw} />;
}

export function Copies(): JSX.Element {
  const loaded = useResource<Check>("/api/copies");
  const check = loaded.value;
  const action = useAction();
  usePolling(loaded, check?.state === "running", 1000);
  if (!check) return <Problem of={loaded} />;
  const start = submitting(action, (_, form) => {
    const files = new FormData(form).getAll("templates") as File[];
    const templates = new FormData();
    files.forEach((file, at) => templates.append(`template${at}`, file));
    return api("POST", "/api/copies", templates).finally(loaded.reload);
  });
  const flagged = check.pairs.filter((pair) => pair.flagged);
  const others = check.pairs.filter((pair) => !pair.flagged);
  return (
    <section class="card wide">
      <h1>{t("Copied bots", "雷同的程序")}</h1>
      <p class="muted">
        {t(
          "This compares all versions, by source and by play, in this term and in your earlier ones. It is evidence for you to judge, and changes no mark.",
          "从源码和走法两方面，比较本学期和你以往各学期的所有版本。结果只是供你判断的线索，不会改变任何分数。",
        )}
      </p>
      {check.state === "running" ? (
        <div class="row" role="status">
          <progress max={check.total || 1} value={check.done} /> {t("Comparing…", "正在比较……")}
        </div>
      ) : (
        <form class="fields" onSubmit={start}>
          <details>
            <summary>{t("I handed out code of my own", "我给学生发过自己的代码")}</summary>
            <label class="row">
              {t(
                "Like the Rule page's examples, these files count for nothing:",
                "这些文件和规则页的示例一样，不算作雷同：",
              )}
              <input name="templates" type="file" accept=".c,.cpp" multiple />
            </label>
          </details>
          <div class="row">
            <button class={check.state === "done" ? "" : "primary"} disabled={action.isBusy}>
              {check.state === "done"
                ? t("Check again", "重新检查")
                : t("Check for copies", "检查雷同")}
            </button>
            {check.state === "done" && (
              <span role="status">
                {t(
                  `Files compared on ${dateText(check.created)}: ${check.files}. Pairs to look at: ${check.flagged}.`,
                  `${dateText(check.created)} 比较了 ${check.files} 个文件，有 ${check.flagged} 对值得查看。`,
                )}
                {flagged.length < check.flagged &&
                  t(
                    ` The ${flagged.length} most alike are listed.`,
                    `这里列出最相似的 ${flagged.length} 对。`,
                  )}
              </span>
            )}
          </div>
        </form>
      )}
      <Problem of={{ error: action.error ?? loaded.error ?? check.error }} />
      {flagged.length > 0 && <Pairs pairs={flagged} />}
      {others.length > 0 && (
        <details>
          <summary>
            {t("The next most alike, which are not suspect", "其次相似的几对（不算可疑）")}
          </summary>
          <Pairs pairs={others} />
        </details>
      )}
    </section>
  );
}
