import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Bot, ClassBot } from "../shared/model";
import { Problem, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import type { Table } from "./table";

const MOST_LISTED = 60;

interface Props {
  table: Table;
  own: Bot;
  onChange: (table: Table) => void;
}

export function Opponents({ table, own, onChange }: Props): JSX.Element {
  const { course } = useSession();
  const classBots = useResource<{ bots: ClassBot[]; veterans: string[] }>("/api/bots");
  const [search, setSearch] = useState("");
  const { opponents, random } = table;
  const room = course.max_snakes - 1 - opponents.length;

  const labelOf = (name: string): string => name.replace(`${own.id}:`, t("my v", "我的 v"));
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
  const older = own.versions
    .filter((each) => each.compiled)
    .map((each) => `${own.id}:${each.version}`);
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
      {choices(t("My versions", "我的版本"), older.reverse())}
      {classmates.size > 10 && (
        <input
          type="search"
          aria-label={t("Find a classmate", "查找同学")}
          placeholder={t("Find a classmate", "查找同学")}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      {choices(t("Classmates", "同学"), found, (id) => classmates.get(id) ?? id)}
      <Problem of={classBots} />
    </div>
  );
}
