import type { JSX } from "preact";
import { dateText, t } from "../shared/language";
import type { Account } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, usePolling, useResource } from "../shared/requests";
import { BotGames } from "./bot_games";
import type { BotResult, LadderBot } from "./model";
import { StandingsTable, rankRange, ratingText } from "./standings_table";

interface Ladder {
  is_on: boolean;
  games_wanted: number;
  bots: LadderBot[];
}

function OwnResults(): JSX.Element {
  const list = useResource<{ results: (BotResult & { tournament: number; created: number })[] }>(
    "/api/results",
  );
  return (
    <>
      {list.value?.results.map(({ tournament, created, standing, bots, games }) => (
        <section key={tournament} class="card wide">
          <h2>
            {t(
              `Your result in the tournament of ${dateText(created)}`,
              `你在 ${dateText(created)} 比赛中的结果`,
            )}
          </h2>
          <p>
            {standing.grade && (
              <strong>{t(`Grade ${standing.grade}. `, `成绩：${standing.grade}。`)}</strong>
            )}
            {t(
              `Rank ${standing.rank} of ${bots}, with a rating of ${ratingText(standing)}, which allows rank ${rankRange(standing)}.`,
              `在 ${bots} 个程序中排第 ${standing.rank} 名，等级分 ${ratingText(standing)}，可能的名次是 ${rankRange(standing)}。`,
            )}
          </p>
          <details>
            <summary>{t(`Its ${games.length} games`, `全部 ${games.length} 局`)}</summary>
            <BotGames bot={standing.id} games={games} />
          </details>
        </section>
      ))}
    </>
  );
}

function aboutLadder({ is_on: isOn, bots, games_wanted: wanted }: Ladder): string {
  if (bots.length === 0) return t("Nobody has uploaded a bot yet.", "还没有人上传程序。");
  if (!isOn) return t("The teacher has paused the ladder.", "老师暂停了天梯。");
  return t(
    `Whenever the server is idle, each new version plays ${wanted} games here. The mean rating is 1500. The ladder gives no grades.`,
    `服务器空闲时，每个新版本会在这里打 ${wanted} 局。平均等级分为 1500。天梯不计入成绩。`,
  );
}

export function LadderPage({ account }: { account: Account }): JSX.Element {
  const ladder = useResource<Ladder>("/api/ladder");
  const { is_on: isOn = false, games_wanted: wanted = 0, bots = [] } = ladder.value ?? {};
  usePolling(ladder, isOn && bots.some(({ standing }) => (standing?.games ?? 0) < wanted), 5000);
  const rows = bots.map(({ id, name, version, standing }) => ({
    key: id,
    isOwn: id === account.id,
    standing,
    cells: [<Link href={`/ladder?bot=${id}`}>{id}</Link>, name, version && `v${version}`],
  }));
  return (
    <>
      <OwnResults />
      <section class="card wide">
        <h1>{t("The class's ladder", "全班的程序天梯")}</h1>
        <p class="muted">{ladder.value && aboutLadder(ladder.value)}</p>
        <Problem of={ladder} />
        {rows.length > 0 && (
          <StandingsTable headings={[t("Bot", "程序"), t("Name", "姓名"), ""]} rows={rows} />
        )}
      </section>
    </>
  );
}
