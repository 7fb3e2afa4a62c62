import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Bot, ClassBot } from "../shared/model";
import { Problem, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { versionName } from "../shared/version_name";
import type { Table } from "./table";
import { playableVersions } from "./version_choice";

const MOST_LISTED = 60;

interface Props {
  table: Table;
  own: Bot;
  onChange: (table: Table) => void;
}

export function Opponents({ table, own, onChange }: Props): JSX.Element {
  const { course, localBots } = useSession();
  const classBots = useResource<{ bots: ClassBot[]; veterans: string[] }>("/api/bots");
  const [search, setSearch] = useState("");
  const { opponents, random } = table;
  const room = course.max_snakes - 1 - opponents.length;

  const older = new Map(
    playableVersions(own).map((each) => [
      `${own.id}:${each.version}`,
      t("my ", "我的 ") + versionName(each),
    ]),
  );
  const labelOf = (name: string): string => older.get(name) ?? name;
  const choices = (title: string, names: string[], label = labelOf): JSX.Element => (
    <div class="row" role="group" aria-label={title}>
      <span class="muted">{title}</span>
      {names.slice(0, MOST_LISTED).map((name) => (
        <button
          type="button"
          class="chip"
          key={name}
          disabled={room === 0}
          onClick={() =>
            onChange({
              ...table,
              opponents: [...opponents, name],
              random: Math.min(random, room - 1),
            })
          }
        >
          + {label(name)}
        </button>
      ))}
      {names.length > MOST_LISTED && <span class="muted">…</span>}
      {names.length === 0 && <span class="muted">{t("none", "无")}</span>}
    </div>
  );
  const classmates = new Map(
    (classBots.value?.bots ?? [])
      .filter((bot) => bot.id !== own.id)
      .map((bot) => [bot.id, `${bot.id} ${bot.name}`.trim()]),
  );
  const found = [...classmates]
    .filter(([, label]) => label.includes(search.trim()))
    .map(([id]) => id);
  const { veterans = [] } = classBots.value ?? {};
  return (
    <div class="opponents">
      <div class="row" role="group" aria-label={t("At the table", "已选对手")}>
        <label>
          <input
            type="number"
            required
            min={0}
            max={room}
            value={random}
            onInput={({ currentTarget: field }) =>
              field.validity.valid && onChange({ ...table, random: field.valueAsNumber })
            }
          />{" "}
          {t("drawn at random", "个随机对手")}
        </label>
        {opponents.map((name, index) => (
          <button
            type="button"
            class="chip chosen"
            key={index}
            aria-label={t(`Remove ${labelOf(name)}`, `移除 ${labelOf(name)}`)}
            onClick={() =>
              onChange({ ...table, opponents: opponents.filter((_, at) => at !== index) })
            }
          >
            {labelOf(name)} ✕
          </button>
        ))}
      </div>
      {choices(t("House bots", "内置程序"), course.house_bots)}
      {veterans.length > 0 && choices(t("Last term's best", "上学期的佼佼者"), veterans)}
      {choices(t("My versions", "我的版本"), [...older.keys()])}
      {classmates.size > 10 && (
        <input
          type="search"
          aria-label={t("Find a classmate", "查找同学")}
          placeholder={t("Find a classmate", "查找同学")}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      {choices(
        localBots ? t("My other bots", "我的其他程序") : t("Classmates", "同学"),
        found,
        (id) => classmates.get(id) ?? id,
      )}
      <Problem of={classBots} />
    </div>
  );
}
