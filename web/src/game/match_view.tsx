// One stored or running match, with all that its viewer may do to it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DebugButton, Debugger } from "../bundles/on_demand";
import { LOCAL_POLL_MILLISECONDS } from "../local/notices";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Account, Bot, Match } from "../shared/model";
import { Link, useAddress } from "../shared/navigation";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { canStepThrough } from "../shared/version_name";
import type { Film } from "../viewer/film";
import { Viewer } from "../viewer/viewer";
import type { Moment } from "../viewer/viewer";
import { openEarly, useFeed } from "./feed";
import type { Feed } from "./feed";
import { SaveMenu } from "./save_menu";
import { Steering } from "./steering";
import { openGame } from "./table";
import { ForkBanner, WhatIf } from "./what_if";

// A fork starts a little early, so that the change is seen to happen.
const RUN_UP_TICKS = 4;

function waitingText(match: Match | undefined): string {
  const { place_in_line: place, own_games_ahead: own } = match ?? {};
  if (!place) return t("Waiting for the game to start…", "等待对局开始……");
  return (
    t(`Number ${place} in line.`, `正在排队，第 ${place} 位。`) +
    (own
      ? t(
          ` Your games play one at a time, and this one is behind ${own}.`,
          `你的对局逐局进行，前面还有你的 ${own} 局。`,
        )
      : "")
  );
}

export function Waiting({ feed, match }: { feed: Feed | undefined; match?: Match }): JSX.Element {
  if (feed?.failure !== undefined) return <Problem of={{ error: feed.failure }} />;
  return (
    <p class="card waiting" role="status">
      {feed?.isInterrupted ? t("Waiting for the server…", "正在等待服务器……") : waitingText(match)}
    </p>
  );
}

function MatchBar({
  match,
  film,
  mayControl,
  children,
}: {
  match: Match;
  film?: Film;
  mayControl: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const action = useAction();
  const path = `/api/matches/${match.match}`;
  const canPlayOut =
    film?.end && film.newestTick < Number(match.plan.settings.ticks) && !film.end.has_ended;
  const playOut = (): Promise<void> =>
    openGame(`${path}/what-if`, { tick: film?.newestTick, play_out: true });
  return (
    <div class="row match-bar">
      <h1>{t(`Game ${match.match}`, `对局 ${match.match}`)}</h1>
      {film && <span class="muted">{t(`seed ${film.start.seed}`, `种子 ${film.start.seed}`)}</span>}
      {film?.end && (
        <SaveMenu match={match.match} seat={film.start.seat} hasPrivate={film.start.is_owner} />
      )}
      {mayControl && canPlayOut && (
        <button class="link" onClick={() => action.run(playOut)}>
          {t("Play the rest", "继续打完")}
        </button>
      )}
      {mayControl && !film?.end && match.state !== "failed" && (
        <button class="link" onClick={() => action.run(() => api("POST", `${path}/stop`))}>
          {t("Stop this game", "停止这一局")}
        </button>
      )}
      {children}
      <Problem of={action} />
    </div>
  );
}

/** The address may name a seat or a bot to follow in place of the reader's own. */
function filmPath(id: number, match: Match | undefined, query: URLSearchParams): string | null {
  const path = `/api/matches/${id}/film`;
  const linkedSeat = query.get("seat");
  if (linkedSeat !== null) return `${path}?seat=${encodeURIComponent(linkedSeat)}`;
  const followed = query.get("follow");
  if (!followed) return path;
  if (!match) return null;
  const { seats } = match.plan;
  const byAccount = seats.findIndex(({ account, house }) => (account ?? `@${house}`) === followed);
  // An older sheet has the ID from before a correction.
  const seat = byAccount >= 0 ? byAccount : seats.findIndex((each) => each.id === followed);
  return `${path}?seat=${Math.max(seat, 0)}`;
}

/** On a phone, the form above the board would push the score and the controls off the screen. */
function useBoardInView(isShown: boolean, isSteered: boolean): void {
  useEffect(() => {
    const top = document.querySelector(isSteered ? ".viewer" : ".fork, .viewer");
    if (isShown && matchMedia("(max-width: 900px)").matches) top?.scrollIntoView();
  }, [isShown, isSteered]);
}

/** For a game of one's own bot, once its snake has died or lost. */
function WhyLink({ film, version }: { film: Film; version: number }): JSX.Element | null {
  const { seat } = film.start;
  const hasLost = film.end?.is_decided && film.end.ranks[seat] > 1;
  if (!film.end || !(hasLost || film.deathOf(seat))) return null;
  return <Link href={`/upload?version=${version}#why`}>{t("Why do I lose?", "我为什么输？")}</Link>;
}

export function MatchView({ id, account }: { id: number; account: Account }): JSX.Element {
  const { term, localBots } = useSession();
  const loaded = useResource<Match>(`/api/matches/${id}`);
  const match = loaded.value;
  const feed = useFeed(filmPath(id, match, useAddress().searchParams));
  const film = feed?.film;
  usePolling(loaded, match?.state === "queued" && !film, 1000);
  const fork = match?.plan.fork;
  const originalFeed = useFeed(
    fork && film ? `/api/matches/${fork.match}/film?seat=${film.start.seat}` : null,
  );
  const mayControl =
    match !== undefined &&
    match.kind !== "ladder" &&
    match.kind !== "tournament" &&
    match.kind !== "marking" &&
    (match.owner === account.id || account.is_teacher);
  const bot = useResource<Bot>(
    mayControl ? `/api/bots/${match.plan.seats[0].account}?rules=${match.plan.rules}` : null,
  );
  usePolling(bot, localBots !== undefined, LOCAL_POLL_MILLISECONDS);
  const isShown =
    film !== undefined && feed?.failure === undefined && film.newestTick >= (fork?.tick ?? 0);
  const isSteered =
    match?.owner === account.id &&
    match.state !== "done" &&
    !match.plan.seats[0].version &&
    film?.start.seat === 0 &&
    !film.end &&
    !film.deathOf(0);
  useBoardInView(isShown && match !== undefined, isSteered);
  if (!match) return loaded.error ? <Problem of={loaded} /> : <Waiting feed={feed} />;

  const followed = film && match.plan.seats[film.start.seat];
  const mayStudy = followed?.account === account.id && !term?.is_closed;
  const bar = (
    <MatchBar match={match} film={film} mayControl={mayControl}>
      {film && mayStudy && followed.version ? (
        <WhyLink film={film} version={followed.version} />
      ) : null}
    </MatchBar>
  );
  if (!feed || !isShown) {
    return (
      <>
        {bar}
        <Waiting feed={feed} match={match} />
      </>
    );
  }
  const { seats } = match.plan;
  const isYours = seats[film.start.seat].account === account.id;
  const mayFork = mayControl && film.start.seat === 0;
  const { account: author, version } = seats[film.start.seat];
  const played = bot.value?.versions.find(
    (each) => author === bot.value?.id && each.version === version,
  );
  const mayDebug =
    film.start.is_owner &&
    Boolean(version) &&
    !film.start.is_web_bot &&
    (!played || canStepThrough(played));
  const original = originalFeed?.film?.end && originalFeed.film;
  const follow = async (seat: number, link: string): Promise<void> => {
    await openEarly(`/api/matches/${id}/film?seat=${seat}`);
    history.pushState(null, "", link);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  const tools = (moment: Moment): JSX.Element => (
    <>
      {mayDebug && <DebugButton film={film} />}
      {(mayFork || isYours) && (
        <WhatIf
          match={match}
          film={film}
          moment={moment}
          bot={bot.value}
          mayFork={mayFork}
          mayKeep={isYours}
        />
      )}
    </>
  );
  return (
    <>
      {bar}
      <ForkBanner match={match} film={film} original={original} />
      {feed.isInterrupted && isSteered && (
        <Problem
          of={{
            error: t("The live connection is down. Trying again…", "实时连接已断开，正在重连……"),
          }}
        />
      )}
      <Viewer
        key={film.start.seat}
        onFollow={(seat, link) => void follow(seat, link)}
        film={film}
        isYours={isYours}
        firstTick={fork ? Math.max(fork.tick - RUN_UP_TICKS, 0) : 0}
        original={original}
        steering={isSteered && <Steering feed={feed} film={film} />}
        tools={tools}
        wideTools={
          mayDebug ? (moment) => <Debugger match={match} film={film} moment={moment} /> : undefined
        }
      />
    </>
  );
}
