import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { deadlineText, t } from "../shared/language";
import type { Assignment } from "../shared/model";
import { Problem, useAction } from "../shared/requests";
import { pageAddress } from "../shared/scope";
import { assignmentName } from "../shared/scope_bar";
import { useSession } from "../shared/session";
import { AssignmentForm } from "./assignment_form";
import { lateText, milestoneText } from "./words";

export function SchemeSummary({ of }: { of: Assignment }): JSX.Element {
  const points = (count: number): string => t(`: ${count} points`, `：${count} 分`);
  return (
    <>
      <p class="muted">
        {of.deadline
          ? t(`Due ${deadlineText(of.deadline)}. `, `截止时间：${deadlineText(of.deadline)}。`)
          : t("It has no deadline. ", "没有截止时间。")}
        {t(
          `Its ruleset is ${of.rules}, and its weight is ${of.weight}. `,
          `规则集：${of.rules}。权重：${of.weight}。`,
        )}
        {lateText(of)}
      </p>
      <ul>
        {of.milestones.map((each, at) => (
          <li key={at}>{milestoneText(each) + points(each.points)}</li>
        ))}
        {of.rank_points > 0 && (
          <li>{t("The rank in a tournament", "比赛名次") + points(of.rank_points)}</li>
        )}
      </ul>
    </>
  );
}

function AssignmentCard({ of }: { of: Assignment }): JSX.Element {
  const { course, term } = useSession();
  const [isEdited, setEdited] = useState(false);
  const action = useAction();
  const remove = (): void => {
    if (
      !confirm(
        t(
          `Delete ${assignmentName(of)}? The students' uploads stay.`,
          `删除“${assignmentName(of)}”？学生上传的程序会保留。`,
        ),
      )
    )
      return;
    action.run(async () => {
      await api("DELETE", `/api/assignments/${of.assignment}`);
      location.assign(pageAddress("/teacher?tab=assignments&assignment=0"));
    });
  };
  if (isEdited) return <AssignmentForm of={of} onClose={() => setEdited(false)} />;
  return (
    <section class="card prose" aria-label={assignmentName(of)}>
      <div class="row spread">
        <h2>{assignmentName(of)}</h2>
        {!term?.is_closed && (
          <div class="row">
            <button onClick={() => setEdited(true)}>{t("Change", "修改")}</button>
            {course.assignments.length > 1 && (
              <button onClick={remove}>{t("Delete", "删除")}</button>
            )}
          </div>
        )}
      </div>
      <SchemeSummary of={of} />
      <Problem of={action} />
    </section>
  );
}

export function AssignmentList(): JSX.Element {
  const { course, term } = useSession();
  const [isAdding, setAdding] = useState(false);
  const last = course.assignments[course.assignments.length - 1];
  return (
    <>
      {course.assignments.map((each) => (
        <AssignmentCard key={each.assignment} of={each} />
      ))}
      {isAdding ? (
        <AssignmentForm
          of={{ ...last, assignment: 0, name: "", deadline: null }}
          onClose={() => setAdding(false)}
        />
      ) : (
        !term?.is_closed && (
          <section class="card prose">
            <div class="row">
              <button onClick={() => setAdding(true)}>{t("Add an assignment", "添加作业")}</button>
              <span class="muted">
                {t(
                  "Students keep working on one bot. Each assignment marks it as it was at that deadline.",
                  "学生一直改进同一个程序；每次作业按各自截止时的版本评分。",
                )}
              </span>
            </div>
          </section>
        )
      )}
    </>
  );
}
