import type { JSX } from "preact";
import { AssignmentList } from "../marks/assignment_list";
import { Gradebook } from "../marks/gradebook";
import { MarkList } from "../marks/mark_list";
import { StudentMarkPage } from "../marks/student_mark";
import { t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem } from "../shared/requests";
import { isStaff, useSession } from "../shared/session";
import { ActionLog } from "./action_log";
import { Copies } from "./copies";
import { CopyPair } from "./copy_pair";
import { CourseLanguages } from "./course_languages";
import { CourseRules } from "./course_rules";
import { CourseSettings } from "./course_settings";
import { FinalTab } from "./final_tab";
import { Overview } from "./overview";
import { Roster } from "./roster";
import { ServerStatus } from "./server_status";
import { StaffList } from "./staff";
import { SuccessorNotice } from "./successor_notice";
import { TermSettings } from "./terms";
import { TournamentList } from "./tournament_list";
import { TournamentPage } from "./tournament_page";
import { EarlierAssignment } from "../shared/scope_bar";

function Tournaments({ query }: { query: URLSearchParams }): JSX.Element {
  const id = Number(query.get("tournament"));
  if (!id)
    return (
      <>
        <EarlierAssignment tab="tournaments" />
        <TournamentList />
      </>
    );
  const revision = Number(query.get("revision")) || undefined;
  return <TournamentPage key={id} id={id} bot={query.get("bot")} revision={revision} />;
}

export function TeacherPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { account, course, term } = useSession();
  if (!isStaff(account))
    return <Problem of={{ error: t("This page is for teachers.", "此页面仅供教师使用。") }} />;
  const student = query.get("student");
  const pair = query.get("pair");
  const roster = <Roster key={`students ${course.rules}`} />;
  const overview = ["overview", t("Overview", "概况"), <Overview />] as const;
  const marks = [
    "marks",
    t("Marks", "分数"),
    student ? (
      <StudentMarkPage key={student} student={student} />
    ) : (
      <>
        <EarlierAssignment tab="marks" />
        <MarkList />
      </>
    ),
  ] as const;
  const gradebook = ["gradebook", t("Gradebook", "成绩册"), <Gradebook />] as const;
  const tabs: (readonly [string, string, JSX.Element])[] = account?.is_teacher
    ? [
        [
          "course",
          t("Course and students", "课程与学生"),
          <>
            <EarlierAssignment tab="course" />
            <fieldset class="plain" disabled={term?.is_closed}>
              {!term?.is_closed && <SuccessorNotice />}
              <CourseSettings />
            </fieldset>
            {roster}
            <fieldset class="plain" disabled={term?.is_closed}>
              <CourseRules key={course.rules} />
              <CourseLanguages />
            </fieldset>
          </>,
        ],
        overview,
        ["assignments", t("Assignments", "作业"), <AssignmentList />],
        ["tournaments", t("Tournaments and grades", "比赛与成绩"), <Tournaments query={query} />],
        marks,
        gradebook,
        ["final", t("Final", "现场决赛"), <FinalTab query={query} />],
        ["copies", t("Copies", "雷同"), pair ? <CopyPair id={pair} /> : <Copies />],
        [
          "term",
          t("Staff and terms", "助教与学期"),
          <>
            <StaffList />
            <TermSettings />
          </>,
        ],
        ["server", t("Server and workers", "服务器与工作节点"), <ServerStatus />],
        ["log", t("Log", "操作记录"), <ActionLog />],
      ]
    : [["course", t("Students", "学生"), roster], overview, marks, gradebook];
  const wanted = query.has("tournament") ? "tournaments" : query.get("tab");
  const [shown, , page] = tabs.find(([tab]) => tab === wanted) ?? tabs[0];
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
      {page}
    </>
  );
}
