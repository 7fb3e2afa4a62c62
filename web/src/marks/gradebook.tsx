import type { JSX } from "preact";
import { language, t } from "../shared/language";
import { StudentList } from "../shared/lists";
import type { Column, Person } from "../shared/lists";
import { Link } from "../shared/navigation";
import { Problem, useResource } from "../shared/requests";
import { scoped } from "../shared/scope";
import { assignmentName } from "../shared/scope_bar";
import { useSession } from "../shared/session";
import { markAddress } from "./model";

interface Row extends Person {
  marks: (number | null)[];
  total: number | null;
}

interface Book {
  columns: { assignment: number; out_of: number; is_published: boolean; is_outdated: boolean }[];
  rows: Row[];
}

export function Gradebook(): JSX.Element {
  const { assignments } = useSession().course;
  const loaded = useResource<Book>("/api/gradebook");
  if (!loaded.value) return <Problem of={loaded} />;
  const { columns, rows } = loaded.value;
  const nameOf = (id: number): string =>
    assignmentName(assignments.find((each) => each.assignment === id) ?? { name: "" });
  const namesOf = (some: { assignment: number }[]): string =>
    some.map((each) => nameOf(each.assignment)).join(t(", ", "、"));
  const unmarked = namesOf(
    assignments.filter((each) => !columns.some((column) => column.assignment === each.assignment)),
  );
  const unpublished = namesOf(columns.filter((column) => !column.is_published));
  const outdated = namesOf(columns.filter((column) => column.is_outdated));
  const marks = columns.map(({ assignment, out_of: outOf }, at): Column<Row> => ({
    title: t(`${nameOf(assignment)} (of ${outOf})`, `${nameOf(assignment)}（满分 ${outOf}）`),
    cell: (row) => (
      <Link href={markAddress(assignment, row.id)}>
        {row.marks[at] ?? t("not marked", "未评分")}
      </Link>
    ),
    sortBy: (row) => row.marks[at],
  }));
  const total: Column<Row> = {
    title: t("Total (of 100)", "总评（满分 100）"),
    cell: (row) => <strong>{row.total}</strong>,
    sortBy: (row) => row.total,
  };
  const files = [
    ["gradebook.xlsx", "Excel"],
    ["canvas.csv", t("CSV for Canvas", "Canvas 用 CSV")],
    ["moodle.csv", t("CSV for Moodle", "Moodle 用 CSV")],
  ];
  return (
    <section class="card wide">
      <h1>{t("The term's gradebook", "学期成绩册")}</h1>
      <Problem of={loaded} />
      {unmarked && (
        <p class="notice warn">
          {t(
            `Not marked after its deadline, and so not in the total: ${unmarked}. `,
            `还没有在截止后评分，因此不计入总评：${unmarked}。`,
          )}
          <Link href="/teacher?tab=marks">{t("Go to the marks", "前往评分")}</Link>
        </p>
      )}
      {outdated && (
        <p class="notice warn">
          {t(
            `Something has changed since it was marked, so mark it again: ${outdated}.`,
            `评分之后有过变动，请重新评分：${outdated}。`,
          )}
        </p>
      )}
      {unpublished && (
        <p class="notice warn">
          {t(
            `Not published as it stands here: ${unpublished}.`,
            `尚未按这里的分数公布：${unpublished}。`,
          )}
        </p>
      )}
      {columns.length > 0 && (
        <>
          <div class="row">
            {t("Download:", "下载：")}
            {files.map(([file, name]) => (
              <a key={file} href={scoped(`/api/gradebook/${file}?lang=${language()}`)}>
                {name}
              </a>
            ))}
          </div>
          <StudentList rows={rows} link={(row) => row.id} columns={[...marks, total]} />
        </>
      )}
    </section>
  );
}
