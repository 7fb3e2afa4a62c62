import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dateText, t } from "../shared/language";
import type { Match } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import { Problem, useResource } from "../shared/requests";
import { nameOf } from "../rulesets/list";
import { forkText } from "./what_if";

const REFRESH_MILLISECONDS = 1500;

/** An older summary does not say. Such a game was stopped if it ended early with the snake alive. */
function isDecided({ summary, plan }: Match): boolean {
  if (!summary) return false;
  return summary.is_decided ?? (summary.death !== null || summary.ticks === plan.settings.ticks);
}

function outcomeOf(match: Match): string {
  const { state, summary } = match;
  if (summary && !isDecided(match)) return `${summary.ticks}: ${t("stopped", "已停止")}`;
  if (summary?.death) return `${summary.death.tick}: ${nameOf(summary.death.cause)}`;
  return {
    done: t("alive", "存活"),
    queued: t("waiting", "排队中"),
    running: t("being played", "进行中"),
    failed: t("failed", "失败"),
  }[state];
}

export function History({ shown }: { shown: number | undefined }): JSX.Element | null {
  const [pages, setPages] = useState<number[]>([]);
  const query = pages.length > 0 ? `?before=${pages.at(-1)}` : "";
  const list = useResource<{ matches: Match[]; has_more: boolean }>(`/api/matches${query}`, shown);
  const matches = list.value?.matches ?? [];
  useEffect(() => {
    if (!matches.some(({ state }) => state === "queued" || state === "running")) return undefined;
    const timer = setTimeout(list.reload, REFRESH_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [list.value]);
  if (matches.length === 0) return <Problem of={list} />;
  const titles = [
    t("Game", "对局"),
    t("When", "时间"),
    t("Played by", "出战"),
    t("Place", "名次"),
    t("Score", "得分"),
    t("End", "结局"),
  ];
  return (
    <section class="card history">
      <h2>{t("Your games", "你的对局")}</h2>
      <div class="scrolls">
        <table aria-label={t("Your games", "你的对局")}>
          <thead>
            <tr>
              {titles.map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matches.map((match) => {
              const { seats } = match.plan;
              return (
                <tr key={match.match} class={match.match === shown ? "own" : ""}>
                  <td>
                    <Link href={gameAddress(match.match)}>#{match.match}</Link>
                  </td>
                  <td>{dateText(match.created)}</td>
                  <td>
                    {seats[0].version ? `v${seats[0].version}` : t("hand", "手动")}{" "}
                    <span class="muted">{forkText(match)}</span>
                  </td>
                  <td>{isDecided(match) && `${match.summary?.rank} / ${seats.length}`}</td>
                  <td>{match.summary?.score}</td>
                  <td>{outcomeOf(match)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div class="row">
        {pages.length > 0 && (
          <button onClick={() => setPages(pages.slice(0, -1))}>{t("Newer", "较新")}</button>
        )}
        {list.value?.has_more && (
          <button onClick={() => setPages([...pages, matches[matches.length - 1].match])}>
            {t("Older", "较早")}
          </button>
        )}
      </div>
    </section>
  );
}
