import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Account } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, usePolling, useResource } from "../shared/requests";
import type { LadderBot } from "./model";
import { OwnResults } from "./own_results";
import { StandingsTable } from "./standings_table";

interface Ladder {
  is_on: boolean;
  games_wanted: number;
  bots: LadderBot[];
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
  const rows = bots.map(({ id, name, class: group, version, standing }) => ({
    person: { id, name, class: group },
    isOwn: id === account.id,
    standing,
    cells: [<Link href={`/ladder?bot=${id}`}>{id}</Link>, name, version && `v${version}`],
  }));
  return (
    <>
      <OwnResults student={account.id} />
      <section class="card wide">
        <h1>{t("The class's ladder", "全班的程序天梯")}</h1>
        <p class="muted">{ladder.value && aboutLadder(ladder.value)}</p>
        <Problem of={ladder} />
        {rows.length > 0 && (
          <StandingsTable
            headings={[
              { title: t("Bot", "程序"), sortBy: (row) => row.person.id },
              { title: t("Name", "姓名"), sortBy: (row) => row.person.name },
              { title: "" },
            ]}
            rows={rows}
          />
        )}
      </section>
    </>
  );
}
