import type { ComponentChildren, JSX } from "preact";
import { t } from "../shared/language";
import type { Rated, Standing } from "./model";
import { List } from "../shared/lists";
import type { Heading, Person } from "../shared/lists";

export interface StandingRow {
  person: Person;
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
  headings: Heading<StandingRow>[];
  rows: StandingRow[];
}): JSX.Element {
  const rated = rows.flatMap(({ standing }) => standing ?? []);
  const least = Math.min(...rated.map(({ low }) => low));
  const most = Math.max(...rated.map(({ high }) => high));
  const figure = (title: string, value: (standing: Standing) => number): Heading<StandingRow> => ({
    title,
    sortBy: ({ standing }) => standing && value(standing),
  });
  const figures = [
    figure(t("Rating, 95%", "等级分（95%）"), (each) => each.rating),
    { title: "" },
    { title: t("Could rank", "可能的名次") },
    figure(t("Games", "局数"), (each) => each.games),
    figure(t("Wins", "胜局"), (each) => each.wins),
    figure(t("Mean score", "平均得分"), (each) => each.mean_score),
    figure(t("Survives", "存活率"), (each) => each.survival),
    figure(t("Faults", "出错"), (each) => each.faults),
    figure(t("CPU ms a move", "每步 CPU 毫秒"), (each) => each.cpu_ms_a_move),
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
    <List
      rows={rows}
      people={(row) => [row.person]}
      headings={[figure(t("Rank", "名次"), (each) => each.rank), ...headings, ...figures]}
      draw={({ person, isOwn, cells, standing }) => (
        <tr key={person.id} class={isOwn ? "own" : ""}>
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
      )}
    />
  );
}
