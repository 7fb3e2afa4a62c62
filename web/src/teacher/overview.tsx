import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../rulesets/list";
import { dateText, t } from "../shared/language";
import { StudentList } from "../shared/lists";
import type { Column, Person } from "../shared/lists";
import { Link } from "../shared/navigation";
import { Problem, useResource } from "../shared/requests";
import { useSession } from "../shared/session";

interface Trouble {
  kind: "compile" | "fault" | "death";
  what: string;
}

interface Student extends Person {
  has_account: boolean;
  state: "not_started" | "stuck" | "working";
  uploads: number;
  last_upload: number | null;
  trouble: Trouble | null;
  milestones_met: number | null;
}

function troubleText({ kind, what }: Trouble): string {
  const faults: Record<string, string> = {
    timeout: t("Takes too long", "运行超时"),
    memory: t("Uses too much memory", "内存超限"),
    crash: t("Crashes", "程序崩溃"),
    output: t("Prints no valid move", "没有输出合法的方向"),
    forbidden: t("Makes a forbidden system call", "使用了被禁止的系统调用"),
  };
  return {
    compile: t("Does not compile", "无法编译") + (what && t(": ", "：") + what),
    fault: faults[what] ?? what,
    death: t(`Dies in its trial game: ${nameOf(what)}`, `试跑中死亡：${nameOf(what)}`),
  }[kind];
}

function noteOf({ trouble, has_account: hasAccount, uploads }: Student): string {
  if (trouble) return troubleText(trouble);
  if (uploads > 0) return "";
  return hasAccount
    ? t("Has uploaded nothing", "还没有上传")
    : t("Has not signed up", "还没有注册");
}

export function Overview(): JSX.Element {
  const { milestones } = useSession().assignment;
  const loaded = useResource<{ students: Student[]; troubles: (Trouble & { students: number })[] }>(
    "/api/overview",
  );
  const [shown, show] = useState<Student["state"]>();
  if (!loaded.value) return <Problem of={loaded} />;
  const { students, troubles } = loaded.value;
  const states = [
    [undefined, t("All", "全部")],
    ["not_started", t("Not started", "还没开始")],
    ["stuck", t("Stuck", "卡住了")],
    ["working", t("Has a working bot", "程序能运行")],
  ] as const;
  const inState = (state?: string): Student[] =>
    students.filter((each) => !state || each.state === state);
  const met: Column<Student> = {
    title: t("Milestones on track", "有望达成的目标"),
    cell: (each) => each.milestones_met !== null && `${each.milestones_met} / ${milestones.length}`,
    sortBy: (each) => each.milestones_met,
  };
  const columns: Column<Student>[] = [
    {
      title: t("Uploads", "上传次数"),
      cell: (each) => each.uploads,
      sortBy: (each) => each.uploads,
    },
    {
      title: t("The latest", "最近上传"),
      cell: (each) => each.last_upload && dateText(each.last_upload),
      sortBy: (each) => each.last_upload,
    },
    ...(milestones.length > 0 ? [met] : []),
    { title: t("What is wrong", "问题"), cell: noteOf, sortBy: (each) => noteOf(each) || null },
  ];
  return (
    <>
      {troubles.length > 0 && (
        <section class="card wide">
          <h2>
            {t(
              "The commonest faults, in each student's latest upload",
              "最常见的问题（按每名学生最近一次上传）",
            )}
          </h2>
          <table class="wraps entries">
            <tbody>
              {troubles.map((each, at) => (
                <tr key={at}>
                  <th scope="row">{troubleText(each)}</th>
                  <td class="when">
                    <meter value={each.students} max={students.length} aria-hidden="true" />{" "}
                    {each.students}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <section class="card wide">
        <h2>{t("Who needs help", "谁需要帮助")}</h2>
        <div class="row">
          {states.map(([state, name]) => (
            <label key={name} class="switch">
              <input
                type="radio"
                name="state"
                checked={state === shown}
                onChange={() => show(state)}
              />
              {name} ({inState(state).length})
            </label>
          ))}
        </div>
        <p class="muted">
          {t(
            "Stuck means that the latest upload does not compile, has a fault, or is on track for no milestone.",
            "“卡住了”指最近一次上传无法编译、运行出错，或者一个目标都没有希望达成。",
          )}
        </p>
        <Problem of={loaded} />
        <StudentList
          rows={inState(shown)}
          link={({ id, uploads }) =>
            uploads > 0 ? <Link href={`/upload?account=${id}`}>{id}</Link> : id
          }
          columns={columns}
        />
      </section>
    </>
  );
}
