import { t } from "../../shared/language";
import type { Parts } from "../../viewer/parts";
import { ZONE_WORDING, listInput } from "./input_list";
import { ZoneRules } from "./rule_page";
import { SIGNS, drawEdges } from "./sprites";

export const zone: Parts = {
  RulePage: ZoneRules,
  ...listInput(ZONE_WORDING),
  signs: SIGNS,
  drawGround: drawEdges,
  names: () => ({
    zone: t("left the zone", "离开安全区"),
    chest: t("hit the chest", "撞上宝箱"),
    start_shield_ticks: t("Shielded ticks at the start", "开局护盾秒数"),
    shield_price: t("Points for a shield", "护盾花费的分数"),
    shield_ticks: t("Ticks that a shield covers", "护盾持续秒数"),
    shield_cooldown: t("Ticks between shields", "护盾冷却秒数"),
    shrink_ticks: t("Ticks that a shrinking takes", "每轮收缩的秒数"),
    items_at_once: t("New items at a time", "每次新增物品数"),
    "beans.base": t("Cap on beans: base", "豆子上限：基数"),
    "beans.each": t("Cap on beans: for each snake", "豆子上限：每条蛇增加"),
    "beans.most": t("Cap on beans: at most", "豆子上限：最多"),
    "growth.base": t("Cap on growth beans: base", "增长豆上限：基数"),
    "growth.each": t("Cap on growth beans: for each snake", "增长豆上限：每条蛇增加"),
    "growth.most": t("Cap on growth beans: at most", "增长豆上限：最多"),
    "traps.base": t("Cap on traps: base", "陷阱上限：基数"),
    "traps.points": t("Points in all for one more trap", "每多少总分增加一个陷阱"),
    "traps.most": t("Cap on traps: at most", "陷阱上限：最多"),
    chest_base: t("A chest's base worth", "宝箱基础分"),
    chest_distance: t("From a new chest to any head", "新宝箱到蛇头的距离"),
    key_distance: t("From a chest to its keys", "宝箱到钥匙的距离"),
    has_key: t("A snake's line ends with has_key", "蛇的那一行以 has_key 结尾"),
    fit_input: t("But not for bots that read six numbers", "只读 6 个数的程序除外"),
  }),
};
