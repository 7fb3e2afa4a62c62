// An assignment's marks: working them out, looking them over and publishing them.
import type { JSX } from "preact";
import type { TournamentProgress } from "../league/model";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import { StudentList } from "../shared/lists";
import type { Column } from "../shared/lists";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { assignmentName } from "../shared/scope_bar";
import { useSession } from "../shared/session";
import { kindText } from "../teacher/tournament_list";
import { SchemeSummary } from "./assignment_list";
import { bestOf, markAddress, marksPath } from "./model";
import type { MarkLine, Marking } from "./model";
import { doubtText, milestoneText } from "./words";

interface Marks {
  run: {
    state: "running" | "stopped" | "failed";
    error: string;
    marked: number;
    students: number;
  } | null;
  marking: Marking | null;
  published: number | null;
  is_published?: boolean;
  is_outdated?: boolean;
  ranked_strangers?: string[];
  lines: MarkLine[];
}

interface Props {
  of: Marks;
  onChanged: () => void;
}

function notesOf(line: MarkLine): string[] {
  const { record, adjustment } = line;
  const best = bestOf(line);
  return [
    line.is_outdated && t("mark again", "需要重新评分"),
    record?.doubt && doubtText(record.doubt),
    record?.is_provisional && t("could still hand in", "当时仍可提交"),
    record && !best && !record.rank && t("no bot", "没有程序"),
    best && best.days_late > 0 && t(`late, ${best.penalty}% off`, `迟交，扣 ${best.penalty}%`),
    best?.results.some((each) => each.is_close) && t("a close call", "结果接近"),
    adjustment && adjustment.mark !== null && t("overridden", "已改分"),
    adjustment?.feedback && t("has feedback", "有评语"),
  ].filter((note): note is string => Boolean(note));
}

function columnsOf(marking: Marking): Column<MarkLine>[] {
  const milestones = marking.milestones.map((milestone, at): Column<MarkLine> => {
    const points = (line: MarkLine): number | undefined => {
      const result = bestOf(line)?.results[at];
      return result && (result.is_met ? milestone.points : 0);
    };
    return { title: milestoneText(milestone), cell: points, sortBy: points };
  });
  const rank = (line: MarkLine): number | undefined => line.record?.rank?.rank;
  return [
    {
      title: t(`Mark of ${marking.out_of}`, `分数（满分 ${marking.out_of}）`),
      cell: (line) => <strong>{line.mark}</strong>,
      sortBy: (line) => line.mark,
    },
    ...milestones,
    ...(marking.tournament ? [{ title: t("Rank", "名次"), cell: rank, sortBy: rank }] : []),
    {
      title: t("Notes", "备注"),
      cell: (line) => notesOf(line).map((note) => [<span class="tag">{note}</span>, " "]),
      sortBy: (line) => notesOf(line).join() || null,
    },
  ];
}

function StartMarking({ of, onChanged }: Props): JSX.Element {
  const { assignment } = useSession();
  const action = useAction();
  const list = useResource<{ tournaments: TournamentProgress[] }>(
    assignment.rank_points > 0 ? "/api/tournaments" : null,
  );
  const done = list.value?.tournaments.filter(
    (each) => each.state === "done" && each.assignment === assignment.assignment,
  );
  const start = submitting(action, (field) =>
    api("POST", marksPath(assignment.assignment), {
      tournament: Number(field("tournament")) || null,
    }).finally(onChanged),
  );
  const stop = (): void =>
    action.run(() =>
      api("POST", `/api/assignments/${assignment.assignment}/stop`).finally(onChanged),
    );
  return (
    <form class="fields" onSubmit={start}>
      {of.run?.state === "running" ? (
        <div class="row">
          <progress max={of.run.students || 1} value={of.run.marked} />
          <span role="status">
            {t(
              `${of.run.marked} of ${of.run.students} students`,
              `已评 ${of.run.marked} 人，共 ${of.run.students} 人`,
            )}
          </span>
          <button type="button" onClick={stop}>
            {t("Stop", "停止")}
          </button>
        </div>
      ) : done?.length === 0 ? (
        <p class="notice">
          {t("The rank gives points, so ", "名次占有分数，请先")}
          <Link href="/teacher?tab=tournaments">
            {t("play a tournament first", "举行一场比赛")}
          </Link>
        </p>
      ) : (
        <div class="row">
          {done && (
            <select
              name="tournament"
              aria-label={t("The tournament that gives the ranks", "提供名次的比赛")}
            >
              {done.map((each) => (
                <option key={each.tournament} value={each.tournament}>
                  {t(`Tournament ${each.tournament}`, `比赛 ${each.tournament}`)} ({kindText(each)})
                </option>
              ))}
            </select>
          )}
          <button class={of.marking ? "" : "primary"} disabled={action.isBusy}>
            {of.marking ? t("Mark again", "重新评分") : t("Mark the class", "为全班评分")}
          </button>
          {of.run?.state === "stopped" && (
            <span class="muted">{t("The last marking was stopped.", "上一次评分已停止。")}</span>
          )}
        </div>
      )}
      <Problem of={action.error ? action : (of.run ?? list)} />
    </form>
  );
}

function Publishing({ of, marking, onChanged }: Props & { marking: Marking }): JSX.Element {
  const { account, assignment, term } = useSession();
  const action = useAction();
  const isTrial = !marking.deadline || marking.deadline >= marking.created;
  const outdated = of.lines.filter((line) => line.is_outdated).length;
  const doubts = of.lines.filter((line) => line.record?.doubt).length;
  const strangers = of.ranked_strangers?.join(", ");
  const warnings = [
    strangers &&
      t(
        `These IDs have a rank but are not on the roster, so they get no mark: ${strangers}. Add them, or override the marks of those who were meant.`,
        `这些学号有名次但不在名单中，因此没有分数：${strangers}。请把他们加入名单，或给对应的学生改分。`,
      ),
    isTrial &&
      t(
        "These marks are a trial, and cannot be published. Mark again once a deadline has passed.",
        "这些分数只是试评，不能公布。请在截止时间过后重新评分。",
      ),
    of.is_outdated &&
      t(
        "The assignment, its rules or its tournament's sheet has changed since. Mark again.",
        "评分之后，作业、规则或比赛的成绩表有过改动。请重新评分。",
      ),
    outdated > 0 &&
      t(
        `Students whose work has changed since, or who have joined: ${outdated}. Mark again.`,
        `评分之后有 ${outdated} 名学生的程序有变化或新加入。请重新评分。`,
      ),
    doubts > 0 &&
      t(
        `Students whose upload and tournament do not agree: ${doubts}. See their notes.`,
        `有 ${doubts} 名学生的上传与比赛对不上，请看备注。`,
      ),
  ].filter((text): text is string => Boolean(text));
  const publish = (isPublished: boolean): void => {
    if (
      isPublished &&
      warnings.length > 0 &&
      !confirm([...warnings, t("Publish anyway?", "仍然公布？")].join("\n"))
    )
      return;
    action.run(() =>
      api("PUT", marksPath(assignment.assignment), {
        is_published: isPublished,
        marking: marking.marking,
        last_adjustment: marking.last_adjustment,
      }).finally(onChanged),
    );
  };
  const mayPublish = account?.is_teacher && !term?.is_closed;
  return (
    <>
      {warnings.map((text) => (
        <p key={text} class="notice warn">
          {text}
        </p>
      ))}
      <div class="row">
        <span role="status">
          {t(
            `Marked on ${dateText(marking.created)}. `,
            `评分时间：${dateText(marking.created)}。`,
          )}
          {of.is_published
            ? t("Students see these marks.", "学生看到的就是这些分数。")
            : of.published
              ? t(
                  `Students still see the marks of ${dateText(of.published)}.`,
                  `学生看到的仍是 ${dateText(of.published)} 公布的分数。`,
                )
              : t("Students see no marks.", "学生还看不到分数。")}
        </span>
        {mayPublish && !of.is_published && !isTrial && (
          <button class="primary" onClick={() => publish(true)}>
            {t("Publish", "公布")}
          </button>
        )}
        {mayPublish && of.published && (
          <button onClick={() => publish(false)}>{t("Hide from students", "撤回公布")}</button>
        )}
      </div>
      <Problem of={action} />
    </>
  );
}

export function MarkList(): JSX.Element {
  const { account, assignment, term } = useSession();
  const loaded = useResource<Marks>(marksPath(assignment.assignment));
  usePolling(loaded, loaded.value?.run?.state === "running", 1000);
  const of = loaded.value;
  if (!of) return <Problem of={loaded} />;
  return (
    <section class="card wide">
      <h1>
        {t("Marks: ", "分数：")}
        {assignmentName(assignment)}
      </h1>
      <Problem of={loaded} />
      {!of.marking && <SchemeSummary of={assignment} />}
      {!of.marking &&
        (account?.is_teacher ? (
          <Link href="/teacher?tab=assignments">{t("Change what gives points", "修改得分项")}</Link>
        ) : (
          <p class="muted">{t("A teacher has yet to mark the class.", "老师还没有为全班评分。")}</p>
        ))}
      {account?.is_teacher && !term?.is_closed && (
        <StartMarking of={of} onChanged={loaded.reload} />
      )}
      {of.marking && <Publishing of={of} marking={of.marking} onChanged={loaded.reload} />}
      {of.marking && (
        <StudentList
          rows={of.lines}
          link={({ id }) => <Link href={markAddress(assignment.assignment, id)}>{id}</Link>}
          columns={columnsOf(of.marking)}
        />
      )}
    </section>
  );
}
