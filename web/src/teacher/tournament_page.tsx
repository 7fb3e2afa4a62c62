// One tournament: its progress, and then its standings, grades and exports.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { BotGames, Endings } from "../league/bot_games";
import { tournamentPath } from "../league/model";
import type {
  BotResult,
  FinishedTournament,
  Tournament,
  TournamentInReview,
} from "../league/model";
import { PlayedFile } from "../league/own_results";
import { StandingsTable } from "../league/standings_table";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Link, navigate } from "../shared/navigation";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import { FileReview } from "./file_review";
import { Exports, Grading } from "./grading";
import { Revisions } from "./sheet_changes";
import { kindText, stateText } from "./tournament_list";

interface Props {
  of: Tournament;
  onChanged: () => void;
}

function Progress({ of, onChanged }: Props): JSX.Element {
  const action = useAction();
  const isRunning = of.state === "running";
  const awaited = of.builds_awaited ?? 0;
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
      api("POST", `${tournamentPath(of.tournament)}/${isRunning ? "stop" : "resume"}`).then(
        onChanged,
      ),
    );
  return (
    <>
      <div class="row">
        {!of.is_settling && <progress max={of.games_in_all || 1} value={of.games} />}
        <span role="status">
          {isRunning && awaited > 0
            ? t(
                `waiting for uploads that came in time to be compiled: ${awaited} left`,
                `等待编译：还有 ${awaited} 个按时提交的文件没有编译完`,
              )
            : stateText(of)}
          {seen > 0 &&
            !of.is_settling &&
            t(`, about ${minutes} min left`, `，大约还要 ${minutes} 分钟`)}
        </span>
        <button onClick={toggle}>{isRunning ? t("Stop", "停止") : t("Go on", "继续")}</button>
      </div>
      <Problem of={action.error ? action : of} />
      <Problem of={{ error: of.build_trouble ?? undefined }} />
    </>
  );
}

function Standings({ of }: { of: FinishedTournament }): JSX.Element {
  const rows = of.standings.map((standing) => ({
    person: standing,
    standing,
    cells: [
      <Link
        href={`/teacher?tournament=${of.tournament}&revision=${of.revision}&bot=${standing.id}`}
      >
        {standing.id}
      </Link>,
      standing.name,
      <>
        <strong>{standing.grade}</strong>{" "}
        {standing.grade_range && <span class="muted">({standing.grade_range})</span>}{" "}
        {standing.settled === false && (
          <span class="tag warn">{t("on a boundary", "在分界线上")}</span>
        )}
      </>,
    ],
  }));
  const unsettled = of.standings.filter(({ settled }) => settled === false).length;
  return (
    <>
      {of.is_settling && of.grades && (
        <p class="muted">
          {t(
            `Bots on a boundary: ${unsettled}. Each of those could as well have had the grade next to its own. Every other grade is settled, which means at least 90% sure.`,
            `有 ${unsettled} 个程序在分界线上，它们也完全可能得到相邻的成绩。其余成绩都已确定，把握至少 90%。`,
          )}
        </p>
      )}
      <StandingsTable
        headings={[
          { title: t("ID", "学号"), sortBy: (row) => row.person.id },
          { title: t("Name", "姓名"), sortBy: (row) => row.person.name },
          { title: of.grades && t("Grade (could be)", "成绩（可能的范围）") },
        ]}
        rows={rows}
      />
      {of.absent.length > 0 && <h2>{t("Students with no bot", "没有程序的学生")}</h2>}
      <p>
        {of.absent
          .map(({ id, name, grade }) => `${id} ${name}${grade && ` (${grade})`}`)
          .join("; ")}
      </p>
    </>
  );
}

function Sheet({ of, onChanged }: Props & { of: FinishedTournament }): JSX.Element {
  const latest = of.revisions.length;
  return (
    <>
      {of.revision === latest ? (
        <Grading of={of} onChanged={onChanged} />
      ) : (
        <>
          <p class="notice warn">
            {t(
              `This is revision ${of.revision}, which has been corrected. `,
              `这是第 ${of.revision} 版，之后有过更正。`,
            )}
            <Link href={`/teacher?tournament=${of.tournament}`}>
              {t("See the latest", "查看最新版")}
            </Link>
          </p>
          <Exports of={of} />
        </>
      )}
      {latest > 1 && <Revisions of={of} />}
      <Standings of={of} />
    </>
  );
}

function BotInTournament({ tournament, path }: { tournament: number; path: string }): JSX.Element {
  const loaded = useResource<BotResult>(path);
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
      <PlayedFile standing={standing} />
      <Endings standing={standing} />
      <BotGames bot={standing.id} games={games} />
    </section>
  );
}

interface PageProps {
  id: number;
  bot: string | null;
  revision?: number;
}

export function TournamentPage({ id, bot, revision }: PageProps): JSX.Element {
  const query = revision ? `?revision=${revision}` : "";
  const loaded = useResource<Tournament>(tournamentPath(id) + query);
  const of = loaded.value;
  // It stays on the page, and keeps its place, while a choice is being worked in.
  const lastReview = useRef<TournamentInReview>();
  if (of?.state === "review") lastReview.current = of as TournamentInReview;
  else if (of?.state !== "running" || !of.needs_review) lastReview.current = undefined;
  usePolling(loaded, of?.state === "running", of?.needs_review ? 300 : 1000);
  if (bot) {
    const path = `${tournamentPath(id)}/bots/${encodeURIComponent(bot)}${query}`;
    return <BotInTournament tournament={id} path={path} />;
  }
  // A correction leads on to the revision that it made.
  const changed = revision ? (): void => navigate(`/teacher?tournament=${id}`) : loaded.reload;
  if (!of) return <Problem of={loaded} />;
  return (
    <section class="card wide">
      <div class="row">
        <h1>{t(`Tournament ${id}`, `比赛 ${id}`)}</h1>
        <span class={`tag ${of.is_final || of.is_from_zip ? "" : "warn"}`}>{kindText(of)}</span>
        <span class="muted">
          {t(
            `${of.rules}, ${of.is_settling ? "at most " : ""}${of.games_each} games each, up to ${of.seats} at a table, seed ${of.seed}`,
            `${of.rules}，各赛${of.is_settling ? "至多" : ""} ${of.games_each} 局，每桌最多 ${of.seats} 个，种子 ${of.seed}`,
          )}
        </span>
      </div>
      <Problem of={loaded} />
      {of.state === "done" ? (
        <Sheet of={of as FinishedTournament} onChanged={changed} />
      ) : lastReview.current ? (
        <fieldset class="plain" disabled={of.state !== "review"}>
          <FileReview of={lastReview.current} onChanged={loaded.reload} />
        </fieldset>
      ) : (
        <Progress of={of} onChanged={loaded.reload} />
      )}
      {of.state === "done" && of.doubts.length > 0 && (
        <details>
          <summary>
            {t(
              `Doubts about the files (${of.doubts.length})`,
              `关于文件的疑问（${of.doubts.length}）`,
            )}
          </summary>
          {of.doubts.map(({ id: student, message }, at) => (
            <p key={at} class="notice warn">
              {student} {message}
            </p>
          ))}
        </details>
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
