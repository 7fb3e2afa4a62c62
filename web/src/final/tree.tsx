// The last rounds of a knockout, with lines from each game to the next.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { Name, castOf } from "./cast";
import { stagesIn, treeOf, winnerOf } from "./knockout";
import type { Branch, Tie } from "./knockout";
import { isUpright } from "./measure";
import type { Show } from "./model";
import { said } from "./words";

/** With eight games in its first column, a tree can still be read from the back. */
const DEPTH = 3;

/** The tree, if the stage on show is in it. */
export function treeOnShow({ stages, scene }: Show): Tie | undefined {
  const tree = treeOf(stages, DEPTH);
  const shown = stagesIn(tree);
  return shown.length > 1 && shown.includes(scene.stage) && !isUpright() ? tree : undefined;
}

function Fork({ show, branch }: { show: Show; branch: Branch }): JSX.Element {
  const { stages, scene } = show;
  if ("bye" in branch) {
    return (
      <div class="branch">
        <ul class="tie bye">
          <li>{t("Bye", "轮空")}</li>
        </ul>
      </div>
    );
  }
  const group = stages[branch.stage].groups.at(branch.group);
  const players =
    branch.from.length > 0
      ? branch.from.map((each) => winnerOf(stages, each))
      : (group?.standings.map(({ player }) => player).sort((a, b) => a - b) ?? [
          undefined,
          undefined,
        ]);
  const cast = castOf(
    show,
    players.flatMap((player) => player ?? []),
  );
  const winner = winnerOf(stages, branch);
  const isCurrent =
    scene.kind === "standings" && scene.stage === branch.stage && scene.group === branch.group;
  return (
    <div class="branch">
      {branch.from.length > 0 && (
        <div class="feeders">
          {branch.from.map((each, index) => (
            <Fork key={index} show={show} branch={each} />
          ))}
        </div>
      )}
      <ul class="tie" aria-current={isCurrent || undefined}>
        {players.map((player, index) => (
          <li
            key={index}
            data-tone={winner === undefined ? undefined : player === winner ? "on" : "out"}
            data-you={player === show.you || undefined}
          >
            {player !== undefined && <Name of={cast(player)} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Tree({ show, tree }: { show: Show; tree: Tie }): JSX.Element {
  const columns = stagesIn(tree);
  return (
    <div class="tree" data-columns={columns.length} style={{ "--columns": columns.length }}>
      <div class="tree-head">
        {columns.map((stage) => (
          <h2 key={stage}>{said(show.stages[stage].name)}</h2>
        ))}
      </div>
      <Fork show={show} branch={tree} />
    </div>
  );
}
