import type { JSX } from "preact";
import { LOCAL_POLL_MILLISECONDS, LocalNotice, LocalWelcome } from "../local/notices";
import { t } from "../shared/language";
import type { Bot } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { Viewer } from "../viewer/viewer";
import { useFeed } from "./feed";
import { History } from "./history";
import { MatchView, Waiting } from "./match_view";
import { NewGame } from "./new_game";

function Demo({ isVisitor }: { isVisitor: boolean }): JSX.Element {
  const feed = useFeed("/api/demo/film");
  return (
    <>
      <div class="row match-bar">
        <h1>{t("The example bots", "示例程序的对局")}</h1>
        <span class="muted">
          {t("Each snake is steered by a program. ", "每条蛇都由一个程序操控。")}
          <Link href="/rule">{t("Read the rules", "阅读规则")}</Link>
          {isVisitor && t(", then ", "，然后")}
          {isVisitor && <Link href="/upload">{t("enter your own", "让你的程序参赛")}</Link>}
          {t(".", "。")}
        </span>
      </div>
      {feed?.film ? <Viewer film={feed.film} isYours={false} /> : <Waiting feed={feed} />}
    </>
  );
}

export function GamePage({ match }: { match: number | undefined }): JSX.Element {
  const { account, localBots } = useSession();
  const own = useResource<Bot>(account && `/api/bots/${account.id}`);
  usePolling(own, localBots !== undefined, LOCAL_POLL_MILLISECONDS);
  return (
    <>
      <Problem of={own} />
      {own.value && <LocalNotice bot={own.value} />}
      {own.value && <NewGame own={own.value} />}
      {account && match ? (
        <MatchView key={match} id={match} account={account} />
      ) : localBots ? (
        <LocalWelcome />
      ) : (
        <Demo isVisitor={!account} />
      )}
      {own.value && <History shown={match} />}
    </>
  );
}
