import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TournamentProgress } from "../league/model";
import { api } from "../shared/api";
import { dateText, language, t } from "../shared/language";
import { Problem, messageOf, submitting, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import type { Preview } from "./final_model";
import { Finalists, StageTable } from "./final_outline";
import { SeedInput } from "./seed_input";

const TYPING_MILLISECONDS = 250;
const RECHECK_MILLISECONDS = 5000;
const MAX_STAGES_BYTES = 32_000;

interface Wishes {
  format?: string;
  stages?: string;
  tournament?: number;
}

/** It asks again now and then, since uploads and deadlines change who plays. */
function usePreview(wishes: object): { value?: Preview; error?: string; isStale: boolean } {
  const key = JSON.stringify(wishes);
  const [answer, setAnswer] = useState<{ key?: string; value?: Preview; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const ask = (): void =>
      void api<Preview>("POST", "/api/finals/preview", wishes).then(
        (value) => isWanted && setAnswer({ key, value }),
        (error) => isWanted && setAnswer(({ value }) => ({ key, value, error: messageOf(error) })),
      );
    const first = setTimeout(ask, answer.value ? TYPING_MILLISECONDS : 0);
    const later = setInterval(() => document.hidden || ask(), RECHECK_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(first);
      clearInterval(later);
    };
  }, [key, language()]);
  return { ...answer, isStale: answer.key !== key };
}

async function stagesIn(file: File): Promise<string> {
  if (file.size > MAX_STAGES_BYTES)
    throw new Error(t(`${file.name} is larger than 32 KB.`, `${file.name} 超过了 32 KB。`));
  return (await api<{ text: string }>("POST", "/api/finals/stages", file)).text;
}

function StagesEditor(props: { text: string; onChange: (text: string) => void }): JSX.Element {
  const action = useAction();
  return (
    <>
      <textarea
        class="stages-file"
        aria-label={t("The stages file", "赛制文件")}
        rows={14}
        spellcheck={false}
        maxLength={MAX_STAGES_BYTES}
        value={props.text}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
      <label class="row">
        {t("Or open a stages file:", "或者打开赛制文件：")}
        <input
          type="file"
          accept=".toml,.txt"
          onChange={({ currentTarget: { files } }) =>
            files?.[0] && action.run(async () => props.onChange(await stagesIn(files[0])))
          }
        />
      </label>
      <Problem of={action} />
    </>
  );
}

interface OptionsProps {
  wishes: Wishes;
  /** To start editing from. */
  stagesFile: string;
  onChange: (wishes: Wishes) => void;
}

function Options({ wishes, stagesFile, onChange }: OptionsProps): JSX.Element {
  const list = useResource<{ tournaments: TournamentProgress[] }>("/api/tournaments");
  const finished = list.value?.tournaments.filter(({ state }) => state === "done") ?? [];
  const { format = "own", stages, tournament } = wishes;
  const choose = (chosen: string): void =>
    onChange({ tournament, ...(chosen === "own" ? { stages: stagesFile } : { format: chosen }) });
  return (
    <details class="folded">
      <summary>{t("Title, format and seeding", "名称、赛制与分组方式")}</summary>
      <div class="settings">
        <label>
          {t("Title", "名称")}
          <input name="title" maxLength={100} placeholder={t("Final", "决赛")} />
        </label>
        <label>
          {t("Format", "赛制")}
          <select value={format} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            <option value="course">{t("The course's own", "课程的赛制")}</option>
            <option value="knockout">{t("Knockout", "淘汰赛")}</option>
            <option value="own">{t("My own stages", "自定义")}</option>
          </select>
        </label>
        <label>
          {t("Groups", "分组")}
          <select
            value={tournament ?? ""}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...wishes, tournament: Number(value) || undefined })
            }
          >
            <option value="">{t("By lot", "抽签")}</option>
            {finished.map(({ tournament: id, created }) => (
              <option key={id} value={id} title={dateText(created)}>
                {t(`Seeded from tournament ${id}`, `按比赛 ${id} 的名次`)}
              </option>
            ))}
          </select>
        </label>
        <SeedField />
      </div>
      {stages !== undefined && (
        <StagesEditor text={stages} onChange={(text) => onChange({ tournament, stages: text })} />
      )}
    </details>
  );
}

export function SeedField(): JSX.Element {
  return (
    <label>
      {t("Seed", "随机种子")}
      <SeedInput />
    </label>
  );
}

/** Sets up a final or a one-off game with the form's title and seed, and gives its number. */
export async function createFinal(
  wishes: object,
  field: (name: string) => string,
): Promise<number> {
  const seed = field("seed") ? Number(field("seed")) : undefined;
  const body = { ...wishes, title: field("title"), seed };
  return (await api<{ id: number }>("POST", "/api/finals", body)).id;
}

export function FinalSetup({ onCreated }: { onCreated: () => void }): JSX.Element {
  const { rules } = useSession().course;
  const [wishes, setWishes] = useState<Wishes>({ format: "course" });
  const preview = usePreview({ ...wishes, rules });
  const action = useAction();
  const create = submitting(action, (field) =>
    createFinal({ ...wishes, rules }, field).then(onCreated),
  );
  const { value } = preview;
  if (!value) return <Problem of={preview} />;
  return (
    <form class="side" onSubmit={create}>
      <p class="muted">
        {t(
          `It plays each student's version as of their deadline, by the rules of ${rules}. The games are computed ahead, and nobody sees a result until you show it.`,
          `按 ${rules} 规则，使用每名学生在其截止时间的版本。对局会提前算好，但在你播放之前，谁也看不到结果。`,
        )}
      </p>
      {!value.is_frozen && (
        <p class="notice warn">
          {t(
            "Students can still hand in bots. This final would play the versions that count now, and no later ones.",
            "学生现在还能提交程序。这场决赛将使用此刻计分的版本，之后提交的不会参赛。",
          )}
        </p>
      )}
      {value.stages.length > 0 && <StageTable of={value} />}
      <Finalists of={value} />
      <Options wishes={wishes} stagesFile={value.stages_file} onChange={setWishes} />
      <Problem of={{ error: preview.error ?? value.problem ?? action.error }} />
      <div class="row">
        <button class="primary" disabled={action.isBusy || preview.isStale || !!value.problem}>
          {t("Prepare the final", "准备决赛")}
        </button>
      </div>
    </form>
  );
}
