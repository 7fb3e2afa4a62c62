import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf, partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";

import { useCourseChange } from "./course_settings";

export function CourseRules(): JSX.Element {
  const { course } = useSession();
  const { weights = [] } = partsOf(course.rules);
  const change = useCourseChange();
  const action = useAction();
  const [isSaved, setSaved] = useState<boolean>();
  const save = submitting(action, async (field) => {
    const settings = Object.entries(course.settings).map(([name, value]): [string, unknown] => [
      name,
      typeof value === "boolean"
        ? field(name) !== ""
        : typeof value === "string"
          ? field(name)
          : Number(field(name)),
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
            {nameOf(name)}
            {typeof value === "boolean" ? (
              <input name={name} type="checkbox" defaultChecked={value} />
            ) : typeof value === "string" ? (
              <select name={name}>
                {course.choices?.[name]?.map((choice) => (
                  <option key={choice} selected={choice === value}>
                    {choice}
                  </option>
                ))}
              </select>
            ) : (
              <input
                name={name}
                type="number"
                required
                step={weights.some(([each]) => each === name) ? "any" : 1}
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
