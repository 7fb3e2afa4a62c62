import type { JSX } from "preact";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { ActionLog } from "./action_log";
import { CourseRules } from "./course_rules";
import { DeadlineForm } from "./deadline_form";
import { Roster } from "./roster";
import { ServerStatus } from "./server_status";
import { TournamentList } from "./tournament_list";
import { TournamentPage } from "./tournament_page";

function CourseSwitches(): JSX.Element {
  const { course, reload } = useSession();
  const action = useAction();
  const change = (wishes: object): Promise<void> => api("PUT", "/api/course", wishes).then(reload);
  const toggle = (key: "open_sign_up" | "ladder", label: string): JSX.Element => (
    <label class="switch">
      <input
        type="checkbox"
        defaultChecked={course[key]}
        onChange={() => action.run(() => change({ [key]: !course[key] }))}
      />
      {label}
    </label>
  );
  return (
    <section class="card wide unprinted">
      <h2>{t("The course", "课程")}</h2>
      <DeadlineForm
        key={course.deadline}
        label={t("Deadline", "截止时间")}
        deadline={course.deadline}
        onSave={(deadline) => change({ deadline })}
      />
      <p class="muted">
        {course.deadline
          ? t(
              `Tournaments play the versions that were active at the end of ${dateText(course.deadline)}.`,
              `比赛使用 ${dateText(course.deadline)} 这一分钟结束时正在参赛的版本。`,
            )
          : t(
              "Without a deadline, tournaments play the versions that are active now.",
              "没有截止时间时，比赛使用当前正在参赛的版本。",
            )}
      </p>
      {toggle("ladder", t("Play the ladder while the server is idle", "服务器空闲时进行天梯对局"))}
      {toggle("open_sign_up", t("Anyone may sign up without a code", "任何人无需注册码即可注册"))}
      <p class="muted">
        {t(
          "While this is on, a student could take a classmate's ID. Codes prevent that.",
          "开启期间，学生有可能冒用同学的学号；使用注册码可以避免。",
        )}
      </p>
      <Problem of={action} />
    </section>
  );
}

export function TeacherPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { account } = useSession();
  if (!account?.is_teacher)
    return <Problem of={{ error: t("This page is for teachers.", "此页面仅供教师使用。") }} />;
  const tournament = Number(query.get("tournament"));
  const shown = tournament ? "tournaments" : (query.get("tab") ?? "course");
  const tabs = [
    ["course", t("Course and students", "课程与学生")],
    ["tournaments", t("Tournaments and grades", "比赛与成绩")],
    ["server", t("Server and workers", "服务器与工作节点")],
    ["log", t("Log", "操作记录")],
  ];
  return (
    <>
      <nav class="wide tabs unprinted" aria-label={t("Teacher", "教师")}>
        {tabs.map(([tab, name]) => (
          <Link
            key={tab}
            href={`/teacher?tab=${tab}`}
            aria-current={tab === shown ? "page" : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
      {shown === "course" && [<CourseSwitches />, <Roster />, <CourseRules />]}
      {shown === "tournaments" &&
        (tournament ? (
          <TournamentPage key={tournament} id={tournament} bot={query.get("bot")} />
        ) : (
          <TournamentList />
        ))}
      {shown === "server" && <ServerStatus />}
      {shown === "log" && <ActionLog />}
    </>
  );
}
