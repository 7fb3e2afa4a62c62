// The final in the reader's language.
import { t } from "../shared/language";
import { isPairs } from "./model";
import type { Outcome, Show, Stage, Words } from "./model";

export const said = ({ en, zh }: Words): string => t(en, zh || en);

export const titleOf = ({ title, kind }: Pick<Show, "title" | "kind">): string =>
  title || (kind === "final" ? t("The final", "决赛") : t("One-off game", "表演赛"));

export const groupName = (stage: Stage, group: number): string =>
  isPairs(stage)
    ? t(`Match ${group + 1}`, `第 ${group + 1} 场`)
    : t(`Group ${group + 1}`, `第 ${group + 1} 组`);

/** "Groups · Group 3" */
export const tableName = (stage: Stage, group: number): string =>
  said(stage.name) + (stage.group_count > 1 ? ` · ${groupName(stage, group)}` : "");

/** Empty in a stage of one round. */
export function roundName({ scene: { stage, round, extra }, stages }: Show): string {
  if (extra) return t("Extra game", "加赛");
  const { rounds } = stages[stage];
  return rounds > 1 ? t(`Round ${round + 1} of ${rounds}`, `第 ${round + 1}/${rounds} 轮`) : "";
}

export const pointsText = (points: number): string =>
  t(`${points} point${points === 1 ? "" : "s"}`, `${points} 分`);

export const placeText = (rank: number, count: number): string =>
  t(`place ${rank} of ${count}`, `第 ${rank} 名（共 ${count} 名）`);

/** "→ Final", "Merit prize", or both. */
export const outcomeText = ({ stages }: Show, { goes_to, prize }: Outcome): string =>
  [prize && said(prize), goes_to !== null && `→ ${said(stages[goes_to].name)}`]
    .filter(Boolean)
    .join(" ");
