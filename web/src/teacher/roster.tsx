// The students: their one-time codes, their extensions and what they have handed in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import type { Member } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { DeadlineForm } from "./deadline_form";
import { RosterImport } from "./roster_import";

const hasNoBot = (member: Member): boolean => !member.is_teacher && member.work.version === null;
const isFaulty = ({ work }: Member): boolean =>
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
      {version && <Link href={`/upload?account=${member.id}`}>v{version}</Link>}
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

function MemberRow({ member, onChanged }: { member: Member; onChanged: () => void }): JSX.Element {
  const { id, code, extension, has_account: hasAccount, is_teacher: isTeacher } = member;
  const { account, course } = useSession();
  const [isExtending, setExtending] = useState(false);
  const action = useAction();
  const ask = (question: string, method: string, path: string): void => {
    if (confirm(question)) action.run(() => api(method, path).then(onChanged));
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
    ask(t(`Take ${id} off the roster?`, `把 ${id} 从名单中移除？`), "DELETE", `/api/roster/${id}`);
  const extend = async (deadline: number | null): Promise<void> => {
    await api("PUT", `/api/roster/${id}/extension`, { deadline });
    setExtending(false);
    onChanged();
  };
  return (
    <tr class={code ? "" : "unprinted"}>
      <th scope="row">{hasAccount ? <Link href={`/upload?account=${id}`}>{id}</Link> : id}</th>
      <td>{isTeacher ? t("teacher", "教师") : member.name}</td>
      <td>{member.class}</td>
      <td>{code ? <code>{code}</code> : <span class="muted">{t("signed up", "已注册")}</span>}</td>
      <td class="unprinted">
        <Work member={member} />
      </td>
      <td class="unprinted">
        {isExtending && (
          <DeadlineForm label={t("Until", "延至")} deadline={extension} onSave={extend} />
        )}
        {!isExtending && !isTeacher && course.deadline && (
          <button class="link" onClick={() => setExtending(true)}>
            {extension
              ? t(`until ${dateText(extension)}`, `延至 ${dateText(extension)}`)
              : t("Extend", "延期")}
          </button>
        )}
      </td>
      <td class="unprinted">
        {id !== account?.id && (
          <button class="link" onClick={hasAccount ? reset : remove}>
            {hasAccount ? t("Reset password", "重置密码") : t("Remove", "移除")}
          </button>
        )}
        <Problem of={action} />
      </td>
    </tr>
  );
}

export function Roster(): JSX.Element {
  const { course } = useSession();
  const roster = useResource<{ members: Member[] }>("/api/roster", course.deadline);
  const [chosen, choose] = useState(0);
  const members = roster.value?.members ?? [];
  const groups: [string, Member[]][] = [
    [t("All", "全部"), members],
    [t("No bot", "没有程序"), members.filter(hasNoBot)],
    [t("With faults", "程序出错"), members.filter(isFaulty)],
  ];
  return (
    <section class="card wide roster">
      <h2>{t("Students", "学生")}</h2>
      <p class="printed">
        {t(
          `Sign up at ${location.origin}/login with your ID and code.`,
          `请打开 ${location.origin}/login，用学号和注册码注册。`,
        )}
      </p>
      <RosterImport onAdded={roster.reload} />
      <Problem of={roster} />
      <div class="row unprinted">
        {groups.map(([name, list], at) => (
          <label key={at} class="switch">
            <input type="radio" name="shown" checked={at === chosen} onChange={() => choose(at)} />
            {name} ({list.length})
          </label>
        ))}
        <button onClick={() => print()}>{t("Print the codes", "打印注册码")}</button>
        <a href="/api/sources.zip">{t("Download all sources", "下载全部源码")}</a>
      </div>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th>{t("ID", "学号")}</th>
              <th>{t("Name", "姓名")}</th>
              <th>{t("Class", "班级")}</th>
              <th>{t("Code", "注册码")}</th>
              <th class="unprinted">{t("The version that counts", "计分的版本")}</th>
              <td colSpan={2} />
            </tr>
          </thead>
          <tbody>
            {groups[chosen][1].map((member) => (
              <MemberRow key={member.id} member={member} onChanged={roster.reload} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
