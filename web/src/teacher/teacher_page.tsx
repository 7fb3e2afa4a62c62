import type { JSX } from "preact";
import { t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem } from "../shared/requests";
import { useSession } from "../shared/session";
import { ActionLog } from "./action_log";
import { CourseRules } from "./course_rules";
import { CourseSettings } from "./course_settings";
import { Roster } from "./roster";
import { ServerStatus } from "./server_status";
import { TournamentList } from "./tournament_list";
import { TournamentPage } from "./tournament_page";

export function TeacherPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { account, course } = useSession();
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
      {shown === "course" && [
        <CourseSettings />,
        <Roster key={`students ${course.rules}`} />,
        <CourseRules key={course.rules} />,
      ]}
      {shown === "tournaments" &&
        (tournament ? (
          <TournamentPage
            key={tournament}
            id={tournament}
            bot={query.get("bot")}
            revision={Number(query.get("revision")) || undefined}
          />
        ) : (
          <TournamentList />
        ))}
      {shown === "server" && <ServerStatus />}
      {shown === "log" && <ActionLog />}
    </>
  );
}
