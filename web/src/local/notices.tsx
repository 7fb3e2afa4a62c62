// What the pages say to the author of local bots, under `snakepit dev`.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Bot } from "../shared/model";
import { Link } from "../shared/navigation";
import { useSession } from "../shared/session";

export const LOCAL_POLL_MILLISECONDS = 1000;

export function LocalProblems(): JSX.Element {
  const { localBots = [] } = useSession();
  return (
    <>
      {localBots.map(
        ({ account, problem }) =>
          problem && (
            <p key={account} class="notice bad" role="alert">
              {problem}
            </p>
          ),
      )}
    </>
  );
}

/** Says when the file as it was last saved is not the one that would play. */
export function LocalNotice({ bot }: { bot: Bot }): JSX.Element | null {
  const place = useSession().localBots?.at(0)?.place;
  const last = bot.versions.find(({ version }) => version === bot.last_version);
  if (!place) return null;
  return (
    <>
      <LocalProblems />
      {last?.is_queued && <p class="notice">{t(`Building ${place}…`, `正在编译 ${place}……`)}</p>}
      {last && !last.is_queued && !last.compiled && (
        <p class="notice bad" role="alert">
          {t(`${place} does not compile. `, `${place} 没有通过编译。`)}
          <Link href="/upload">{t("See why", "查看原因")}</Link>
        </p>
      )}
    </>
  );
}

export function LocalWelcome(): JSX.Element {
  const place = useSession().localBots?.at(0)?.place;
  return (
    <p class="card waiting">
      {t(
        `Press Start to play ${place}. Then pause on any tick to see what it read, try another move, or keep the position as a test.`,
        `点“开始”让 ${place} 打一局。之后可以在任意一秒暂停，查看它的输入、试试别的走法，或把局面存为测试。`,
      )}
    </p>
  );
}

export function LockedOut(): JSX.Element {
  return (
    <p class="notice warn">
      {t("Open the link that ", "请打开 ")}
      <code>snakepit dev</code>
      {t(" has printed in your terminal.", " 在终端里显示的链接。")}
    </p>
  );
}
