import { t } from "../shared/language";
import type { Parts } from "../viewer/parts";
import { battlesnake } from "./battlesnake/parts";
import { classic } from "./classic/parts";
import { zone } from "./zone/parts";
import { zone2025 } from "./zone2025/parts";

const RULESETS: Record<string, Parts> = { classic, zone, zone2025, battlesnake };

export const partsOf = (rules: string): Parts => RULESETS[rules] ?? {};

/** Of a setting or a cause of death, in whichever game has it. */
export function nameOf(key: string, otherwise = key): string {
  const common: Record<string, string> = {
    wall: t("hit the wall", "撞墙"),
    body: t("hit a body", "撞到蛇身"),
    head: t("hit a head", "撞到蛇头"),
    fault: t("fault", "程序出错"),
    ticks: t("Ticks in a game", "每局秒数"),
    start_length: t("Length at the start", "初始长度"),
    refill_every: t("Ticks between refills", "补充食物的间隔"),
    faults_allowed: t("Faults that a snake survives", "允许出错的次数"),
    move_ms: t("CPU time for a move (ms)", "每步 CPU 时间（毫秒）"),
    memory_mb: t("Memory (MB)", "内存（MB）"),
  };
  const own = Object.values(RULESETS).map((parts) => parts.names?.()[key]);
  return common[key] ?? own.find(Boolean) ?? otherwise;
}
