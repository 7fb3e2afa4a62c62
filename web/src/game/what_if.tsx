// Playing on from a tick in another way, and how that compares with what happened.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Bot, Match } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import { Problem, useAction } from "../shared/requests";
import { isReversal, movesOf } from "../viewer/film";
import type { Film, Move } from "../viewer/film";
import type { Moment } from "../viewer/viewer";
import { MOVE_SIGNS, moveName } from "../viewer/words";
import { KeepPosition } from "./keep_position";
import { openGame } from "./table";
import { VersionChoice, playableVersions } from "./version_choice";

interface Props {
  match: Match;
  film: Film;
  moment: Moment;
  /** Of the first seat's account. */
  bot: Bot | undefined;
  mayFork: boolean;
  mayKeep: boolean;
}

export function WhatIf({ match, film, moment, bot, mayFork, mayKeep }: Props): JSX.Element {
  const { frame, pause, preview } = moment;
  const [isKeeping, setKeeping] = useState(false);
  const [chosen, setChosen] = useState<number>();
  const newest = bot && playableVersions(bot).at(0)?.version;
  const version = chosen ?? newest;
  const action = useAction();
  const fork = (wishes: object): void =>
    action.run(() =>
      openGame(`/api/matches/${match.match}/what-if`, { tick: frame.tick, ...wishes }),
    );
  const toggleKeeping = (): void => {
    pause();
    setKeeping(!isKeeping);
  };

  const safe = frame.turn?.safe; // unknown until the tick has been played
  const { heading } = frame.snakes[film.start.seat];
  const outlookOf = (move: Move): [tone: string, fate: string] => {
    if (isReversal(film.start, heading, move))
      return ["", t(`same as ${MOVE_SIGNS[heading]}`, `等于 ${MOVE_SIGNS[heading]}`)];
    if (!safe) return ["", t("unknown", "未知")];
    return safe.includes(move) ? ["safe", t("lives", "存活")] : ["fatal", t("dies", "死亡")];
  };
  const moveButton = (move: Move): JSX.Element => {
    const [tone, fate] = outlookOf(move);
    return (
      <button
        key={move}
        class={tone}
        disabled={!film.end}
        aria-label={t(`Play on with ${moveName(move)}: ${fate}`, `改走${moveName(move)}：${fate}`)}
        aria-current={frame.turn?.moves[film.start.seat] === move}
        onPointerEnter={(event) => event.pointerType === "mouse" && preview(move)}
        onPointerLeave={() => preview(undefined)}
        onFocus={() => preview(move)}
        onBlur={() => preview(undefined)}
        onClick={() => fork({ move })}
      >
        <b>{MOVE_SIGNS[move]}</b>
        <small>{fate}</small>
      </button>
    );
  };
  const filesLostAt = film.end?.files_lost_at ?? Infinity;
  return (
    <section class="card what-if" aria-label={t("What if", "如果")}>
      <h2>{t(`What if, on tick ${frame.tick + 1}…`, `如果在第 ${frame.tick + 1} 秒……`)}</h2>
      {mayFork && <div class="moves">{movesOf(film.start).map(moveButton)}</div>}
      {mayFork && (
        <small class="muted">
          {t(
            '"Lives" is about this one tick; a trap may still follow.',
            "“存活”只表示这一秒不死，之后仍可能走进死路。",
          )}
        </small>
      )}
      <div class="row">
        {mayFork && bot && version && (
          <>
            <VersionChoice
              bot={bot}
              chosen={version}
              label={t("The version that takes over", "接手的版本")}
              onChange={setChosen}
            />
            <button disabled={!film.end} onClick={() => fork({ version })}>
              {version === newest
                ? t(`Newest bot (v${version})`, `换最新程序（v${version}）`)
                : t(`Play on with v${version}`, `换 v${version} 来走`)}
            </button>
          </>
        )}
        {mayFork && (
          <button disabled={!film.end} onClick={() => fork({ by: "hand" })}>
            {t("Steer from here", "从这里操控")}
          </button>
        )}
        {mayKeep && (safe || !film.end) && (
          <button disabled={!film.end} aria-expanded={isKeeping} onClick={toggleKeeping}>
            {t("Keep as a test", "存为测试")}
          </button>
        )}
      </div>
      {!film.end && (
        <p class="muted">{t("Ready when the game has ended.", "对局结束后即可使用。")}</p>
      )}
      {frame.tick >= filesLostAt && (
        <p class="notice warn">
          {t(
            `Your bot wrote too much to its files to keep. It would find them as they were before tick ${filesLostAt}.`,
            `你的程序写入的文件太多，没能全部保存。它读到的将是第 ${filesLostAt} 秒之前的内容。`,
          )}
        </p>
      )}
      {isKeeping && (
        <KeepPosition key={frame.tick} match={match.match} start={film.start} frame={frame} />
      )}
      <Problem of={action} />
    </section>
  );
}

/** What a fork changed, such as "on tick 57, left". */
export function forkText({ plan }: Match): string {
  if (!plan.fork) return "";
  const { move } = plan.fork;
  const tick = plan.fork.tick + 1;
  const { version } = plan.seats[0];
  if (move !== null) {
    return t(
      `What if: ${moveName(move)} on tick ${tick}`,
      `如果第 ${tick} 秒改走${moveName(move)}`,
    );
  }
  return version
    ? t(`What if: v${version} from tick ${tick}`, `如果从第 ${tick} 秒起由 v${version} 来走`)
    : t(`What if: by hand from tick ${tick}`, `如果从第 ${tick} 秒起亲自操控`);
}

function fateOf(film: Film): string {
  const { seat } = film.start;
  const { score } = film.at(film.newestTick).snakes[seat];
  const death = film.deathOf(seat);
  if (!film.end?.is_decided) {
    return t(
      `${score} points, stopped after tick ${film.newestTick}`,
      `${score} 分，第 ${film.newestTick} 秒后停止`,
    );
  }
  return t(
    `${score} points, place ${film.end.ranks[seat]}, ${death ? `died on tick ${death.tick}` : "alive"}`,
    `${score} 分，第 ${film.end.ranks[seat]} 名，${death ? `第 ${death.tick} 秒死亡` : "存活"}`,
  );
}

export function ForkBanner({
  match,
  film,
  original,
}: {
  match: Match;
  film: Film;
  original?: Film;
}): JSX.Element | null {
  const { fork } = match.plan;
  if (!fork) return null;
  return (
    <p class="notice fork">
      <strong>{forkText(match)}</strong>
      {film.end && original?.end && (
        <span>
          {t("Before: ", "原来：")}
          {fateOf(original)} → {t("now: ", "现在：")}
          <strong>{fateOf(film)}</strong>
        </span>
      )}
      <Link href={`${gameAddress(fork.match)}&seat=${film.start.seat}#tick=${fork.tick}`}>
        {t("Back to the original", "回到原来的对局")}
      </Link>
    </p>
  );
}
