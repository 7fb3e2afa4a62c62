// A followed link or a download that fails is answered with our page, and the error in its head.
import type { JSX } from "preact";
import { LoginPage } from "./login_page";
import { t } from "../shared/language";
import { Problem } from "../shared/requests";
import { useSession } from "../shared/session";

const failed = location.pathname + location.search;
const error = document.querySelector<HTMLMetaElement>("meta[name=error]")?.dataset;

export const hasFailed = (address: URL): boolean =>
  error !== undefined && address.pathname + address.search === failed;

export function ErrorPage({ address }: { address: URL }): JSX.Element {
  const { account } = useSession();
  const { status, en = "", zh = en } = error ?? {};
  if (status === "401" && !account) return <LoginPage address={address} />;
  return (
    <section class="card narrow">
      {status === "401" ? (
        <h1>{t("You are logged in", "你已登录")}</h1>
      ) : (
        <>
          <h1>{t("This link could not be opened", "无法打开这个链接")}</h1>
          <Problem of={{ error: t(en, zh) }} />
        </>
      )}
      <div class="row">
        <a class="button primary" href={address.pathname + address.search}>
          {t("Try the link again", "再试一次")}
        </a>
        {history.length > 1 && <button onClick={() => history.back()}>{t("Back", "返回")}</button>}
      </div>
    </section>
  );
}
