import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import type { ClassBot } from "../shared/model";
import { navigate } from "../shared/navigation";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { SeedField, createFinal } from "./final_setup";

const MOST_LISTED = 15;
const OLDER_VERSION = /^\w+:\d+$/;

export function OneOffGame(): JSX.Element {
  const { rules, house_bots: houseBots, max_snakes: seats } = useSession().course;
  const offered = useResource<{ bots: ClassBot[]; veterans: string[] }>("/api/bots");
  const [bots, setBots] = useState<string[]>([]);
  const [search, setSearch] = useState("");
  const action = useAction();
  const play = submitting(action, async (field) =>
    navigate(`/final/${await createFinal({ bots, rules }, field)}`),
  );
  const names = new Map(offered.value?.bots.map(({ id, name }) => [id, name]));
  const labelOf = (bot: string): string => `${bot} ${names.get(bot) ?? ""}`.trim();
  const wanted = search.normalize("NFKC").trim();
  const found = OLDER_VERSION.test(wanted)
    ? [wanted]
    : [...houseBots, ...(offered.value?.veterans ?? []), ...names.keys()].filter((bot) =>
        labelOf(bot).includes(wanted),
      );
  const hint = t("An ID, a name, or ID:VERSION", "学号、姓名，或 学号:版本");
  return (
    <form class="side" onSubmit={play}>
      <p class="muted">
        {t(
          `Seat from 2 to ${seats} bots for one game on the stage. It counts for nothing.`,
          `选择 2 到 ${seats} 个程序，在大屏上打一局，不计入任何成绩。`,
        )}
      </p>
      <input
        type="search"
        aria-label={hint}
        placeholder={hint}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div class="row">
        {found.slice(0, MOST_LISTED).map((bot) => (
          <button
            key={bot}
            type="button"
            class="chip"
            disabled={bots.length >= seats}
            onClick={() => setBots([...bots, bot])}
          >
            + {labelOf(bot)}
          </button>
        ))}
        {found.length > MOST_LISTED && <span class="muted">…</span>}
        {found.length === 0 && <span class="muted">{t("No such bot.", "没有这样的程序。")}</span>}
      </div>
      <div class="row" role="group" aria-label={t("At the table", "已选程序")}>
        {bots.map((bot, index) => (
          <button
            key={index}
            type="button"
            class="chip chosen"
            aria-label={t(`Remove ${labelOf(bot)}`, `移除 ${labelOf(bot)}`)}
            onClick={() => setBots(bots.filter((_, at) => at !== index))}
          >
            {labelOf(bot)} ✕
          </button>
        ))}
      </div>
      <div class="settings">
        <label>
          {t("Title", "名称")}
          <input name="title" maxLength={100} />
        </label>
        <SeedField />
      </div>
      <Problem of={action.error ? action : offered} />
      <div class="row">
        <button class="primary" disabled={action.isBusy || bots.length < 2}>
          {t("Put it on the stage", "在大屏上打开")}
        </button>
      </div>
    </form>
  );
}
