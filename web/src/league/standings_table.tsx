import type { ComponentChildren, JSX } from "preact";
import { t } from "../shared/language";
import type { Rated, Standing } from "./model";

export interface StandingRow {
  key: string;
  isOwn?: boolean;
  /** The cells that say whose it is, one for each heading. */
  cells: ComponentChildren[];
  standing: Standing | null;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function ratingText({ rating, high }: Rated): string {
  return `${Math.round(rating)} ± ${Math.round(high - rating)}`;
}

export function rankRange({ best_rank: best, worst_rank: worst }: Standing): string {
  return best === worst ? `${best}` : `${best}–${worst}`;
}

function Interval({ of, least, most }: { of: Rated; least: number; most: number }): JSX.Element {
  const x = (rating: number): number => 3 + (114 * (rating - least)) / Math.max(most - least, 1);
  return (
    <svg class="interval" viewBox="0 0 120 12" aria-hidden="true">
      <path d={`M${x(of.low)} 6H${x(of.high)}`} />
      <circle cx={x(of.rating)} cy="6" r="3" />
    </svg>
  );
}

export function StandingsTable({
  headings,
  rows,
}: {
  headings: string[];
  rows: StandingRow[];
}): JSX.Element {
  const rated = rows.flatMap(({ standing }) => standing ?? []);
  const least = Math.min(...rated.map(({ low }) => low));
  const most = Math.max(...rated.map(({ high }) => high));
  const figures = [
    t("Rating, 95%", "等级分（95%）"),
    "",
    t("Could rank", "可能的名次"),
    t("Games", "局数"),
    t("Wins", "胜局"),
    t("Mean score", "平均得分"),
    t("Survives", "存活率"),
    t("Faults", "出错"),
    t("CPU ms a move", "每步 CPU 毫秒"),
  ];
  const cellsOf = (standing: Standing): ComponentChildren[] => [
    ratingText(standing),
    <Interval of={standing} least={least} most={most} />,
    rankRange(standing),
    standing.games,
    standing.wins,
    standing.mean_score.toFixed(1),
    percent(standing.survival),
    standing.faults > 0 ? <span class="tag bad">{standing.faults}</span> : 0,
    standing.cpu_ms_a_move.toFixed(2),
  ];
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {[t("Rank", "名次"), ...headings, ...figures].map((heading, at) => (
              <th key={at}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, isOwn, cells, standing }) => (
            <tr key={key} class={isOwn ? "own" : ""}>
              <th scope="row">{standing?.rank}</th>
              {[...cells, ...(standing ? cellsOf(standing) : [])].map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
              {!standing && (
                <td class="muted" colSpan={figures.length}>
                  {t("waiting for its first games", "等待首批对局")}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
