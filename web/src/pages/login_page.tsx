import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { navigate } from "../shared/navigation";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";

type Mode = "login" | "signUp" | "reset" | "teacher";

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
  if (mode === "teacher") return "/teacher";
  const next = address.searchParams.get("next") ?? "";
  return /^\/[a-z]+([?#]|$)/.test(next) ? next : mode === "signUp" ? "/upload" : "/game";
}

/** Also stands in for any page that needs a login, which then opens. */
export function LoginPage({ address }: { address: URL }): JSX.Element {
  const session = useSession();
  const teacherCode = /teacher=(\w+)/.exec(address.hash)?.[1];
  const [mode, setMode] = useState<Mode>(teacherCode ? "teacher" : "login");
  const action = useAction();
  const titles: Record<Mode, string> = {
    login: t("Log in", "登录"),
    signUp: t("Sign up", "注册"),
    reset: t("Set a new password", "设置新密码"),
    teacher: t("Make the teacher's account", "创建教师账号"),
  };
  const submit = submitting(action, async (field) => {
    // An input method may give full-width digits.
    const [id, typedCode] = ["id", "code"].map((name) => field(name).normalize("NFKC").trim());
    if (mode !== "login") {
      const code = mode === "teacher" ? teacherCode : typedCode;
      await api("POST", "/api/accounts", { id, password: newPasswordIn(field), code });
    }
    await api("POST", "/api/login", { id, password: field("password") });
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
      {mode === "reset" && (
        <p>
          {t(
            "Ask your teacher to reset your password. You get a code for this form.",
            "请老师重置你的密码，你会得到一个用于此处的注册码。",
          )}
        </p>
      )}
      <label>
        {mode === "teacher" ? t("A name to log in with", "登录用户名") : t("Student ID", "学号")}
        <input
          name="id"
          required
          autocomplete="username"
          autocapitalize="none"
          placeholder={
            mode === "teacher"
              ? t("such as: teacher", "例如：teacher")
              : t("ten digits", "10 位数字")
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
