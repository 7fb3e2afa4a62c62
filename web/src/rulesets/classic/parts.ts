import { t } from "../../shared/language";
import type { Parts } from "../../viewer/parts";
import { foodName } from "../../viewer/words";
import { NumberGrid, pointedText } from "./number_grid";
import { BOARD } from "./numbers";
import { ClassicRules, FOOD_SETTINGS } from "./rule_page";

export const classic: Parts = {
  RulePage: ClassicRules,
  InputPanel: NumberGrid,
  pointedText,
  consoleText: ({ input }) =>
    Array.from({ length: BOARD.rows }, (_, row) =>
      input.slice(row * BOARD.columns, (row + 1) * BOARD.columns).join(" "),
    ).join("\n"),
  weights: FOOD_SETTINGS,
  names: () => ({
    start_shields: t("Shields at the start", "初始护盾数"),
    food_count: t("Food on the board", "食物总数"),
    food_narrows: t("Late food falls near the centre", "后期食物向中心集中"),
    ...Object.fromEntries(
      FOOD_SETTINGS.map(([name, food]) => [
        name,
        t(`Weight of ${foodName(food)}`, `${foodName(food)}的权重`),
      ]),
    ),
  }),
};
