// What a final would play, and with whom.
import type { JSX } from "preact";
import { language, t } from "../shared/language";
import { StudentList } from "../shared/lists";
import type { PlannedStage, Preview } from "./final_model";

const TICKS_A_SECOND = 8;
const SECONDS_BETWEEN_GAMES = 15;

function outcomesText({ outcomes }: PlannedStage, stages: PlannedStage[]): string {
  let first = 1;
  const each = outcomes.map(({ places, goes_to: next, prize }) => {
    const range = places > 1 ? `${first}–${first + places - 1}` : first;
    first += places;
    const fates = [prize?.[language()], next !== null && `→ ${stages[next].name[language()]}`];
    const who = places ? t(`${range}:`, `第 ${range} 名：`) : t("the rest:", "其余：");
    return who + t(" ", "") + (fates.filter(Boolean).join(" ") || t("out", "淘汰"));
  });
  return each.join(t("; ", "；"));
}

export function StageTable({ of: { stages, games, ticks } }: { of: Preview }): JSX.Element {
  const minutes = Math.ceil((games * (ticks / TICKS_A_SECOND + SECONDS_BETWEEN_GAMES)) / 60);
  return (
    <>
      <div class="scrolls">
        <table class="wraps stage-table">
          <thead>
            <tr>
              <th>{t("Stage", "阶段")}</th>
              <th>{t("Bots", "程序数")}</th>
              <th>{t("Groups", "组数")}</th>
              <th>{t("Games each", "每组局数")}</th>
              <th>{t("By place in a group", "按组内名次")}</th>
            </tr>
          </thead>
          <tbody>
            {stages.map((stage, index) => (
              <tr key={index}>
                <th scope="row">{stage.name[language()]}</th>
                <td>
                  {stage.bots}
                  {stage.byes > 0 && t(` (${stage.byes} with a bye)`, `（${stage.byes} 个轮空）`)}
                </td>
                <td>{stage.groups}</td>
                <td>{stage.rounds}</td>
                <td>{outcomesText(stage, stages)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>
        {t(
          `Games: ${games}, and more if a tie must be settled. Allow about ${minutes} min to show them.`,
          `共 ${games} 局，需要决出并列名次时还会加赛。播放大约需要 ${minutes} 分钟。`,
        )}
      </p>
    </>
  );
}

export function Finalists({ of: { players, left_out: leftOut } }: { of: Preview }): JSX.Element {
  const isSeeded = players.some(({ seeding }) => seeding !== null);
  const seeding = {
    title: t("Seeded", "种子排位"),
    cell: (row: Preview["players"][0]) => row.seeding ?? t("by lot", "抽签"),
    sortBy: (row: Preview["players"][0]) => row.seeding,
  };
  return (
    <>
      <details class="folded">
        <summary>{t(`Who plays (${players.length})`, `参赛的学生（${players.length}）`)}</summary>
        <StudentList
          rows={players}
          link={({ id }) => id}
          columns={[
            { title: t("Version", "版本"), cell: ({ version }) => `v${version}` },
            ...(isSeeded ? [seeding] : []),
          ]}
        />
      </details>
      {leftOut.length > 0 && (
        <details class="folded">
          <summary>
            <span class="tag warn">
              {t(`Who is left out (${leftOut.length})`, `不能参赛的学生（${leftOut.length}）`)}
            </span>
          </summary>
          <StudentList
            rows={leftOut}
            link={({ id }) => id}
            columns={[{ title: t("Why", "原因"), cell: ({ reason }) => reason }]}
          />
        </details>
      )}
    </>
  );
}
