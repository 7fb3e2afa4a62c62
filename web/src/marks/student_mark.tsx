// One student's mark, for staff to check, override and comment on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, api } from "../shared/api";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { assignmentName } from "../shared/scope_bar";
import { useSession } from "../shared/session";
import { MarkExplanation, markText } from "./explanation";
import { marksPath } from "./model";
import type { Explanation } from "./model";

function AdjustmentForm({
  of,
  path,
  onSaved,
}: {
  of: Explanation;
  path: string;
  onSaved: () => void;
}): JSX.Element {
  const action = useAction();
  const [isSaved, setSaved] = useState<boolean>();
  // What is typed stays if a colleague saves meanwhile. Only what was changed here is sent.
  const [first, setFirst] = useState(of.adjustment);
  const [seen, setSeen] = useState(of.marking.last_adjustment);
  const save = submitting(action, async (field) => {
    const mark = field("mark") === "" ? null : Number(field("mark"));
    const [reason, feedback] = [field("reason"), field("feedback").replaceAll("\r\n", "\n")];
    const isOverrideChanged = mark !== (first?.mark ?? null) || reason !== (first?.reason ?? "");
    const wishes = {
      ...(isOverrideChanged && { mark, reason }),
      ...(feedback !== (first?.feedback ?? "") && { feedback }),
    };
    try {
      setSeen(
        (await api<Explanation>("PUT", path, { ...wishes, last_adjustment: seen })).marking
          .last_adjustment,
      );
      setFirst({ at: 0, author: "", mark, reason, feedback });
      setSaved(true);
    } catch (error) {
      if (error instanceof ApiError && error.status === 409)
        setSeen((await api<Explanation>("GET", path)).marking.last_adjustment);
      throw error;
    } finally {
      onSaved();
    }
  });
  return (
    <form class="card prose fields" onSubmit={save} onInput={() => setSaved(false)}>
      <label>
        {t("Feedback for the student", "给学生的评语")}
        <textarea name="feedback" rows={4} defaultValue={first?.feedback} />
      </label>
      <label class="switch">
        {t("Override the mark with", "把分数改为")}
        <input
          name="mark"
          type="number"
          min={0}
          max={of.marking.out_of}
          step={0.01}
          defaultValue={first?.mark ?? ""}
        />
      </label>
      <label>
        {t("The reason for an override, which the student will read", "改分的理由（学生会看到）")}
        <input name="reason" defaultValue={first?.reason} />
      </label>
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy}>
          {t("Save", "保存")}
        </button>
        <span role="status">
          {isSaved === false && t("These changes are not saved.", "这些修改尚未保存。")}
          {isSaved &&
            t(
              "Saved. The student sees it when a teacher next publishes.",
              "已保存。老师下次公布后，学生才能看到。",
            )}
        </span>
      </div>
    </form>
  );
}

export function StudentMarkPage({ student }: { student: string }): JSX.Element {
  const { assignment, term } = useSession();
  const path = `${marksPath(assignment.assignment)}/${encodeURIComponent(student)}`;
  const loaded = useResource<Explanation>(path);
  const of = loaded.value;
  if (!of) return <Problem of={loaded} />;
  return (
    <>
      <section class="card prose">
        <Link href="/teacher?tab=marks">
          {t("All marks: ", "全部分数：")}
          {assignmentName(assignment)}
        </Link>
        <div class="row spread">
          <h1>
            {of.id} {of.name}
          </h1>
          {!of.is_published && (
            <span class="tag warn">{t("not published like this", "尚未按此公布")}</span>
          )}
          <h2>{markText(of.mark, of.marking.out_of)}</h2>
        </div>
        <MarkExplanation of={of} />
        {of.history.length > 1 && (
          <details>
            <summary>{t("Earlier overrides and feedback", "之前的改分和评语")}</summary>
            {of.history.slice(0, -1).map(({ at, author, mark, reason, feedback }, index) => (
              <p key={index} class="written">
                <span class="muted">
                  {dateText(at)} {author}
                </span>{" "}
                {mark} {reason} {feedback}
              </p>
            ))}
          </details>
        )}
      </section>
      {!term?.is_closed && <AdjustmentForm of={of} path={path} onSaved={loaded.reload} />}
    </>
  );
}
