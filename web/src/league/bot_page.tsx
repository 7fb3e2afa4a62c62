// One bot on the ladder: its rating over time, how it dies and whom it loses to.
import type { JSX } from "preact";
import { lastTable, openGame } from "../game/table";
import { dateText, t } from "../shared/language";
import type { Account } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { BotGames, Endings } from "./bot_games";
import type { LadderBotDetails, PastRating } from "./model";
import { rankRange, ratingText } from "./standings_table";

/** Evenly spaced, since a version's games come in a burst. */
function History({ history }: { history: PastRating[] }): JSX.Element {
  const least = Math.min(...history.map(({ low }) => low));
  const most = Math.max(...history.map(({ high }) => high));
  const x = (index: number): number => 50 + (540 * (index + 0.5)) / history.length;
  const y = (rating: number): number => 175 - (155 * (rating - least)) / Math.max(most - least, 1);
  const title = t("Its rating over time, with the 95% interval", "等级分的变化及其 95% 区间");
  return (
    <figure class="history">
      <h2>{title}</h2>
      <svg viewBox="0 0 600 200" role="img" aria-label={title}>
        {[least, (least + most) / 2, most].map((rating, at) => (
          <text key={at} x="42" y={y(rating) + 4} text-anchor="end">
            {Math.round(rating)}
          </text>
        ))}
        {history.map((past, index) => (
          <g key={index}>
            <title>{`${dateText(past.at)}: ${ratingText(past)}`}</title>
            <path d={`M${x(index)} ${y(past.low)}V${y(past.high)}`} />
            <circle cx={x(index)} cy={y(past.rating)} r="3" />
            {past.version > 0 && past.version !== history[index - 1]?.version && (
              <text x={x(index)} y="12" text-anchor="middle">
                v{past.version}
              </text>
            )}
          </g>
        ))}
        <text x="50" y="196">
          {dateText(history[0].at)}
        </text>
        <text x="590" y="196" text-anchor="end">
          {dateText(history[history.length - 1].at)}
        </text>
      </svg>
    </figure>
  );
}

function Rivals({ rivals }: Pick<LadderBotDetails, "rivals">): JSX.Element {
  return (
    <div class="scrolls">
      <table>
        <tbody>
          {rivals.map(({ id, games, losses, deaths }) => (
            <tr key={id}>
              <th scope="row">
                <Link href={`/ladder?bot=${id}`}>{id}</Link>
              </th>
              <td>
                {t(`ahead in ${losses} of ${games} games`, `${games} 局中有 ${losses} 局领先`)}
              </td>
              <td>{deaths > 0 && t(`killed it in ${deaths}`, `${deaths} 次撞死在它身上`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function BotPage({ account, id }: { account: Account; id: string }): JSX.Element {
  const loaded = useResource<LadderBotDetails>(`/api/ladder/${encodeURIComponent(id)}`);
  const session = useSession();
  const action = useAction();
  if (!loaded.value) return <Problem of={loaded} />;
  const { name, version, standing, history, rivals, games } = loaded.value;
  const challenge = (): void =>
    action.run(() =>
      openGame("/api/matches", {
        ...lastTable(account.id, session),
        opponents: [id],
        random: 0,
      }),
    );
  return (
    <section class="card prose">
      <div class="row">
        <h1>
          {id} {name}
        </h1>
        {version && <span class="muted">v{version}</span>}
        <button onClick={challenge}>{t("Play against it", "与它对战")}</button>
        {version && account.is_teacher && (
          <Link href={`/upload?account=${id}`}>{t("Source", "源码")}</Link>
        )}
      </div>
      <Problem of={action} />
      <p>
        {standing
          ? t(
              `Rank ${standing.rank}, with a rating of ${ratingText(standing)} from ${standing.games} games, which allows rank ${rankRange(standing)}.`,
              `第 ${standing.rank} 名，${standing.games} 局的等级分为 ${ratingText(standing)}，可能的名次是 ${rankRange(standing)}。`,
            )
          : t("This version is waiting for its first games.", "这个版本正在等待首批对局。")}
      </p>
      {history.length > 0 && <History history={history} />}
      {standing && (
        <>
          <h2>{t("How its games end", "它的对局怎样结束")}</h2>
          <Endings standing={standing} />
          {rivals.length > 0 && <h2>{t("Whom it loses to", "它输给谁")}</h2>}
          <Rivals rivals={rivals} />
          <h2>{t("Its latest games", "最近的对局")}</h2>
          <BotGames bot={id} games={games} />
        </>
      )}
    </section>
  );
}
