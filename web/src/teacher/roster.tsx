// The students: their one-time codes, their extensions and what they have handed in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Member } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { MemberRow, hasNoBot, isFaulty } from "./member_row";
import { RosterImport } from "./roster_import";
import { List, personHeadings } from "../shared/lists";
import { scoped } from "../shared/scope";

/** All that is printed: a slip to cut off for each unused code, whatever the list shows. */
function CodeSlips({ members }: { members: Member[] }): JSX.Element {
  return (
    <div class="printed">
      {members.map(({ id, name, class: group, code }) => (
        <div key={id} class="slip">
          <span>{id}</span>
          <span>{name}</span>
          <span>{group}</span>
          <code>{code}</code>
          <small>
            {t(
              `Sign up at ${location.origin}/login with your ID and this code.`,
              `请打开 ${location.origin}/login，用学号和这个注册码注册。`,
            )}
          </small>
        </div>
      ))}
    </div>
  );
}

function Removed({
  members,
  onChanged,
}: {
  members: Member[];
  onChanged: () => void;
}): JSX.Element {
  const action = useAction();
  const putBack = (id: string): void =>
    action.run(() => api("POST", "/api/roster", { students: [{ id }] }).finally(onChanged));
  return (
    <details>
      <summary>
        {t(`Taken off the roster (${members.length})`, `已移除的学生（${members.length}）`)}
      </summary>
      {members.map(({ id, name, has_account: hasAccount }) => (
        <p key={id} class="row">
          {hasAccount ? <Link href={`/upload?account=${id}`}>{id}</Link> : id} <span>{name}</span>
          <button class="link" onClick={() => putBack(id)}>
            {t("Put back", "恢复")}
          </button>
        </p>
      ))}
      <Problem of={action} />
    </details>
  );
}

export function Roster(): JSX.Element {
  const { account, course, term } = useSession();
  const roster = useResource<{ members: Member[]; removed: Member[] }>(
    `/api/roster?rules=${course.rules}`,
    course.deadline,
  );
  const [chosen, choose] = useState(0);
  const [news, setNews] = useState<string>();
  const { members = [], removed = [] } = roster.value ?? {};
  usePolling(
    roster,
    members.some(({ work }) => work.queued > 0),
    3000,
  );
  const groups: [string, Member[]][] = [
    [t("All", "全部"), members],
    [t("No bot", "没有程序"), members.filter(hasNoBot)],
    [t("With faults", "程序出错"), members.filter(isFaulty)],
  ];
  const withCodes = members.filter(({ code }) => code);
  const hasList = members.some((member) => member.is_on_roster);
  const changed = (text?: string): void => {
    setNews(text);
    roster.reload();
  };
  return (
    <>
      <section class="card wide roster unprinted">
        <h2>{t("Students", "学生")}</h2>
        {account?.is_teacher && !term?.is_closed && <RosterImport onAdded={changed} />}
        <Problem of={roster} />
        <div class="row">
          {groups.map(([name, list], at) => (
            <label key={at} class="switch">
              <input
                type="radio"
                name="shown"
                checked={at === chosen}
                onChange={() => choose(at)}
              />
              {name} ({list.filter((member) => !member.is_teacher).length})
            </label>
          ))}
          <button disabled={withCodes.length === 0} onClick={() => print()}>
            {t("Print the codes", "打印注册码")}
          </button>
          <span class="muted">
            {t(`${withCodes.length} unused`, `${withCodes.length} 个未使用`)}
          </span>
          {account?.is_teacher && (
            <a href={scoped(`/api/sources.zip?rules=${course.rules}`)}>
              {" "}
              {t("Download all sources", "下载全部源码")}{" "}
            </a>
          )}
        </div>
        {news && (
          <p class="notice good" role="status">
            {news}
          </p>
        )}
        <List
          rows={groups[chosen][1]}
          people={(member) => [member]}
          headings={[
            ...personHeadings(),
            { title: t("Code", "注册码"), sortBy: (member: Member) => member.code },
            {
              title: t("The version that counts", "计分的版本"),
              sortBy: (member: Member) => member.work.version,
            },
            { title: "" },
          ]}
          draw={(member) => (
            <MemberRow key={member.id} member={member} hasList={hasList} onChanged={changed} />
          )}
        />
        {removed.length > 0 && <Removed members={removed} onChanged={changed} />}
      </section>
      <CodeSlips members={withCodes} />
    </>
  );
}
