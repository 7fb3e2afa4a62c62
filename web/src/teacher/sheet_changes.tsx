// What differs between two states of a grade sheet, and the revisions that it has had.
import type { JSX } from "preact";
import type { FinishedTournament, SheetChange, SheetLine } from "../league/model";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";

function changeText({ before, after }: SheetChange): string {
  const rank = (line: SheetLine): string => `${line.rank ?? t("no bot", "没有程序")}`;
  const summary = (line: SheetLine): string =>
    [line.rank ? t(`rank ${line.rank}`, `第 ${line.rank} 名`) : rank(line), line.grade]
      .filter(Boolean)
      .join(", ");
  if (!after)
    return before
      ? t(
          `leaves the sheet (was: ${summary(before)})`,
          `从成绩表中去掉（原为：${summary(before)}）`,
        )
      : "";
  if (!before) return t(`joins the sheet (${summary(after)})`, `加入成绩表（${summary(after)}）`);
  const fields = [
    [t("grade", "成绩"), before.grade, after.grade],
    [t("rank", "名次"), rank(before), rank(after)],
    [t("ID", "学号"), before.id, after.id],
    [t("name", "姓名"), before.name, after.name],
    [t("class", "班级"), before.class, after.class],
  ];
  return fields
    .filter(([, old, now]) => old !== now)
    .map(([field, old, now]) => `${field} ${old || "–"} → ${now || "–"}`)
    .join(t("; ", "；"));
}

/** Those who only move in rank come last. */
export function SheetChanges({ changes }: { changes: SheetChange[] }): JSX.Element {
  if (changes.length === 0)
    return <p class="muted">{t("No student's line changes.", "没有学生受到影响。")}</p>;
  const weight = ({ before, after }: SheetChange): number =>
    before?.id !== after?.id ? 2 : Number(before?.grade !== after?.grade);
  return (
    <div class="scrolls preview">
      <table class="wraps entries">
        <tbody>
          {[...changes]
            .sort((one, other) => weight(other) - weight(one))
            .map((change, at) => {
              const line = change.after ?? change.before;
              return (
                <tr key={at}>
                  <th scope="row">
                    {line?.id} {line?.name}
                  </th>
                  <td>{changeText(change)}</td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </div>
  );
}

export function Revisions({ of }: { of: FinishedTournament }): JSX.Element {
  return (
    <details>
      <summary>
        {t(
          `This sheet's ${of.revisions.length} revisions`,
          `成绩表的 ${of.revisions.length} 个版本`,
        )}
      </summary>
      {[...of.revisions]
        .reverse()
        .map(({ revision, at, published, teacher, reason, grades, changes }) => (
          <section key={revision} class="revision">
            <div class="row">
              <Link href={`/teacher?tournament=${of.tournament}&revision=${revision}`}>
                {t(`Revision ${revision}`, `第 ${revision} 版`)}
              </Link>
              <span class="muted">
                {dateText(published ?? at)}, {teacher}
              </span>
              {!published && <span class="tag warn">{t("not published", "未公布")}</span>}
              <code>{grades}</code>
            </div>
            {reason && <p>{reason}</p>}
            {revision > 1 && <SheetChanges changes={changes} />}
          </section>
        ))}
    </details>
  );
}
