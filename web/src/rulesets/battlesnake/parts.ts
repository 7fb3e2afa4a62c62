import { t } from "../../shared/language";
import type { Parts } from "../../viewer/parts";
import { RequestPanel, pointedText } from "./request_panel";
import { BattlesnakeRules } from "./rule_page";

export const battlesnake: Parts = {
  RulePage: BattlesnakeRules,
  InputPanel: RequestPanel,
  pointedText,
  answersInWords: true,
  variant: "mode",
  names: () => ({
    mode: t("Mode", "模式"),
    map: t("Map", "地图"),
    width: t("Width", "宽度"),
    height: t("Height", "高度"),
    food_spawn_chance: t("Chance of new food (% + 1)", "出现新食物的概率（% + 1）"),
    minimum_food: t("Food that is always there", "最少食物数"),
    hazard_damage_per_turn: t("Damage in a hazard", "危险区的伤害"),
    shrink_every_n_turns: t("Ticks between shrinks in royale", "royale 缩圈的间隔"),
    sequential: t("Ask web bots one at a time", "逐个询问网络程序"),
    "wall-collision": t("hit the wall", "撞墙"),
    "snake-collision": t("hit a body", "撞到蛇身"),
    "head-collision": t("hit a head", "撞到蛇头"),
    "snake-self-collision": t("hit itself", "撞到自己"),
    "out-of-health": t("starved", "饿死"),
    hazard: t("died in a hazard", "死于危险区"),
  }),
};
