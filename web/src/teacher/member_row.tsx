// One student in the teacher's list, with all that can be done for them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { deadlineText, t } from "../shared/language";
import type { Member } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { DeadlineForm } from "./deadline_form";

export const hasNoBot = (member: Member): boolean =>
  !member.is_teacher && member.work.version === null && member.work.queued === 0;
export const isFaulty = ({ work }: Member): boolean =>
  work.ladder_games > 0 ? work.faulty_games > 0 : work.warnings > 0;

function Work({ member }: { member: Member }): JSX.Element {
  const {
    version,
    uploads,
    active_version: active,
    faulty_games: faulty,
    ladder_games: games,
  } = member.work;
  const lack = active
    ? t("only after the deadline", "截止后才提交")
    : uploads > 0
      ? t("nothing compiles", "没有能编译的版本")
      : t("no upload", "尚未上传");
  return (
    <>
      {version && <Link href={`/upload?account=${member.id}&version=${version}`}>v{version}</Link>}{" "}
      {member.work.queued > 0 && (
        <span class="tag">{t("compiling an upload", "有上传正在编译")}</span>
      )}
      {hasNoBot(member) && <span class="tag warn">{lack}</span>}{" "}
      {isFaulty(member) && (
        <Link class="tag bad" href={`/ladder?bot=${member.id}`}>
          {games > 0
            ? t(`faults in ${faulty} of ${games} games`, `${games} 局中 ${faulty} 局出错`)
            : t("warnings in its trial", "试跑有警告")}
        </Link>
      )}
    </>
  );
}

interface Props {
  member: Member;
  /** Whether the course has a class list, which this member could be missing from. */
  hasList: boolean;
  onChanged: (news?: string) => void;
}

function IdForm({ member, onChanged }: Omit<Props, "hasList">): JSX.Element {
  const action = useAction();
  const save = submitting(action, async (field) => {
    const id = field("id").trim();
    const { members } = await api<{ members: Member[] }>("PUT", `/api/roster/${member.id}`, { id });
    if (id === member.id) return onChanged();
    const news = [t(`${member.id} is now ${id}.`, `${member.id} 已更正为 ${id}。`)];
    if (member.has_account)
      news.push(
        t(
          "They log in with the new ID and the same password, and keep all their work.",
          "该生用新学号和原密码登录，所有程序都已保留。",
        ),
      );
    if (members.some((each) => each.id === member.id))
      news.push(
        t(
          `${member.id} stays on the roster with a new code; remove it if nobody has that ID.`,
          `${member.id} 仍在名单中，并有了新的注册码；如果没有这名学生，请把它移除。`,
        ),
      );
    onChanged(news.join(t(" ", "")));
  });
  return (
    <form onSubmit={save}>
      <div class="row">
        <label class="switch">
          {t("The right ID", "正确的学号")}
          <input name="id" required inputMode="numeric" size={12} defaultValue={member.id} />
        </label>
        <button>{t("Correct", "更正")}</button>
      </div>
      <Problem of={action} />
    </form>
  );
}

export function MemberRow({ member, hasList, onChanged }: Props): JSX.Element {
  const { id, code, extension, has_account: hasAccount, is_teacher: isTeacher } = member;
  const { account, course, assignment, term } = useSession();
  const mayChange = !isTeacher && account?.is_teacher && !term?.is_closed;
  const [form, setForm] = useState<"extension" | "id">();
  const action = useAction();
  const ask = (question: string, method: string, path: string): void => {
    if (confirm(question)) action.run(() => api(method, path).finally(() => onChanged()));
  };
  const reset = (): void =>
    ask(
      t(
        `Reset the password of ${id}? The old one stops working at once.`,
        `重置 ${id} 的密码？旧密码会立即失效。`,
      ),
      "POST",
      `/api/accounts/${id}/reset`,
    );
  const remove = (): void =>
    ask(
      t(
        `Take ${id} off the roster? They play in no later tournament. Their work is kept, and you can put them back.`,
        `把 ${id} 从名单中移除？该生不再参加之后的比赛，程序会保留，也可以随时恢复。`,
      ),
      "DELETE",
      `/api/roster/${id}`,
    );
  const close = (news?: string): void => {
    setForm(undefined);
    onChanged(news);
  };
  const extend = async (deadline: number | null): Promise<void> => {
    await api("PUT", `/api/roster/${id}/extension?rules=${course.rules}`, { deadline });
    close();
  };
  const link = (label: string, onClick: () => void): JSX.Element => (
    <button class="link" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <tr>
      <th scope="row">{hasAccount ? <Link href={`/upload?account=${id}`}>{id}</Link> : id}</th>
      <td class="label">
        {isTeacher ? t("staff", "教学团队") : member.name}
        {hasList && !isTeacher && !member.is_on_roster && (
          <span class="tag warn">{t("not on the class list", "不在班级名单中")}</span>
        )}
      </td>
      <td class="label">{member.class}</td>
      <td>
        {code ? (
          <code>{code}</code>
        ) : (
          <span class="muted">{hasAccount && t("signed up", "已注册")}</span>
        )}
      </td>
      <td>
        <Work member={member} />
      </td>
      <td>
        {form === "extension" && (
          <DeadlineForm
            label={`${assignment.name} ${t("Until", "延至")}`.trim()}
            deadline={extension}
            onSave={extend}
          />
        )}
        {form === "id" && <IdForm member={member} onChanged={close} />}
        {form ? (
          link(t("Cancel", "取消"), () => setForm(undefined))
        ) : (
          <div class="actions">
            {mayChange &&
              course.deadline &&
              link(
                extension
                  ? t(`until ${deadlineText(extension)}`, `延至 ${deadlineText(extension)}`)
                  : t("Extend", "延期"),
                () => setForm("extension"),
              )}
            {hasAccount && id !== account?.id && link(t("Reset password", "重置密码"), reset)}
            {mayChange && link(t("Correct the ID", "更正学号"), () => setForm("id"))}
            {mayChange && link(t("Remove", "移除"), remove)}
          </div>
        )}
        <Problem of={action} />
      </td>
    </tr>
  );
}
