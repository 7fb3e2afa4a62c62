import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  AccountPage,
  BotPage,
  FinalsPage,
  LadderPage,
  LocalBotPage,
  OwnMarksPage,
  StagePage,
  TeacherPage,
  UploadNews,
  UploadPage,
} from "./bundles/on_demand";
import { GamePage } from "./game/game_page";
import { LOCAL_POLL_MILLISECONDS, LockedOut } from "./local/notices";
import { ErrorPage, hasFailed } from "./pages/error_page";
import { LoginPage } from "./pages/login_page";
import { RulePage } from "./pages/rule_page";
import { LOGGED_OUT_EVENT } from "./shared/api";
import { t } from "./shared/language";
import type { Account, Course, LocalBot, Term } from "./shared/model";
import { Link, loginAddress, useAddress } from "./shared/navigation";
import { Problem, usePolling, useResource } from "./shared/requests";
import { SessionContext, isStaff, useSession } from "./shared/session";
import { useSwitches } from "./shared/switches";
import { setScope } from "./shared/scope";
import { ScopeBar } from "./shared/scope_bar";

interface PageProps {
  address: URL;
  account: Account | null;
  switches: JSX.Element;
}

function Page({ address, account, switches }: PageProps): JSX.Element {
  const { pathname: path, searchParams: query } = address;
  const { course, localBots } = useSession();
  const match = Number(query.get("match")) || undefined;
  if (hasFailed(address)) return <ErrorPage address={address} />;
  if (path === "/rule") return <RulePage />;
  if (localBots && !account) return <LockedOut />;
  if (localBots)
    return path === "/upload" ? <LocalBotPage own={localBots[0]} /> : <GamePage match={match} />;
  if (path === "/game" || path === "/") {
    if (account || !match) return <GamePage match={match} />;
  }
  if (path === "/login" || !account) return <LoginPage key={address.href} address={address} />;
  if (path === "/upload") {
    const owner = query.get("account") ?? account.id;
    const version = Number(query.get("version")) || undefined;
    return (
      <UploadPage
        key={`${owner} ${version} ${course.rules}`}
        account={account}
        owner={owner}
        linked={version}
      />
    );
  }
  if (path === "/final") return <FinalsPage account={account} />;
  if (path.startsWith("/final/"))
    return <StagePage key={path} id={path.slice("/final/".length)} switches={switches} />;
  if (path === "/marks") return <OwnMarksPage student={account.id} />;
  if (path === "/ladder") {
    const bot = query.get("bot");
    return bot ? <BotPage account={account} id={bot} /> : <LadderPage account={account} />;
  }
  return path === "/teacher" ? <TeacherPage query={query} /> : <AccountPage account={account} />;
}

interface SessionAnswer {
  account: Account | null;
  needs_code: boolean;
  has_school_login: boolean;
  course: number;
  courses: Term[];
  local_bots?: LocalBot[];
}

export function App(): JSX.Element {
  const address = useAddress();
  const switches = useSwitches();
  const session = useResource<SessionAnswer>("/api/session");
  const chosen = Number(address.searchParams.get("assignment"));
  const course = useResource<Course>(
    chosen ? `/api/course?assignment=${chosen}` : "/api/course",
    address.pathname !== "/game" && address.href,
  );
  useEffect(() => addEventListener(LOGGED_OUT_EVENT, session.reload), []);

  const account = session.value?.account ?? null;
  const localBots = session.value?.local_bots;
  usePolling(session, localBots !== undefined, 2 * LOCAL_POLL_MILLISECONDS);
  const member = localBots ? null : account;
  const { course: number, courses: terms = [] } = session.value ?? {};
  const assignment = course.value?.assignments.find(
    (each) => each.assignment === course.value?.assignment,
  );
  // A visitor's course is not known until they log in.
  if (account) setScope({ course: number, hasOthers: terms.length > 1 || number !== 1 });
  setScope({ assignment: account ? assignment?.assignment : undefined });
  const pages = [
    ["/game", t("Game", "对战")],
    ["/upload", localBots ? t("Bot", "程序") : t("Upload", "上传")],
    ["/rule", t("Rule", "规则")],
    ...(member ? [["/ladder", t("Ladder", "天梯")]] : []),
    ...(member && !isStaff(member) ? [["/marks", t("Marks", "分数")]] : []),
    ...(member && !member.is_teacher ? [["/final", t("Final", "决赛")]] : []),
    ...(member?.is_teacher ? [["/teacher", t("Teacher", "教师")]] : []),
    ...(member?.classes ? [["/teacher", t("Assistant", "助教")]] : []),
  ];
  const path = address.pathname === "/" ? "/game" : address.pathname;
  const title = pages.find(([each]) => each === path)?.[1];
  useEffect(() => void (document.title = title ? `${title} · snakepit` : "snakepit"), [title]);
  const reload = (): void => {
    session.reload();
    course.reload();
  };
  return (
    <>
      <header>
        <Link class="brand" href="/">
          <img src="/assets/icon.svg" alt="" />
          <span>snakepit</span>
        </Link>
        <nav>
          {pages.map(([each, name]) => (
            <Link key={each} href={each} aria-current={each === path ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        {switches}
        {member && <Link href="/account">{member.id}</Link>}
        {session.value && !account && !localBots && path !== "/login" && (
          <Link class="button primary" href={loginAddress()}>
            {t("Log in", "登录")}
          </Link>
        )}
      </header>
      <main>
        <Problem of={session.error ? session : course} />
        {session.value && course.value && assignment && (
          <SessionContext.Provider
            key={`${account?.id} ${assignment.assignment}`}
            value={{
              account,
              needsCode: session.value.needs_code,
              hasSchoolLogin: session.value.has_school_login,
              terms,
              term: terms.find((each) => each.course === number),
              course: course.value,
              assignment,
              localBots,
              reload,
            }}
          >
            <ScopeBar address={address} />
            {account && <UploadNews address={address} />}
            <Page {...{ address, account, switches }} />
          </SessionContext.Provider>
        )}
      </main>
    </>
  );
}
