import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TournamentProgress } from "../league/model";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import type { Member } from "../shared/model";
import { Link, navigate } from "../shared/navigation";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { SeedInput } from "./seed_input";

export function kindText({
  is_from_zip: isFromZip,
  is_final: isFinal,
}: TournamentProgress): string {
  if (isFromZip) return t("from a ZIP", "来自 ZIP");
  return isFinal
    ? t("final: after every deadline", "正式比赛：所有截止时间已过")
    : t("a trial: bots could still change", "预赛：程序仍可能改动");
}

export function stateText({
  state,
  games,
  games_in_all: all,
  is_published: isPublished,
}: TournamentProgress): string {
  return {
    running: all
      ? t(`${games} of ${all} games`, `已打 ${games} 局，共 ${all} 局`)
      : t("compiling, or waiting its turn", "正在编译或排队"),
    done: isPublished ? t("published", "已公布") : t("done", "已结束"),
    stopped: games
      ? t(`stopped after ${games} games`, `打了 ${games} 局后停止`)
      : t("stopped before its first game", "开赛前已停止"),
    review: t("waiting for you to check its files", "等待你核对文件"),
    failed: t("failed", "失败"),
  }[state];
}

function TrialNotice(): JSX.Element | null {
  const { rules, deadline, late_days: lateDays } = useSession().assignment;
  const members =
    useResource<{ members: Member[] }>(`/api/roster?rules=${rules}`).value?.members ?? [];
  const last =
    deadline &&
    Math.max(deadline, ...members.map(({ extension }) => extension ?? 0)) + lateDays * 86_400;
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (last && now / 1000 >= last + 1) return null;
  return (
    <p class="notice warn">
      {last
        ? t(
            `Until the last deadline, ${dateText(last)}, a tournament is marked as a trial.`,
            `最晚的截止时间是 ${dateText(last)}，在此之前开始的比赛会标为预赛。`,
          )
        : t(
            "The course has no deadline, so this is marked as a trial. Set one first for a final.",
            "课程还没有截止时间，这次比赛会标为预赛。要举行正式比赛，请先设置截止时间。",
          )}
    </p>
  );
}

function NewTournament(): JSX.Element {
  const { course } = useSession();
  const action = useAction();
  const [hasZip, setHasZip] = useState(false);
  const start = submitting(action, async (field, form) => {
    const fields = new FormData(form);
    fields.append("rules", course.rules);
    fields.append("review", "true");
    const numbers = ["games", "seats", "seed"]
      .filter(field)
      .map((name): [string, number] => [name, Number(field(name))]);
    const { tournament } = await ((fields.get("file") as File).name
      ? api<TournamentProgress>("POST", "/api/tournaments/zip", fields)
      : api<TournamentProgress>("POST", "/api/tournaments", {
          ...Object.fromEntries(numbers),
          rules: course.rules,
        }));
    navigate(`/teacher?tournament=${tournament}`);
  });
  return (
    <form class="card wide" onSubmit={start}>
      <h1>{t("A new tournament", "新的比赛")}</h1>
      <p class="muted">
        {t(
          `It plays each student's version as of their deadline, by the rules of ${course.rules}. Four times the games halve the intervals.`,
          `按 ${course.rules} 规则，使用每名学生在其截止时间的版本。局数增加到四倍，区间缩小一半。`,
        )}
      </p>
      <div class="settings">
        <label>
          {t("Games for each bot", "每个程序的局数")}
          <input name="games" type="number" required min={1} max={10000} defaultValue={100} />
        </label>
        <label>
          {t("Bots at a table", "每桌程序数")}
          <input
            name="seats"
            type="number"
            required
            min={2}
            max={course.max_snakes}
            defaultValue={10}
          />
        </label>
        <label>
          {t("Seed", "种子")}
          <SeedInput />
        </label>
      </div>
      <label class="row">
        {t("Or play the files in a course site's ZIP:", "或者使用教学平台导出的 ZIP：")}
        <input
          name="file"
          type="file"
          accept=".zip"
          onChange={({ currentTarget }) => setHasZip(!!currentTarget.files?.length)}
        />
      </label>
      {hasZip ? (
        <p class="notice">
          {t(
            "Before any game, you see who gets which file, and can change it.",
            "开赛前，你会先看到每名学生对应的文件，并可以更改。",
          )}
        </p>
      ) : (
        <TrialNotice />
      )}
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy}>
          {t("Start the tournament", "开始比赛")}
        </button>
      </div>
    </form>
  );
}

export function TournamentList(): JSX.Element {
  const list = useResource<{ tournaments: TournamentProgress[] }>("/api/tournaments");
  const all = list.value?.tournaments ?? [];
  const { assignments } = useSession().course;
  usePolling(
    list,
    all.some(({ state }) => state === "running"),
    2000,
  );
  return (
    <>
      <NewTournament />
      <Problem of={list} />
      {all.length > 0 && (
        <section class="card wide scrolls">
          <table>
            <tbody>
              {all.map((each) => (
                <tr key={each.tournament}>
                  <th scope="row">
                    <Link href={`/teacher?tournament=${each.tournament}`}>
                      {t(`Tournament ${each.tournament}`, `比赛 ${each.tournament}`)}
                    </Link>
                  </th>
                  <td>
                    {assignments.find(({ assignment }) => assignment === each.assignment)?.name}
                  </td>
                  <td>{dateText(each.created)}</td>
                  <td>{kindText(each)}</td>
                  <td>{stateText(each)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
