// One bot's games, and how they ended.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { Link } from "../shared/navigation";

import { nameOf } from "../rulesets/list";
import type { BotGame, Standing } from "./model";
import { percent } from "./standings_table";

export function Endings({ standing }: { standing: Standing }): JSX.Element {
  const deaths = Object.entries(standing.deaths).filter(([, count]) => count > 0);
  const endings: [string, number][] = [
    [t("alive at the end", "活到最后"), standing.survival],
    ...deaths.map(([cause, count]): [string, number] => [nameOf(cause), count / standing.games]),
  ];
  return (
    <table class="endings">
      <tbody>
        {endings.map(([name, share]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{percent(share)}</td>
            <td>
              <meter value={share} aria-label={name} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BotGames({ bot, games }: { bot: string; games: BotGame[] }): JSX.Element {
  return (
    <div class="scrolls">
      <table>
        <tbody>
          {games.map(({ match, place, of, score, ticks, death }) => (
            <tr key={match}>
              <th scope="row">
                <Link
                  href={`/game?match=${match}&follow=${bot}${death ? `#tick=${ticks - 1}` : ""}`}
                >
                  {t(`Game ${match}`, `对局 ${match}`)}
                </Link>
              </th>
              <td>{t(`place ${place} of ${of}`, `第 ${place} 名，共 ${of} 条`)}</td>
              <td>{t(`${score} points`, `${score} 分`)}</td>
              <td>
                {death && t(`${nameOf(death)} on tick ${ticks}`, `第 ${ticks} 秒${nameOf(death)}`)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
