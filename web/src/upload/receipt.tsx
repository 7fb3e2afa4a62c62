import type { JSX } from "preact";
import { dateText, t } from "../shared/language";
import type { Bot, Receipt as Facts, VersionDetails } from "../shared/model";
import { assignmentName } from "../shared/scope_bar";
import { useSession } from "../shared/session";

function verdict({ status, deadline, penalty }: Facts, bot: Bot): string {
  const frozen = bot.frozen_version;
  const instead = frozen
    ? t(` v${frozen} counts.`, `计分的是 v${frozen}。`)
    : t(" No version counts.", "目前没有计分的版本。");
  const isSettled =
    deadline !== null && Date.now() / 1000 > deadline && !bot.queued_in_time?.length;
  return {
    counts_if_better: t(
      `It came late, and counts if its mark is the best even with ${penalty}% off.`,
      `这是迟交的版本；扣除 ${penalty}% 后如果分数仍然最高，就以它为准。`,
    ),
    counts:
      penalty > 0
        ? t(
            `It came late, and counts with ${penalty}% off.`,
            `这是迟交的版本，计分时扣除 ${penalty}%。`,
          )
        : isSettled
          ? t("This version counts.", "这个版本计分。")
          : t(
              "This version counts, until another replaces it.",
              "这个版本计分，除非之后换成别的版本。",
            ),
    queued: t("It came in time, and counts if it compiles.", "按时收到，通过编译后即可计分。"),
    late:
      t("It came after the deadline, and does not count.", "收到时已过截止时间，不计分。") +
      instead,
    does_not_compile:
      t("It does not compile, and does not count.", "没有通过编译，不计分。") + instead,
    replaced: t("This version does not count.", "这个版本不计分。") + instead,
    tried: t("It has not been handed in, and does not count.", "还没有提交，不计分。") + instead,
    not_graded: t("This account is not graded.", "这个账号不参加评分。"),
  }[status];
}

export function Receipt({ details, bot }: { details: VersionDetails; bot: Bot }): JSX.Element {
  const { version, receipt } = details;
  const title = t(`Receipt for v${version}`, `v${version} 的回执`);
  const { course, assignment } = useSession();
  const handedIn = receipt.handed_in;
  const when = dateText(receipt.received, true);
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <p>
        {t(`Received on ${when}. `, `服务器于 ${when} 收到。`)}
        {handedIn !== null &&
          handedIn !== receipt.received &&
          t(`Handed in on ${dateText(handedIn, true)}. `, `于 ${dateText(handedIn, true)} 提交。`)}
        <strong>
          {course.assignments.length > 1 && assignmentName(assignment) + t(": ", "：")}
          {verdict(receipt, bot)}
        </strong>
      </p>
      <p class="muted">
        SHA-256 <code>{receipt.sha256}</code>
      </p>
    </section>
  );
}
