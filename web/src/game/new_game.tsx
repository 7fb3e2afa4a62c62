// The form above the board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf, partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import type { Bot } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { useRemembered } from "../shared/storage";
import { FoodIcon } from "../viewer/board";
import { foodName } from "../viewer/words";
import { Opponents } from "./opponents";
import { openGame, tableKey, usualTable } from "./table";
import type { Table } from "./table";
import { VersionChoice, playableVersions } from "./version_choice";

function Weights({
  table,
  onChange,
}: {
  table: Table;
  onChange: (table: Table) => void;
}): JSX.Element {
  const { course } = useSession();
  const change = (name: string, field: HTMLInputElement): void => {
    if (!field.validity.valid) return;
    const settings = Object.entries({ ...table.settings, [name]: field.valueAsNumber }).filter(
      ([key, weight]) => weight !== course.settings[key],
    );
    onChange({ ...table, settings: Object.fromEntries(settings) });
  };
  return (
    <div class="row weights" role="group" aria-label={t("Food weights", "食物权重")}>
      <span class="muted">{t("Food weights", "食物权重")}</span>
      {partsOf(course.rules).weights?.map(([name, food]) => (
        <label key={name}>
          <FoodIcon food={food} />
          <input
            type="number"
            required
            step="any"
            min={course.ranges[name][0]}
            max={course.ranges[name][1]}
            aria-label={t(`Weight of ${foodName(food)}`, `${foodName(food)}的权重`)}
            defaultValue={table.settings[name] ?? Number(course.settings[name])}
            onInput={(event) => change(name, event.currentTarget)}
          />
        </label>
      ))}
    </div>
  );
}

function Variant({
  table,
  onChange,
}: {
  table: Table;
  onChange: (table: Table) => void;
}): JSX.Element | null {
  const { course } = useSession();
  const name = partsOf(course.rules).variant;
  if (!name) return null;
  const usual = String(course.settings[name]);
  return (
    <select
      aria-label={nameOf(name)}
      value={table.settings[name] ?? usual}
      onChange={({ currentTarget: { value } }) =>
        onChange({ ...table, settings: value === usual ? {} : { [name]: value } })
      }
    >
      {course.choices?.[name]?.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

export function NewGame({ own }: { own: Bot }): JSX.Element {
  const session = useSession();
  const { course } = session;
  const [table, setTable] = useRemembered(tableKey(own.id, session), usualTable(session));
  const [isChoosing, setChoosing] = useState(false);
  const [resets, setResets] = useState(0);
  const [chosen, setChosen] = useState<number>();
  const version = chosen ?? own.active_version ?? playableVersions(own).at(0)?.version;
  const action = useAction();
  const start = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const steer = event.submitter?.getAttribute("name") === "steer";
    event.submitter?.blur(); // so that Space goes to the game
    setChoosing(false);
    action.run(() =>
      openGame("/api/matches", { ...table, steer, version: steer ? undefined : version }),
    );
  };
  const resetWeights = (): void => {
    setTable({ ...table, settings: {} });
    setResets(resets + 1);
  };
  const count = table.opponents.length + table.random;
  return (
    <form class="card new-game" aria-label={t("New game", "新对局")} onSubmit={start}>
      <div class="row spread">
        <button type="button" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
          {t(`Opponents: ${count}`, `对手：${count} 个`)} {isChoosing ? "▴" : "▾"}
        </button>
        <div class="row">
          <Variant table={table} onChange={setTable} />
          {partsOf(course.rules).weights && (
            <Weights key={resets} table={table} onChange={setTable} />
          )}
          {Object.keys(table.settings).length > 0 && (
            <button type="button" class="link" onClick={resetWeights}>
              {t("Reset", "还原")}
            </button>
          )}
        </div>
        <label class="switch" title={t("Go on after your snake has died", "你的蛇死后继续比赛")}>
          <input
            type="checkbox"
            checked={table.play_out}
            onChange={() => setTable({ ...table, play_out: !table.play_out })}
          />
          {t("Play it out", "打满全场")}
        </label>
        <div class="row">
          {version === undefined ? (
            <Link class="button primary" href="/upload">
              {session.localBots ? t("See your bot", "查看程序") : t("Upload a bot", "上传程序")}
            </Link>
          ) : (
            <>
              <VersionChoice
                bot={own}
                chosen={version}
                label={t("The version that plays", "出战的版本")}
                onChange={setChosen}
              />
              <button class="primary">{t("Start", "开始")}</button>
            </>
          )}
          <button name="steer">{t("Steer it myself", "亲自操控")}</button>
        </div>
      </div>
      {isChoosing && <Opponents table={table} own={own} onChange={setTable} />}
      <Problem of={action} />
    </form>
  );
}
