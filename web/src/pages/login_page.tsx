import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { navigate } from "../shared/navigation";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { scoped } from "../shared/scope";

type Mode = "login" | "signUp" | "reset" | "teacher" | "invited";

export function NewPassword({ label }: { label: string }): JSX.Element {
  return (
    <>
      <label>
        {label}
        <input
          name="password"
          type="password"
          required
          minLength={8}
          autocomplete="new-password"
          placeholder={t("8 characters or more", "至少 8 个字符")}
        />
      </label>
      <label>
        {t("The same again", "再输入一遍")}
        <input name="again" type="password" required autocomplete="new-password" />
      </label>
    </>
  );
}

export function newPasswordIn(field: (name: string) => string): string {
  if (field("password") === field("again")) return field("password");
  throw new Error(t("The two passwords differ.", "两次输入的密码不一样。"));
}

/** Only ever one of our own pages. */
function destination(address: URL, mode: Mode): string {
  if (mode === "teacher" || mode === "invited") return "/teacher";
  const next = address.searchParams.get("next") ?? "";
  return /^\/[a-z]+([?#]|$)/.test(next) ? next : mode === "signUp" ? "/upload" : "/game";
}

function schoolTrouble(address: URL): string | undefined {
  return new Map([
    [
      "#school=unknown",
      t(
        "The school knows you, but your ID is on no roster here. Ask your teacher to add it.",
        "学校已确认你的身份，但这里的名单中没有你的学号。请老师把你加入名单。",
      ),
    ],
    [
      "#school=refused",
      t("The school did not log you in. Try again.", "学校没有确认你的登录，请重试。"),
    ],
    [
      "#school=expired",
      t(
        "That login was begun too long ago, or in another tab or browser. Try again.",
        "这次登录已过期，或是在别的标签页或浏览器里开始的，请重试。",
      ),
    ],
    [
      "#school=failed",
      t(
        "The school's login is not working. Try again, or tell your teacher, whose server log has the cause.",
        "学校登录暂时无法使用。请重试，或告诉老师，原因已写入服务器日志。",
      ),
    ],
  ]).get(address.hash);
}

/** Also stands in for any page that needs a login, which then opens. */
export function LoginPage({ address }: { address: URL }): JSX.Element {
  const session = useSession();
  const [, linkKind, linkCode] = /(teacher|invited)=(\w+)/.exec(address.hash) ?? [];
  const [mode, setMode] = useState((linkKind as Mode | undefined) ?? "login");
  const isByLink = mode === "teacher" || mode === "invited";
  const action = useAction();
  const titles: Record<Mode, string> = {
    login: t("Log in", "登录"),
    signUp: t("Sign up", "注册"),
    reset: t("Set a new password", "设置新密码"),
    teacher: t("Make the teacher's account", "创建教师账号"),
    invited: t("Join the course's staff", "加入课程的教学团队"),
  };
  const submit = submitting(action, async (field) => {
    // An input method may give full-width digits.
    const [id, typedCode] = ["id", "code"].map((name) => field(name).normalize("NFKC").trim());
    const code = isByLink ? linkCode : typedCode;
    const made =
      mode !== "login" &&
      (await api<{ course: number }>("POST", "/api/accounts", {
        id,
        password: newPasswordIn(field),
        code,
      }));
    await api("POST", "/api/login", { id, password: field("password") });
    // A code may be for another course than the one that is shown.
    if (made && made.course !== session.term?.course) {
      const next = new URL(destination(address, mode), location.origin);
      next.searchParams.set("course", String(made.course));
      return location.assign(next);
    }
    session.reload();
    if (address.pathname === "/login") navigate(destination(address, mode));
  });
  const offer = (other: Mode, text: string): JSX.Element => (
    <button type="button" class="link" onClick={() => setMode(other)}>
      {text}
    </button>
  );
  return (
    <form class="card narrow" onSubmit={submit}>
      <h1>{titles[mode]}</h1>
      <Problem of={{ error: schoolTrouble(address) }} />
      {!session.account && session.terms.some((each) => each.is_member) && (
        <p class="notice warn">
          {t(
            "Your login is not good in this course. If you have a code for it, press “I have no account yet”. Otherwise choose yours at the top, or use this course's password.",
            "你的登录不适用于这门课。如果你有这门课的注册码，请点“我还没有账号”；否则请在页面顶部选择你的课程，或用这门课的密码登录。",
          )}
        </p>
      )}
      {session.hasSchoolLogin && !isByLink && (
        <a class="button primary centred" href={scoped("/api/oidc/login")}>
          {t("Log in with the school's account", "使用学校账号登录")}
        </a>
      )}
      {mode === "reset" && (
        <p>
          {t(
            "Ask your teacher to reset your password. You get a code for this form.",
            "请老师重置你的密码，你会得到一个用于此处的注册码。",
          )}
        </p>
      )}
      <label>
        {isByLink ? t("A name to log in with", "登录用户名") : t("Student ID", "学号")}
        <input
          name="id"
          required
          autocomplete="username"
          autocapitalize="none"
          placeholder={
            isByLink ? t("such as: teacher", "例如：teacher") : t("ten digits", "10 位数字")
          }
        />
      </label>
      {(mode === "reset" || (mode === "signUp" && session.needsCode)) && (
        <label>
          {t("One-time code, from your teacher", "老师发的一次性注册码")}
          <input name="code" required autocomplete="off" placeholder="XXXX-XXXX-XXXX" />
        </label>
      )}
      {mode === "login" ? (
        <label>
          {t("Password", "密码")}
          <input name="password" type="password" required autocomplete="current-password" />
        </label>
      ) : (
        <NewPassword label={t("Password", "密码")} />
      )}
      <Problem of={action} />
      <button class="primary">{titles[mode]}</button>
      <div class="row spread">
        {mode === "login"
          ? offer("signUp", t("I have no account yet", "我还没有账号"))
          : offer("login", t("I have an account", "我已有账号"))}
        {mode === "login" && offer("reset", t("I forgot my password", "忘记密码"))}
      </div>
    </form>
  );
}
