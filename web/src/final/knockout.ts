// The tree of a knockout, worked out from its stages.
import { isPairs } from "./model";
import type { Player, Stage } from "./model";

/** A game of two, or a bye. */
export type Branch = { bye: Player } | Tie;

export interface Tie {
  stage: number;
  group: number;
  /** Where its two players come from. None in the first stage of the tree. */
  from: Branch[];
}

/** The stage whose winners, and nobody else, pair off in stage `index`. */
function feederOf(stages: Stage[], index: number): number | undefined {
  const ways = stages.flatMap(({ outcomes }, stage) =>
    outcomes.flatMap(({ goes_to, places }, at) => (goes_to === index ? { stage, places, at } : [])),
  );
  if (ways.length !== 1 || ways[0].places !== 1 || ways[0].at !== 0) return undefined;
  const feeder = stages[ways[0].stage];
  const isHalved = feeder.group_count + feeder.byes.length === 2 * stages[index].group_count;
  return isHalved && isPairs(feeder) ? ways[0].stage : undefined;
}

/** The last stage and up to `depth` before it. The byes and then the winners are dealt to and fro. */
export function treeOf(stages: Stage[], depth: number, stage = stages.length - 1, group = 0): Tie {
  const feeder = depth > 0 ? feederOf(stages, stage) : undefined;
  if (feeder === undefined) return { stage, group, from: [] };
  const { byes } = stages[feeder];
  const from = [group, 2 * stages[stage].group_count - 1 - group].map((entrant) =>
    entrant < byes.length
      ? { bye: byes[entrant] }
      : treeOf(stages, depth - 1, feeder, entrant - byes.length),
  );
  return { stage, group, from };
}

/** From the first to the last. */
export function stagesIn(tie: Tie): number[] {
  const before = tie.from.flatMap((branch) => ("bye" in branch ? [] : stagesIn(branch)));
  return [...new Set([...before, tie.stage])].sort((one, other) => one - other);
}

/** Who has come through, if that is known yet. */
export function winnerOf(stages: Stage[], branch: Branch): Player | undefined {
  if ("bye" in branch) return branch.bye;
  const group = stages[branch.stage].groups.at(branch.group);
  return group?.over ? group.standings[0].player : undefined;
}
