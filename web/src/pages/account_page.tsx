import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Account } from "../shared/model";
import { Problem, submitting, useAction } from "../shared/requests";
import { forgetDrafts, hasDrafts } from "../upload/drafts";
import { NewPassword, newPasswordIn } from "./login_page";

export function AccountPage({ account }: { account: Account }): JSX.Element {
  const action = useAction();
  const [isChanged, setChanged] = useState(false);
  const change = submitting(action, async (field, form) => {
    setChanged(false);
    await api("POST", "/api/password", { old: field("old"), new: newPasswordIn(field) });
    form.reset();
    setChanged(true);
  });
  const logOut = async (): Promise<void> => {
    await api("POST", "/api/logout");
    // The next student at a lab computer must not find the source.
    forgetDrafts(account.id);
    location.assign("/");
  };
  const mayLogOut = (): boolean =>
    !hasDrafts(account.id) ||
    confirm(
      t(
        "Logging out discards the edits that you have not uploaded.",
        "退出登录会丢弃尚未上传的修改。",
      ),
    );
  return (
    <form class="card narrow" onSubmit={change}>
      <div class="row spread">
        <h1>{account.id}</h1>
        <button type="button" onClick={() => mayLogOut() && action.run(logOut)}>
          {t("Log out", "退出登录")}
        </button>
      </div>
      {account.has_password ? (
        <>
          <input hidden autocomplete="username" value={account.id} />{" "}
          <label>
            {t("Old password", "旧密码")}
            <input name="old" type="password" required autocomplete="current-password" />
          </label>
          <NewPassword label={t("New password", "新密码")} />
          {isChanged && (
            <p class="notice good" role="status">
              {t("Changed. Your other devices are logged out.", "已修改。其他设备上的登录已失效。")}
            </p>
          )}
          <button class="primary">{t("Change password", "修改密码")}</button>
        </>
      ) : (
        <p class="muted">
          {t(
            "You log in with the school's account, and have no password here.",
            "你使用学校账号登录，在这里没有密码。",
          )}
        </p>
      )}
      <Problem of={action} />
    </form>
  );
}
