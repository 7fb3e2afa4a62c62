import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TournamentProgress } from "../league/model";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import type { Member } from "../shared/model";
import { navigate } from "../shared/navigation";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { Estimate } from "./estimate";
import { gradesExample } from "./grading";
import { SeedInput } from "./seed_input";

function TrialNotice(): JSX.Element | null {
  const { rules, deadline, late_days: lateDays } = useSession().assignment;
  const members =
    useResource<{ members: Member[] }>(`/api/roster?rules=${rules}`).value?.members ?? [];
  const last =
    deadline &&
    Math.max(deadline, ...members.map(({ extension }) => extension ?? 0)) + lateDays * 86_400;
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (last && now / 1000 >= last + 1) return null;
  return (
    <p class="notice warn">
      {last
        ? t(
            `Until the last deadline, ${dateText(last)}, a tournament is marked as a trial.`,
            `最晚的截止时间是 ${dateText(last)}，在此之前开始的比赛会标为预赛。`,
          )
        : t(
            "The course has no deadline, so this is marked as a trial. Set one first for a final.",
            "课程还没有截止时间，这次比赛会标为预赛。要举行正式比赛，请先设置截止时间。",
          )}
    </p>
  );
}

export function NewTournament({ lastGrades }: { lastGrades: string }): JSX.Element {
  const { course } = useSession();
  const action = useAction();
  const [hasZip, setHasZip] = useState(false);
  const [settles, setSettles] = useState(true);
  const [typedGrades, setGrades] = useState<string>();
  const [games, setGames] = useState("100");
  const [seats, setSeats] = useState(String(Math.min(10, course.usual_snakes)));
  const grades = typedGrades ?? lastGrades;
  const wishes = {
    rules: course.rules,
    games: Number(games),
    seats: Number(seats),
    ...(settles && { settle: true, grades }),
  };
  const start = submitting(action, async (field, form) => {
    const all = { ...wishes, ...(field("seed") && { seed: Number(field("seed")) }) };
    const fields = new FormData(form);
    for (const [name, value] of Object.entries({ ...all, review: true }))
      fields.set(name, String(value));
    const { tournament } = await ((fields.get("file") as File).name
      ? api<TournamentProgress>("POST", "/api/tournaments/zip", fields)
      : api<TournamentProgress>("POST", "/api/tournaments", all));
    navigate(`/teacher?tournament=${tournament}`);
  });
  return (
    <form class="card wide" onSubmit={start}>
      <h1>{t("A new tournament", "新的比赛")}</h1>
      <p class="muted">
        {t(
          `It plays each student's version as of their deadline, by the rules of ${course.rules}.`,
          `按 ${course.rules} 规则，使用每名学生在其截止时间的版本。`,
        )}
      </p>
      <label class="switch">
        <input type="checkbox" checked={settles} onChange={() => setSettles(!settles)} />
        {t("Stop each bot once its grade is settled", "成绩确定后，该程序就不再比赛")}
      </label>
      <p class="muted">
        {settles
          ? t(
              "That is quicker, and leaves the ranks within a grade rough. Switch it off if marks go by the exact rank.",
              "这样更快，但同一档成绩内部的名次是粗略的。如果要按具体名次给分，请关闭此项。",
            )
          : t(
              "Every bot plays the same number of games. Four times the games halve the intervals.",
              "每个程序的局数相同。局数增加到四倍，区间缩小一半。",
            )}
      </p>
      {settles && (
        <div class="grading">
          <label>
            {t("The grades, from the top rank down", "成绩对应表（从第一名往下）")}
            <textarea
              rows={2}
              required
              value={grades}
              onInput={({ currentTarget }) => setGrades(currentTarget.value)}
              placeholder={gradesExample()}
            />
          </label>
        </div>
      )}
      <div class="settings">
        <label>
          {settles
            ? t("Games for each bot, at most", "每个程序最多的局数")
            : t("Games for each bot", "每个程序的局数")}
          <input
            type="number"
            required
            min={1}
            max={10000}
            value={games}
            onInput={({ currentTarget }) => setGames(currentTarget.value)}
          />
        </label>
        <label>
          {t("Bots at a table", "每桌程序数")}
          <input
            type="number"
            required
            min={2}
            max={course.max_snakes}
            value={seats}
            onInput={({ currentTarget }) => setSeats(currentTarget.value)}
          />
        </label>
        <label>
          {t("Seed", "种子")}
          <SeedInput />
        </label>
      </div>
      <label class="row">
        {t("Or play the files in a course site's ZIP:", "或者使用教学平台导出的 ZIP：")}
        <input
          name="file"
          type="file"
          accept=".zip"
          onChange={({ currentTarget }) => setHasZip(!!currentTarget.files?.length)}
        />
      </label>
      {hasZip ? (
        <p class="notice">
          {t(
            "Before any game, you see who gets which file, and can change it.",
            "开赛前，你会先看到每名学生对应的文件，并可以更改。",
          )}
        </p>
      ) : (
        <TrialNotice />
      )}
      {!hasZip && games && seats && (grades || !settles) && (
        <Estimate path="/api/tournaments/estimate" wishes={wishes} />
      )}
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy}>
          {t("Start the tournament", "开始比赛")}
        </button>
      </div>
    </form>
  );
}
