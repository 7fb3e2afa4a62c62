// How one mark arose, as its student and the staff both see it.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BotGames } from "../league/bot_games";
import { dateText, deadlineText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { bestOf } from "./model";
import type { Attempt, Explanation, Rank } from "./model";
import { countText, doubtText, lateText, milestoneText } from "./words";

/** Hundreds of games are drawn only when they are asked for. */
function Folded({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Part({
  points,
  outOf,
  children,
}: {
  points: number;
  outOf: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="part">
      <div>{children}</div>
      <strong class={`tag ${points === 0 ? "bad" : points === outOf ? "good" : ""}`}>
        {points} / {outOf}
      </strong>
    </div>
  );
}

function RankPart({ of, rank }: { of: Explanation; rank: Rank | null }): JSX.Element {
  const outOf = of.marking.rank_points;
  if (!rank)
    return (
      <Part points={0} outOf={outOf}>
        {t("Rank: no bot played in the tournament", "名次：没有程序参加比赛")}
      </Part>
    );

  return (
    <Part points={rank.points} outOf={outOf}>
      {t(
        `Rank ${rank.rank} of ${rank.of} in tournament ${rank.tournament}`,
        `比赛 ${rank.tournament} 的名次：${rank.of} 人中第 ${rank.rank} 名`,
      )}
      <p class="muted">
        {rank.percent !== null
          ? `${outOf} × ${rank.percent}%` + t(", by the teacher's table", "（按老师的对应表）")
          : `${outOf} × (${rank.of} − ${rank.rank} + 1) ÷ ${rank.of}`}
      </p>
      <Folded title={t("Its games", "全部对局")}>
        <BotGames bot={of.id} games={rank.played ?? []} />
      </Folded>
    </Part>
  );
}

function AttemptParts({ of, attempt }: { of: Explanation; attempt: Attempt }): JSX.Element {
  const { version, earned, penalty, days_late: days } = attempt;
  const milestones = of.marking.milestones.map((milestone, at) => {
    const result = attempt.results[at];
    const games = (holds: boolean, title: string): JSX.Element | false => {
      const some = result.played?.filter((game) => game.holds === holds) ?? [];
      return (
        some.length > 0 && (
          <Folded title={`${title} (${some.length})`}>
            <BotGames bot={of.id} games={some} />
          </Folded>
        )
      );
    };
    return (
      <Part key={at} points={result.is_met ? milestone.points : 0} outOf={milestone.points}>
        {milestoneText(milestone)}
        <p class="muted">
          {countText(result)}
          {result.is_close &&
            t(
              ". It is too close to be sure, so the plain count decides.",
              "。结果太接近，无法确定，按实际局数判定。",
            )}
          {!result.played &&
            t(
              ". The games are shown once you can hand in no more.",
              "。不能再提交之后，才会显示这些对局。",
            )}
        </p>
        {games(false, t("Games that fell short", "没做到的对局"))}
        {games(true, t("Games that did it", "做到的对局"))}
      </Part>
    );
  });
  const handedIn = attempt.handed_in ?? attempt.received;
  return (
    <>
      <p>
        <Link href={`/upload?account=${of.id}&version=${version}`}>v{version}</Link>
        {t(
          `, received on ${dateText(attempt.received, true)}. `,
          `，服务器于 ${dateText(attempt.received, true)} 收到。`,
        )}
        {handedIn !== attempt.received &&
          t(
            `It was handed in on ${dateText(handedIn, true)}. `,
            `正式提交于 ${dateText(handedIn, true)}。`,
          )}
        <span class="muted">
          SHA-256 <code>{attempt.sha256}</code>
        </span>
      </p>
      {milestones}
      {of.marking.rank_points > 0 && <RankPart of={of} rank={of.record?.rank ?? null} />}
      <p>
        {days > 0
          ? t(
              `On late day ${days}, ${penalty}% comes off: `,
              `迟交第 ${days} 天，扣除 ${penalty}%：`,
            ) + `${earned} × ${100 - penalty}% = `
          : t("In all: ", "合计：")}
        <strong>{attempt.mark}</strong>
      </p>
    </>
  );
}

export function MarkExplanation({ of }: { of: Explanation }): JSX.Element {
  const { record, adjustment, marking } = of;
  const best = bestOf(of);
  return (
    <>
      {adjustment && adjustment.mark !== null && (
        <p class="notice">
          {t(
            `${adjustment.author} set this mark by hand on ${dateText(adjustment.at)}. The reason: `,
            `${adjustment.author} 于 ${dateText(adjustment.at)} 手动确定了这个分数。理由：`,
          )}
          {adjustment.reason}
        </p>
      )}
      {adjustment?.feedback && (
        <p class="notice good written">
          <strong>{t("Feedback: ", "评语：")}</strong>
          {adjustment.feedback}
        </p>
      )}
      {!record && (
        <p>
          {t("This student joined after the class was marked.", "这名学生是在评分之后才加入的。")}
        </p>
      )}
      {record?.is_provisional && (
        <p class="notice warn">
          {t(
            "This was worked out while work could still be handed in, so it may change.",
            "评分时还可以继续提交，所以这个分数可能会变。",
          )}
        </p>
      )}
      {record?.doubt && (
        <p class="notice warn">
          {t("To be checked: ", "需要核对：")}
          {doubtText(record.doubt)}
        </p>
      )}
      {record && (
        <p class="muted">
          {t(
            `Marked on ${dateText(marking.created)} by the rules of ${marking.rules}. `,
            `于 ${dateText(marking.created)} 按 ${marking.rules} 规则评分。`,
          )}
          {record.deadline &&
            t(
              `The deadline was ${deadlineText(record.deadline)}. `,
              `截止时间是 ${deadlineText(record.deadline)}。`,
            )}
          {lateText(marking)}
        </p>
      )}
      {best && <AttemptParts of={of} attempt={best} />}
      {record && !best && (
        <p>
          {record.rank
            ? t(
                "This mark comes from the file that played in the tournament.",
                "这个分数来自参加比赛的那个文件。",
              )
            : t("No upload that compiles came in time.", "没有按时上传能通过编译的程序。")}
        </p>
      )}
      {record?.rank && !best && <RankPart of={of} rank={record.rank} />}
      {record?.attempts
        .filter((attempt) => attempt !== best)
        .map((attempt) => (
          <Folded
            key={attempt.version}
            title={t(
              `v${attempt.version} was marked too, and got ${attempt.mark}`,
              `v${attempt.version} 也评过分，得 ${attempt.mark} 分`,
            )}
          >
            <AttemptParts of={of} attempt={attempt} />
          </Folded>
        ))}
    </>
  );
}

export const markText = (mark: number | null, outOf: number): string =>
  mark === null ? t("not marked", "未评分") : `${mark} / ${outOf}`;
