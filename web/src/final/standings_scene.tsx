// A group after a game: its rows slide from their old places to their new ones.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { Name, castOf } from "./cast";
import { outcomeOf } from "./model";
import type { Show, Stage } from "./model";
import { Road, Stakes, toneOf } from "./road";
import { groupName, outcomeText, roundName, said, tableName } from "./words";

const MOST_GROUPS_LISTED = 10;

function Table({ show, stage }: { show: Show; stage: Stage }): JSX.Element {
  const group = stage.groups[show.scene.group];
  const cast = castOf(show, group);
  const before = [...group.standings].sort(
    (one, other) => other.points - other.gained - (one.points - one.gained),
  );
  return (
    <div
      class="table"
      data-over={group.over || undefined}
      data-few={before.length <= 8 || undefined}
    >
      <p class="table-head">
        <span class="gain">{t("Game", "本局")}</span>
        <span class="figure">{t("Points", "积分")}</span>
        <span class="sum">{t("Score", "总得分")}</span>
        <span class="fate" />
      </p>
      <ol class="ladder-rows" style={{ "--rows": before.length }}>
        {group.standings.map((standing, place) => {
          const outcome = outcomeOf(stage, standing);
          return (
            <li
              key={standing.player}
              data-tone={toneOf(stage, outcome)}
              data-you={standing.player === show.you || undefined}
              style={{ "--from": before.indexOf(standing), "--to": place }}
            >
              <b class="rank">{standing.rank}</b>
              <Name of={cast(standing.player)} />
              {standing.by_lot && <small>{t("by lot", "抽签")}</small>}
              <span class="gain">{standing.gained > 0 && `+${standing.gained}`}</span>
              <b class="figure">{standing.points}</b>
              <span class="sum">{standing.score}</span>
              <b class="fate">{outcome && outcomeText(show, outcome)}</b>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Who has gone on from the groups up to this one. */
function Through({ show, stage }: { show: Show; stage: Stage }): JSX.Element | null {
  const next = stage.outcomes[0]?.goes_to ?? null;
  if (stage.groups.length < 2 || next === null) return null;
  const first = Math.max(0, show.scene.group + 1 - MOST_GROUPS_LISTED);
  const name = said(show.stages[next].name);
  return (
    <section class="through">
      <h2>{t(`Through to: ${name}`, `晋级${name}`)}</h2>
      {stage.groups.slice(first, first + MOST_GROUPS_LISTED).map((group, index) => {
        const cast = group.over && castOf(show, group);
        return (
          <div key={index} aria-current={first + index === show.scene.group || undefined}>
            <b title={groupName(stage, first + index)}>{first + index + 1}</b>
            <p>
              {group.standings.map(
                ({ player, outcome }) => cast && outcome === 0 && <Name of={cast(player)} />,
              )}
            </p>
          </div>
        );
      })}
    </section>
  );
}

export function StandingsScene({ show }: { show: Show }): JSX.Element {
  const stage = show.stages[show.scene.stage];
  const { over, played } = stage.groups[show.scene.group];
  return (
    <div class="between">
      <div class="scene-head">
        <h1>{tableName(stage, show.scene.group)}</h1>
        <span>{over ? t("Result", "最终排名") : roundName(show)}</span>
        <Road show={show} most={3} />
      </div>
      {!over && played >= stage.rounds ? (
        <p class="tie-result" data-tone="gold">
          <b>{t("A tie: an extra game will decide", "出现并列，将进行加赛")}</b>
        </p>
      ) : (
        <Stakes show={show} stage={stage} />
      )}
      <div class="standings-body">
        <Table show={show} stage={stage} />
        <Through show={show} stage={stage} />
      </div>
    </div>
  );
}
