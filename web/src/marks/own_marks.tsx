import type { JSX } from "preact";
import { OwnResults } from "../league/own_results";
import { deadlineText, t } from "../shared/language";
import type { Assignment } from "../shared/model";
import { Problem, useResource } from "../shared/requests";
import { assignmentName } from "../shared/scope_bar";
import { useSession } from "../shared/session";
import { MarkExplanation, markText } from "./explanation";
import { marksPath } from "./model";
import type { Explanation } from "./model";

interface Props {
  student: string;
  assignment: Assignment;
  /** The list of marks, as a sign to ask again. It is missing until this one is published. */
  published?: object;
}

function OwnMark({ student, assignment, published }: Props): JSX.Element {
  const { assignments } = useSession().course;
  const loaded = useResource<Explanation>(
    published ? `${marksPath(assignment.assignment)}/${student}` : null,
    published,
  );
  const weights = assignments.reduce((sum, each) => sum + each.weight, 0);
  const share = Math.round((100 * assignment.weight) / weights) || 0;
  const mark = loaded.value;
  return (
    <section class="card prose" aria-label={assignmentName(assignment)}>
      <div class="row spread">
        <h2>{assignmentName(assignment)}</h2>
        {mark && <h2>{markText(mark.mark, mark.marking.out_of)}</h2>}
      </div>
      {assignments.length > 1 && (
        <p class="muted">{t(`It is ${share}% of the term.`, `占总评的 ${share}%。`)}</p>
      )}
      <Problem of={loaded} />
      {mark && <MarkExplanation of={mark} />}
      {!published && (
        <p class="muted">
          {assignment.deadline &&
            t(
              `The class's deadline is ${deadlineText(assignment.deadline)}. `,
              `全班的截止时间是 ${deadlineText(assignment.deadline)}。`,
            )}
          {t("No mark has been published.", "分数还没有公布。")}
        </p>
      )}
    </section>
  );
}

export function OwnMarksPage({ student }: { student: string }): JSX.Element {
  const { assignments } = useSession().course;
  const loaded = useResource<{ marks: { assignment: number }[] }>("/api/marks");
  const marks = loaded.value?.marks;
  if (!marks) return <Problem of={loaded} />;
  // A course that grades by a tournament alone has no mark to wait for.
  const shown = assignments.filter(
    (each) =>
      each.name ||
      each.milestones.length > 0 ||
      marks.some(({ assignment }) => assignment === each.assignment),
  );
  return (
    <>
      {shown.map((each) => (
        <OwnMark
          key={each.assignment}
          student={student}
          assignment={each}
          published={marks.find(({ assignment }) => assignment === each.assignment)}
        />
      ))}
      <OwnResults student={student} />
      <p class="muted centred">
        {t(
          "Your results appear here when the teacher publishes them. If one seems wrong, show the teacher this page.",
          "老师公布成绩后，会显示在这里。如果觉得有误，请把这个页面给老师看。",
        )}
      </p>
    </>
  );
}
