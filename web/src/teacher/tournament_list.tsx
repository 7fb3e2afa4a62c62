import type { JSX } from "preact";
import type { TournamentProgress } from "../league/model";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { NewTournament } from "./new_tournament";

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
  is_settling: isSettling,
}: TournamentProgress): string {
  const progress = isSettling
    ? t(
        `${games} games so far; it goes on while grades are in doubt`,
        `已打 ${games} 局；还有成绩未确定时会继续`,
      )
    : t(`${games} of ${all} games`, `已打 ${games} 局，共 ${all} 局`);
  return {
    running: all ? progress : t("compiling, or waiting its turn", "正在编译或排队"),
    done: isPublished ? t("published", "已公布") : t("done", "已结束"),
    stopped: games
      ? t(`stopped after ${games} games`, `打了 ${games} 局后停止`)
      : t("stopped before its first game", "开赛前已停止"),
    review: t("waiting for you to check its files", "等待你核对文件"),
    failed: t("failed", "失败"),
  }[state];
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
      <NewTournament lastGrades={all[0]?.grades ?? ""} />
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
