import { t } from "../shared/language";
import type { Milestone, Scheme } from "../shared/model";
import type { Judgement, MarkRecord } from "./model";

export function milestoneText({ goal, amount, against, percent }: Milestone): string {
  const table = against
    ? t(`against ${against}`, `与 ${against} 对战时`)
    : t("alone", "独自游戏时");
  const share =
    percent === 100
      ? t("in every game", "每一局都")
      : t(`in ${percent}% of games`, `至少 ${percent}% 的对局`);
  return {
    no_faults: t(`Has no fault ${share}, ${table}`, `${table}，${share}不出错`),
    lives: t(`Lives ${amount} ticks ${share}, ${table}`, `${table}，${share}活过 ${amount} 秒`),
    scores: t(`Scores ${amount} ${share}, ${table}`, `${table}，${share}得到 ${amount} 分`),
    beats: t(`Beats ${against} ${share}`, `${share}战胜 ${against}`),
  }[goal];
}

export const countText = ({ successes, games }: Judgement): string =>
  t(`${successes} of ${games} games`, `${games} 局中 ${successes} 局做到`);

export function lateText({ late_days: days, late_percent: percent }: Scheme): string {
  if (days === 0) return "";
  return t(
    `Late work loses ${percent}% for each day begun, up to day ${days}. Each late day's last version is marked, and the best mark stands, so what came in time is safe.`,
    `迟交每天扣 ${percent}%（不足一天按一天算），最多 ${days} 天。每个迟交日的最后一个版本都会评分，取最高分，所以按时提交的成绩不受影响。`,
  );
}

export function doubtText(doubt: NonNullable<MarkRecord["doubt"]>): string {
  return {
    not_in_tournament: t("had a bot, but was not in the tournament", "有程序，但没有参加那场比赛"),
    no_upload: t("played from a ZIP, so no milestone was judged", "程序来自 ZIP，各项目标没有评判"),
    other_file: t("another file played in the tournament", "参加比赛的是另一个文件"),
  }[doubt];
}
