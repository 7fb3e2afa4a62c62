import type { JSX } from "preact";
import { language, t } from "../shared/language";
import { StudentList } from "../shared/lists";
import type { Person } from "../shared/lists";
import { Link } from "../shared/navigation";
import { Problem, useResource } from "../shared/requests";
import { scoped } from "../shared/scope";
import { finalName } from "./final_model";
import type { ListedFinal } from "./final_model";

interface PrizeLine extends Person {
  stage: string;
  rank: number;
  points: number;
  prize: string;
}

export function FinalPrizes({ of }: { of: ListedFinal }): JSX.Element {
  const path = `/api/finals/${of.id}/prizes`;
  const prizes = useResource<{ students: PrizeLine[] }>(path);
  return (
    <section class="card wide">
      <div class="row spread">
        <h1>{t(`${finalName(of)}: the prizes`, `${finalName(of)}：获奖名单`)}</h1>
        <div class="row unprinted">
          {prizes.value && (
            <a class="button" href={scoped(`${path}.xlsx?lang=${language()}`)}>
              {t("Download (xlsx)", "下载（xlsx）")}
            </a>
          )}
          <Link href="/teacher?tab=final">{t("All finals", "全部决赛")}</Link>
        </div>
      </div>
      <Problem of={prizes} />
      {prizes.value && (
        <StudentList
          rows={prizes.value.students}
          link={({ id }) => id}
          columns={[
            { title: t("Prize", "奖项"), cell: (row) => row.prize },
            { title: t("Last stage", "最后参加的阶段"), cell: (row) => row.stage },
            { title: t("Place in its group", "组内名次"), cell: (row) => row.rank },
            { title: t("Points", "积分"), cell: (row) => row.points },
          ]}
        />
      )}
    </section>
  );
}
