// Who may sign up, and their one-time codes.
import type { JSX } from "preact";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Member } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";

/** From lines as a spreadsheet pastes them. A first line with no ID is a title. */
function studentsIn(text: string): { id: string; name: string }[] {
  const lines = text.normalize("NFKC").split("\n");
  return lines.flatMap((line, index) => {
    const words = line.split(/[\s,;]+/).filter(Boolean);
    const ids = words.filter((word) => /^\d{10}$/.test(word));
    if (words.length === 0 || (index === 0 && !/\d/.test(line))) return [];
    if (ids.length !== 1) {
      throw new Error(
        t(
          `Line ${index + 1} needs exactly one ten-digit ID: ${line}`,
          `第 ${index + 1} 行必须正好有一个 10 位学号：${line}`,
        ),
      );
    }
    return { id: ids[0], name: words.filter((word) => !/^\d+$/.test(word)).join(" ") };
  });
}

export function Roster(): JSX.Element {
  const { account } = useSession();
  const roster = useResource<{ members: Member[] }>("/api/roster");
  const action = useAction();
  const add = submitting(action, async (field, form) => {
    await api("POST", "/api/roster", { students: studentsIn(field("students")) });
    form.reset();
    roster.reload();
  });
  const ask = (question: string, method: string, path: string): void => {
    if (confirm(question)) action.run(() => api(method, path).then(roster.reload));
  };
  const reset = (id: string): void =>
    ask(
      t(
        `Reset the password of ${id}? The old one stops working at once.`,
        `重置 ${id} 的密码？旧密码会立即失效。`,
      ),
      "POST",
      `/api/accounts/${id}/reset`,
    );
  const remove = (id: string): void =>
    ask(t(`Take ${id} off the roster?`, `把 ${id} 从名单中移除？`), "DELETE", `/api/roster/${id}`);
  return (
    <section class="card prose roster">
      <h2>{t("Students", "学生")}</h2>
      <form onSubmit={add}>
        <label>
          {t(
            "One student a line: an ID, and a name if you like. Each gets a one-time code to sign up with.",
            "每行一名学生：学号，后面可以跟姓名。每人会得到一个用于注册的一次性注册码。",
          )}
          <textarea name="students" required rows={4} placeholder="2019101404" />
        </label>
        <div class="row">
          <button class="primary">{t("Add students", "添加学生")}</button>
          <button type="button" onClick={() => print()}>
            {t("Print the codes", "打印注册码")}
          </button>
        </div>
      </form>
      <Problem of={action.error ? action : roster} />
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th>{t("ID", "学号")}</th>
              <th>{t("Name", "姓名")}</th>
              <th>{t("Code", "注册码")}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {roster.value?.members.map(
              ({ id, name, code, has_account: hasAccount, is_teacher: isTeacher }) => (
                <tr key={id} class={code ? "" : "unprinted"}>
                  <th scope="row">
                    {hasAccount ? <Link href={`/upload?account=${id}`}>{id}</Link> : id}
                  </th>
                  <td>{isTeacher ? t("teacher", "教师") : name}</td>
                  <td>
                    {code ? (
                      <code>{code}</code>
                    ) : (
                      <span class="muted">{t("signed up", "已注册")}</span>
                    )}
                  </td>
                  <td class="unprinted">
                    {id !== account?.id && (
                      <button class="link" onClick={() => (hasAccount ? reset : remove)(id)}>
                        {hasAccount ? t("Reset password", "重置密码") : t("Remove", "移除")}
                      </button>
                    )}
                  </td>
                </tr>
              ),
            )}
          </tbody>
        </table>
      </div>
    </section>
  );
}
