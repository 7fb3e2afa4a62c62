// One tournament: its progress, and then its standings, grades and exports.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { BotGames, Endings } from "../league/bot_games";
import type { BotResult, Tournament } from "../league/model";
import { StandingsTable } from "../league/standings_table";
import { api } from "../shared/api";
import { language, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { kindText, stateText } from "./tournament_list";

interface Props {
  of: Tournament;
  onChanged: () => void;
}

const pathOf = (tournament: number): string => `/api/tournaments/${tournament}`;

function Progress({ of, onChanged }: Props): JSX.Element {
  const action = useAction();
  const isRunning = of.state === "running";
  // The pace is that since this page first saw it play.
  const first = useRef<{ games: number; at: number }>();
  if (!isRunning) first.current = undefined;
  else if (of.games > 0) first.current ??= { games: of.games, at: Date.now() };
  const seen = of.games - (first.current?.games ?? of.games);
  const minutes = Math.ceil(
    (((Date.now() - (first.current?.at ?? 0)) / seen) * (of.games_in_all - of.games)) / 60_000,
  );
  const toggle = (): void =>
    action.run(() =>
      api("POST", `${pathOf(of.tournament)}/${isRunning ? "stop" : "resume"}`).then(onChanged),
    );
  return (
    <>
      <div class="row">
        <progress max={of.games_in_all || 1} value={of.games} />
        <span role="status">
          {stateText(of)}
          {seen > 0 && t(`, about ${minutes} min left`, `，大约还要 ${minutes} 分钟`)}
        </span>
        <button onClick={toggle}>{isRunning ? t("Stop", "停止") : t("Go on", "继续")}</button>
      </div>
      <Problem of={action.error ? action : of} />
    </>
  );
}

function Grading({ of, onChanged }: Props): JSX.Element {
  const action = useAction();
  const change = (wishes: object): Promise<void> =>
    api("PUT", pathOf(of.tournament), wishes).then(onChanged);
  const files = [
    ["standings.xlsx", t("Grade sheet (xlsx)", "成绩表（xlsx）")],
    ["standings.csv", t("Grade sheet (CSV)", "成绩表（CSV）")],
    ["report.html", t("Report with plots", "带图表的报告")],
    ["sources.zip", t("The sources that played", "参赛的源码")],
  ];
  return (
    <form
      class="grading"
      onSubmit={submitting(action, (field) => change({ grades: field("grades") }))}
    >
      <label>
        {t(
          "From rank to grade. Each entry reaches from the top down to a rank or a share; absent is for students with no bot.",
          "名次与成绩的对应。每一项写到第几名或前百分之几为止；“其余”是剩下的人，“未提交”是没有程序的学生。",
        )}
        <textarea
          name="grades"
          rows={2}
          defaultValue={of.grades}
          placeholder={t(
            "3=A+, 20%=A, 60%=B, rest=C, absent=F",
            "3=100，20%=90，60%=80，其余=70，未提交=0",
          )}
        />
      </label>
      <div class="row">
        <button class="primary">{t("Apply the grades", "应用成绩")}</button>
        <label class="switch">
          <input
            type="checkbox"
            defaultChecked={of.is_published}
            onChange={() => action.run(() => change({ is_published: !of.is_published }))}
          />
          {t("Each student sees their own result and games", "每名学生可以看到自己的成绩和对局")}
        </label>
      </div>
      <Problem of={action} />
      <div class="row">
        {files.map(([file, name]) => (
          <a
            key={file}
            class="button"
            href={`${pathOf(of.tournament)}/files/${file}?lang=${language()}`}
          >
            {name}
          </a>
        ))}
      </div>
    </form>
  );
}

function Standings({ of }: { of: Tournament }): JSX.Element {
  const rows = (of.standings ?? []).map((standing) => ({
    key: standing.id,
    standing,
    cells: [
      <Link href={`/teacher?tournament=${of.tournament}&bot=${standing.id}`}>{standing.id}</Link>,
      standing.name,
      <>
        <strong>{standing.grade}</strong>{" "}
        {standing.grade_range && <span class="muted">({standing.grade_range})</span>}
      </>,
    ],
  }));
  return (
    <>
      <StandingsTable
        headings={[
          t("ID", "学号"),
          t("Name", "姓名"),
          of.grades && t("Grade (could be)", "成绩（可能的范围）"),
        ]}
        rows={rows}
      />
      {!!of.absent?.length && <h2>{t("Students with no bot", "没有程序的学生")}</h2>}
      <p>
        {of.absent
          ?.map(({ id, name, grade }) => `${id} ${name}${grade && ` (${grade})`}`)
          .join("; ")}
      </p>
    </>
  );
}

function BotInTournament({ tournament, bot }: { tournament: number; bot: string }): JSX.Element {
  const loaded = useResource<BotResult>(`${pathOf(tournament)}/bots/${encodeURIComponent(bot)}`);
  if (!loaded.value) return <Problem of={loaded} />;
  const { standing, games } = loaded.value;
  return (
    <section class="card prose">
      <Link href={`/teacher?tournament=${tournament}`}>
        {t(`Tournament ${tournament}`, `比赛 ${tournament}`)}
      </Link>
      <h1>
        {standing.id} {standing.name}
      </h1>
      <Endings standing={standing} />
      <BotGames bot={bot} games={games} />
    </section>
  );
}

export function TournamentPage({ id, bot }: { id: number; bot: string | null }): JSX.Element {
  const loaded = useResource<Tournament>(pathOf(id));
  const of = loaded.value;
  usePolling(loaded, of?.state === "running", 1000);
  if (bot) return <BotInTournament tournament={id} bot={bot} />;
  if (!of) return <Problem of={loaded} />;
  return (
    <section class="card wide">
      <div class="row">
        <h1>{t(`Tournament ${id}`, `比赛 ${id}`)}</h1>
        <span class={`tag ${of.is_final || of.is_from_zip ? "" : "warn"}`}>{kindText(of)}</span>
        <span class="muted">
          {t(
            `${of.games_each} games each, up to ${of.seats} at a table, seed ${of.seed}`,
            `各赛 ${of.games_each} 局，每桌最多 ${of.seats} 个，种子 ${of.seed}`,
          )}
        </span>
      </div>
      <Problem of={loaded} />
      {of.state === "done" ? (
        [<Grading of={of} onChanged={loaded.reload} />, <Standings of={of} />]
      ) : (
        <Progress of={of} onChanged={loaded.reload} />
      )}
      {of.rejected.length > 0 && <h2>{t("Files left out", "未参赛的文件")}</h2>}
      <table class="wraps entries">
        <tbody>
          {of.rejected.map(({ file, reason }, at) => (
            <tr key={at}>
              <th scope="row">{file}</th>
              <td>{reason}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
