import type { JSX } from "preact";
import { ApiError, api } from "../shared/api";
import { deadlineText, t } from "../shared/language";
import type { Course } from "../shared/model";
import { Problem, useAction } from "../shared/requests";
import { SavedSwitch } from "../shared/saved_switch";
import { useSession } from "../shared/session";
import { DeadlineForm } from "./deadline_form";

/** The server refuses a change if another tab has switched the ruleset. */
export function useCourseChange(): (wishes: object) => Promise<Course> {
  const { course, reload } = useSession();
  return async (wishes) => {
    try {
      const changed = await api<Course>("PUT", `/api/course?rules=${course.rules}`, wishes);
      reload();
      return changed;
    } catch (error) {
      if (error instanceof ApiError && error.status === 0) reload(); // only its answer may be lost
      throw error;
    }
  };
}

export function CourseSettings(): JSX.Element {
  const { course, assignment } = useSession();
  const action = useAction();
  const change = useCourseChange();
  const toggle = (key: "open_sign_up" | "ladder", label: string): JSX.Element => (
    <SavedSwitch
      label={label}
      isOn={course[key]}
      onSave={async (isOn) => (await change({ [key]: isOn }))[key]}
    />
  );
  return (
    <section class="card wide unprinted">
      <h2>{t("The course", "课程")}</h2>
      <div class="row">
        <label class="switch">
          {t("Ruleset", "规则集")}
          <select
            disabled={course.assignments.length > 1}
            value={course.rules}
            onChange={({ currentTarget: { value } }) => action.run(() => change({ rules: value }))}
          >
            {course.offered.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <span class="muted">
          {course.assignments.length > 1
            ? t("Change it under Assignments.", "请到“作业”里修改。")
            : t(
                "Each has its own deadline, bots, settings and ladder.",
                "每个规则集有各自的截止时间、程序、设置和天梯。",
              )}
        </span>
      </div>
      <Problem of={action} />
      <DeadlineForm
        key={`${course.rules} ${course.deadline}`}
        label={`${assignment.name} ${t("Deadline", "截止时间")}`.trim()}
        deadline={course.deadline}
        onSave={(deadline) => change({ deadline })}
      />
      <p class="muted">
        {course.deadline
          ? t(
              `Tournaments play the versions that were active at the end of ${deadlineText(course.deadline)}.`,
              `比赛使用 ${deadlineText(course.deadline)} 结束时正在参赛的版本。`,
            )
          : t(
              "Without a deadline, tournaments play the versions that are active now, and are marked as trials.",
              "没有截止时间时，比赛使用当前正在参赛的版本，并标为预赛。",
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
    </section>
  );
}
