import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dateText, t } from "../shared/language";
import { Problem, useResource } from "../shared/requests";

interface Action {
  id: number;
  at: number;
  teacher: string;
  action: string;
  details: Record<string, unknown>;
}

function actionName(action: string): string {
  const names: Record<string, string | undefined> = {
    use_teacher_link: t("used the teacher's link", "使用了教师链接"),
    change_course: t("changed the course", "修改了课程设置"),
    add_students: t("added students", "添加了学生"),
    remove_student: t("removed a student", "移除了学生"),
    reset_password: t("reset a password", "重置了密码"),
    extend: t("changed an extension", "修改了延期"),
    start_tournament: t("started a tournament", "开始了比赛"),
    stop_tournament: t("stopped a tournament", "停止了比赛"),
    resume_tournament: t("resumed a tournament", "继续了比赛"),
    grade_tournament: t("graded or published", "设置或公布了成绩"),
    export: t("exported", "导出了文件"),
  };
  return names[action] ?? action;
}

function detailsText(details: Action["details"]): string {
  const text = (key: string, value: unknown): string =>
    key === "deadline" && typeof value === "number" ? dateText(value) : JSON.stringify(value);
  return Object.entries(details)
    .map(([key, value]) => `${key} ${text(key, value)}`)
    .join(", ");
}

export function ActionLog(): JSX.Element {
  const [before, setBefore] = useState<number>();
  const log = useResource<{ actions: Action[] }>(
    `/api/actions${before ? `?before=${before}` : ""}`,
  );
  const oldest = log.value?.actions.at(-1)?.id ?? 0;
  return (
    <section class="card wide">
      <h1>{t("What teachers have done", "教师的操作记录")}</h1>
      <Problem of={log} />
      <table class="wraps entries">
        <tbody>
          {log.value?.actions.map(({ id, at, teacher, action, details }) => (
            <tr key={id}>
              <td>{dateText(at)}</td>
              <td>{teacher}</td>
              <td>{actionName(action)}</td>
              <td class="muted">{detailsText(details)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        {before && <button onClick={() => setBefore(undefined)}>{t("Latest", "最新")}</button>}
        {oldest > 1 && <button onClick={() => setBefore(oldest)}>{t("Earlier", "更早")}</button>}
      </div>
    </section>
  );
}
