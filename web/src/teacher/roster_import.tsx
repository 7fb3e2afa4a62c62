// A class list from a file or the clipboard, shown before it is applied.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";

interface Preview {
  students: {
    id: string;
    name: string;
    class: string;
    change: "new" | "changed" | "same";
    was_removed: boolean;
  }[];
  problems: { row: number; message: string }[];
}

function PreviewTable({ students }: Pick<Preview, "students">): JSX.Element {
  const changes = {
    new: t("new", "新增"),
    changed: t("changed", "有改动"),
    same: t("already here", "已在名单中"),
  };
  return (
    <div class="scrolls preview">
      <table>
        <tbody>
          {students.map((student) => (
            <tr key={student.id}>
              <th scope="row">{student.id}</th>
              <td>{student.name}</td>
              <td>{student.class}</td>
              <td class="muted">
                {student.was_removed ? (
                  <span class="tag warn">{t("was removed", "已被移除")}</span>
                ) : (
                  changes[student.change]
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function RosterImport({ onAdded }: { onAdded: () => void }): JSX.Element {
  const [preview, setPreview] = useState<Preview>();
  const [putsBack, setPutsBack] = useState(false);
  const [round, setRound] = useState(0);
  const action = useAction();
  const check = async (file: File): Promise<void> => {
    setPreview(undefined);
    const form = new FormData();
    form.append("file", file);
    setPreview(await api<Preview>("POST", "/api/roster/check", form));
  };
  const checkText = submitting(action, (field) =>
    check(new File([field("students")], t("the text", "粘贴的文字"))),
  );
  const checkFile = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    // So that the same file can be chosen again once it is mended.
    if (file) action.run(() => check(file).finally(() => (input.value = "")));
  };
  const close = (): void => {
    setPreview(undefined);
    setPutsBack(false);
    setRound(round + 1);
  };
  const apply = (students: Preview["students"]): void =>
    action.run(async () => {
      await api("POST", "/api/roster", {
        students: students.map(({ id, name, class: group }) => ({ id, name, class: group })),
      });
      close();
      onAdded();
    });
  const listed = preview?.students ?? [];
  const returning = listed.filter((each) => each.was_removed).map(({ id }) => id);
  const added = listed.filter((each) => putsBack || !each.was_removed);
  const count = added.length;
  return (
    <form key={round} onSubmit={checkText}>
      <label>
        {t("A class list as xlsx, xls or CSV", "班级名单（xlsx、xls 或 CSV）")}
        <input type="file" accept=".xlsx,.xls,.csv,.tsv,.txt" onChange={checkFile} />
      </label>
      <label>
        {t(
          "Or paste it: one student a line, with an ID, and a name and a class if you like.",
          "或者粘贴名单：每行一名学生，学号后面可以跟姓名和班级。",
        )}
        <textarea name="students" required rows={3} placeholder="2019101404" />
      </label>
      <div class="row">
        <button>{t("Preview", "预览")}</button>
      </div>
      <Problem of={action} />
      {preview?.problems.map(({ message }, at) => (
        <Problem key={at} of={{ error: message }} />
      ))}
      {preview && (
        <>
          {returning.length > 0 && (
            <label class="switch notice warn">
              <input type="checkbox" checked={putsBack} onChange={() => setPutsBack(!putsBack)} />
              {t(
                `Also put back those whom you removed: ${returning.join(", ")}`,
                `同时恢复已移除的学生：${returning.join("、")}`,
              )}
            </label>
          )}
          <PreviewTable students={preview.students} />
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={count === 0}
              onClick={() => apply(added)}
            >
              {preview.problems.length > 0
                ? t(`Add only these ${count}`, `只添加这 ${count} 人`)
                : t(`Add these ${count}`, `添加这 ${count} 人`)}
            </button>
            <button type="button" onClick={close}>
              {t("Cancel", "取消")}
            </button>
          </div>
        </>
      )}
    </form>
  );
}
