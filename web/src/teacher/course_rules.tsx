import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { FOOD_SETTINGS, foodName } from "../viewer/words";

function settingName(name: string): string {
  const food = FOOD_SETTINGS.find(([each]) => each === name)?.[1];
  if (food) return t(`Weight of ${foodName(food)}`, `${foodName(food)}的权重`);
  const names: Record<string, string | undefined> = {
    ticks: t("Ticks in a game", "每局秒数"),
    start_length: t("Length at the start", "初始长度"),
    start_shields: t("Shields at the start", "初始护盾数"),
    food_count: t("Food on the board", "食物总数"),
    refill_every: t("Ticks between refills", "补充食物的间隔"),
    food_narrows: t("Late food falls near the centre", "后期食物向中心集中"),
    faults_allowed: t("Faults that a snake survives", "允许出错的次数"),
    move_ms: t("CPU time for a move (ms)", "每步 CPU 时间（毫秒）"),
    memory_mb: t("Memory (MB)", "内存（MB）"),
  };
  return names[name] ?? name;
}

export function CourseRules(): JSX.Element {
  const { course, reload } = useSession();
  const action = useAction();
  const [isSaved, setSaved] = useState(false);
  const save = submitting(action, async (field) => {
    const settings = Object.entries(course.settings).map(([name, value]): [string, unknown] => [
      name,
      typeof value === "boolean" ? field(name) !== "" : Number(field(name)),
    ]);
    await api("PUT", "/api/course", { settings: Object.fromEntries(settings) });
    setSaved(true);
    reload();
  });
  return (
    <form class="card wide unprinted" onSubmit={save} onInput={() => setSaved(false)}>
      <h2>{t("The course's rules", "课程规则")}</h2>
      <div class="settings">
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
