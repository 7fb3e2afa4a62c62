// Teachers and assistants, and the links that invite them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import type { Member } from "../shared/model";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";

/** A teacher has none. */
type Classes = string[] | null;

interface Staff {
  staff: { id: string; classes: Classes }[];
  invitations: { invitation: number; classes: Classes; expires: number }[];
}

const className = (name: string): string => name || t("students with no class", "没有班级的学生");

function roleText(classes: Classes): string {
  const names = classes?.map(className).join(t(", ", "、"));
  return classes ? t(`assistant for ${names}`, `助教：${names}`) : t("teacher", "教师");
}

interface RoleProps {
  first: Classes;
  label: string;
  onSave: (wishes: object) => Promise<void>;
  onCancel: () => void;
}

function RoleForm({ first, label, onSave, onCancel }: RoleProps): JSX.Element {
  const roster = useResource<{ members: Member[] }>("/api/roster");
  const listed = roster.value?.members.filter((each) => each.is_on_roster) ?? [];
  const known = [...new Set([...listed.map((each) => each.class), ...(first ?? [])])].sort();
  const [classes, setClasses] = useState(first);
  const action = useAction();
  const save = submitting(action, () => onSave(classes ? { classes } : { is_teacher: true }));
  const toggle = (name: string): void =>
    setClasses(
      (old) => old && (old.includes(name) ? old.filter((each) => each !== name) : [...old, name]),
    );
  return (
    <form class="fields" onSubmit={save}>
      <select
        aria-label={t("Role", "身份")}
        value={classes ? "assistant" : "teacher"}
        onChange={(event) => setClasses(event.currentTarget.value === "teacher" ? null : [])}
      >
        <option value="assistant">
          {t("An assistant, for these classes", "助教，负责以下班级")}
        </option>
        <option value="teacher">
          {t("A teacher, who may do everything", "教师，拥有全部权限")}
        </option>
      </select>
      {classes && (
        <div class="row">
          {known.map((name) => (
            <label key={name} class="switch">
              <input
                type="checkbox"
                checked={classes.includes(name)}
                onChange={() => toggle(name)}
              />
              {className(name)}
            </label>
          ))}
          {roster.value && known.length === 0 && (
            <span class="muted">{t("Add the class list first.", "请先导入班级名单。")}</span>
          )}
        </div>
      )}
      <Problem of={action.error ? action : roster} />
      <div class="row">
        <button class="primary" disabled={classes?.length === 0}>
          {label}
        </button>
        <button type="button" onClick={onCancel}>
          {t("Cancel", "取消")}
        </button>
      </div>
    </form>
  );
}

export function StaffList(): JSX.Element {
  const { account, term } = useSession();
  const loaded = useResource<Staff>("/api/staff");
  const { staff = [], invitations = [] } = loaded.value ?? {};
  /** Whose form is open. It is empty for a new link. */
  const [edited, edit] = useState<string>();
  const [link, setLink] = useState<string>();
  const action = useAction();
  const save = async (wishes: object): Promise<void> => {
    if (edited) {
      await api("PUT", `/api/staff/${edited}`, wishes);
    } else {
      const { code } = await api<{ code: string }>("POST", "/api/invitations", wishes);
      setLink(`${location.origin}/login?course=${term?.course}#invited=${code}`);
    }
    edit(undefined);
    loaded.reload();
  };
  const drop = (path: string): void => {
    setLink(undefined);
    action.run(() => api("DELETE", path).finally(loaded.reload));
  };
  const dismiss = (id: string): void => {
    if (
      confirm(
        t(
          `Take ${id} off the staff? They can no longer log in to this course.`,
          `把 ${id} 移出教学团队？对方将不能再登录这门课。`,
        ),
      )
    )
      drop(`/api/staff/${id}`);
  };
  const cancel = (): void => edit(undefined);
  return (
    <section class="card prose">
      <h2>{t("Teachers and assistants", "教师与助教")}</h2>
      <p class="muted">
        {t(
          "An assistant sees the work of their own classes, resets passwords, and drafts feedback and overrides. Only a teacher publishes.",
          "助教只能查看自己班级的程序、重置密码、起草评语和改分。只有教师可以公布。",
        )}
      </p>
      {staff.map(({ id, classes }) => (
        <div key={id} class="fields">
          <div class="row">
            <strong>{id}</strong> {roleText(classes)}
            {id !== account?.id && !term?.is_closed && (
              <button class="link" onClick={() => edit(id)}>
                {t("Change", "修改")}
              </button>
            )}
            {id !== account?.id && (
              <button class="link" onClick={() => dismiss(id)}>
                {t("Remove", "移除")}
              </button>
            )}
          </div>
          {edited === id && (
            <RoleForm first={classes} label={t("Save", "保存")} onSave={save} onCancel={cancel} />
          )}
        </div>
      ))}
      {invitations.map(({ invitation, classes, expires }) => (
        <div key={invitation} class="row muted">
          {t(
            `An unused link (${roleText(classes)}), good until ${dateText(expires)}`,
            `未使用的链接（${roleText(classes)}），${dateText(expires)} 前有效`,
          )}
          <button class="link" onClick={() => drop(`/api/invitations/${invitation}`)}>
            {t("Withdraw", "撤回")}
          </button>
        </div>
      ))}
      <Problem of={action.error ? action : loaded} />
      {link && (
        <label class="notice good fields">
          {t(
            "Send this link. It works once, and is not shown again.",
            "请把这个链接发给对方。它只能使用一次，也不会再次显示。",
          )}
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      {edited === "" ? (
        <RoleForm
          first={[]}
          label={t("Make the link", "生成链接")}
          onSave={save}
          onCancel={cancel}
        />
      ) : (
        !term?.is_closed && (
          <div class="row">
            <button onClick={() => edit("")}>{t("Invite someone", "邀请")}</button>
          </div>
        )
      )}
    </section>
  );
}
