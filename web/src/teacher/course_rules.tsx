import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { FOOD_SETTINGS, foodName } from "../viewer/words";
import { useCourseChange } from "./course_settings";

export function settingName(name: string): string {
  const food = FOOD_SETTINGS.find(([each]) => each === name)?.[1];
  if (food) return t(`Weight of ${foodName(food)}`, `${foodName(food)}的权重`);
  const names: Record<string, string | undefined> = {
    ticks: t("Ticks in a game", "每局秒数"),
    start_length: t("Length at the start", "初始长度"),
    start_shields: t("Shields at the start", "初始护盾数"),
    food_count: t("Food on the board", "食物总数"),
    refill_every: t("Ticks between refills", "补充食物的间隔"),
    food_narrows: t("Late food falls near the centre", "后期食物向中心集中"),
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
    faults_allowed: t("Faults that a snake survives", "允许出错的次数"),
    move_ms: t("CPU time for a move (ms)", "每步 CPU 时间（毫秒）"),
    memory_mb: t("Memory (MB)", "内存（MB）"),
  };
  return names[name] ?? name;
}

export function CourseRules(): JSX.Element {
  const { course } = useSession();
  const change = useCourseChange();
  const action = useAction();
  const [isSaved, setSaved] = useState<boolean>();
  const save = submitting(action, async (field) => {
    const settings = Object.entries(course.settings).map(([name, value]): [string, unknown] => [
      name,
      typeof value === "boolean" ? field(name) !== "" : Number(field(name)),
    ]);
    await change({ settings: Object.fromEntries(settings) });
    setSaved(true);
  });
  return (
    <form class="card wide unprinted" onSubmit={save} onInput={() => setSaved(false)}>
      <h2>{t(`The settings of ${course.rules}`, `${course.rules} 规则的设置`)}</h2>
      <div key={JSON.stringify(course.settings)} class="settings">
        {Object.entries(course.settings).map(([name, value]) => (
          <label key={name} title={name}>
            {settingName(name)}
            {typeof value === "boolean" ? (
              <input name={name} type="checkbox" defaultChecked={value} />
            ) : (
              <input
                name={name}
                type="number"
                required
                step={name.startsWith("food.") ? "any" : 1}
                min={course.ranges[name][0]}
                max={course.ranges[name][1]}
                defaultValue={value}
              />
            )}
          </label>
        ))}
      </div>
      <Problem of={action} />
      <div class="row">
        <button class="primary">{t("Save the rules", "保存规则")}</button>
        <span role="status">
          {isSaved === false && t("These changes are not saved.", "这些修改尚未保存。")}
          {isSaved &&
            t(
              "Saved. New games use them, and the ladder starts anew.",
              "已保存，新对局将使用这些规则，天梯重新开始。",
            )}
        </span>
      </div>
    </form>
  );
}
