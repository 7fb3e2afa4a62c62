// A student's own line of each published sheet.
import type { JSX } from "preact";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, useResource } from "../shared/requests";
import { BotGames } from "./bot_games";
import type { BotResult, Rejection } from "./model";
import { rankRange, ratingText } from "./standings_table";

interface Published {
  tournament: number;
  created: number;
  rules: string;
  is_final: boolean;
  is_from_zip: boolean;
  revision: number;
  published: number;
}

interface Absence {
  is_on_sheet: boolean;
  grade: string;
  rejected: Rejection[];
}

interface Results {
  results: (Published & BotResult)[];
  absences: (Published & Absence)[];
}

const isTrial = (sheet: Published): boolean => !sheet.is_final && !sheet.is_from_zip;

function Heading({ of }: { of: Published }): JSX.Element {
  const when = dateText(of.created);
  const kind = isTrial(of)
    ? t("trial", "预赛")
    : of.is_final
      ? t("final", "正式比赛")
      : t("tournament", "比赛");
  return (
    <>
      <div class="row">
        <h2>{t(`Your result in the ${kind} of ${when}`, `你在 ${when} ${kind}中的结果`)}</h2>
        <span class="tag">{of.rules}</span>
        {of.revision > 1 && (
          <span class="muted">
            {t(
              `revision ${of.revision}, of ${dateText(of.published)}`,
              `第 ${of.revision} 版，更正于 ${dateText(of.published)}`,
            )}
          </span>
        )}
      </div>
      {isTrial(of) && (
        <p class="notice warn">
          {t(
            "This was a trial, and not the final: it began while bots could still change.",
            "这是预赛，不是正式比赛：它开始时，大家的程序还可以修改。",
          )}
        </p>
      )}
    </>
  );
}

function Grade({ of, grade }: { of: Published; grade?: string }): JSX.Element | null {
  if (!grade) return null;
  return (
    <strong>
      {isTrial(of)
        ? t(`Trial grade ${grade}. `, `预赛成绩：${grade}。`)
        : t(`Grade ${grade}. `, `成绩：${grade}。`)}
    </strong>
  );
}

function Played({ of, student }: { of: Published & BotResult; student: string }): JSX.Element {
  const { standing, bots, games } = of;
  return (
    <>
      <p>
        <Grade of={of} grade={standing.grade} />
        {t(
          `Rank ${standing.rank} of ${bots}, with a rating of ${ratingText(standing)}, which allows rank ${rankRange(standing)}.`,
          `在 ${bots} 个程序中排第 ${standing.rank} 名，等级分 ${ratingText(standing)}，可能的名次是 ${rankRange(standing)}。`,
        )}
      </p>
      <PlayedFile standing={standing} />
      <details>
        <summary>{t(`Its ${games.length} games`, `全部 ${games.length} 局`)}</summary>
        <BotGames bot={student} games={games} />
      </details>
    </>
  );
}

export function PlayedFile({ standing }: Pick<BotResult, "standing">): JSX.Element {
  return (
    <p class="muted">
      {t("The file that played: ", "参赛的文件：")}
      <code>{standing.file}</code> (SHA-256 <code>{standing.sha256}</code>)
    </p>
  );
}

function Absent({ of }: { of: Published & Absence }): JSX.Element {
  return (
    <>
      <p>
        <Grade of={of} grade={of.grade} />
        {of.is_on_sheet
          ? t("No bot of yours played. ", "你没有程序参赛。")
          : t("You are not on this sheet. ", "这份成绩表里没有你。")}
        {t("If that is a mistake, tell the teacher.", "如果有误，请联系老师。")}
      </p>
      {of.rejected.map(({ file, reason }) => (
        <p key={file} class="muted">
          <code>{file}</code>: {reason}
        </p>
      ))}
    </>
  );
}

export function OwnResults({ student }: { student: string }): JSX.Element {
  const loaded = useResource<Results>("/api/results");
  const { results = [], absences = [] } = loaded.value ?? {};
  const all = [...results, ...absences].sort((one, other) => other.tournament - one.tournament);
  return (
    <>
      <Problem of={loaded} />
      {all.map((each) => (
        <section key={each.tournament} class="card wide">
          <Heading of={each} />
          {"standing" in each ? <Played of={each} student={student} /> : <Absent of={each} />}
        </section>
      ))}
    </>
  );
}

export function ResultsLink(): JSX.Element | null {
  const { results = [], absences = [] } = useResource<Results>("/api/results").value ?? {};
  if (results.length + absences.length === 0) return null;
  return (
    <p class="notice">
      <Link href="/ladder">{t("See your published results", "查看已公布的比赛结果")}</Link>
    </p>
  );
}
