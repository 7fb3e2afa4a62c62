import type { JSX } from "preact";
import { deadlineText, t } from "../shared/language";
import type { Bot } from "../shared/model";
import { lateText } from "../marks/words";
import { useSession } from "../shared/session";

export function DeadlineNotice({ bot }: { bot: Bot }): JSX.Element | null {
  const { assignment } = useSession();
  const { deadline, frozen_version: frozen, queued_in_time: queued = [] } = bot;
  if (bot.is_removed) {
    return (
      <p class="notice warn">
        {t(
          "This account is off the course's roster. Its work is kept, but is not graded.",
          "这个账号已不在课程名单中。程序都还保留着，但不参加评分。",
        )}
      </p>
    );
  }
  if (!deadline) return null;
  const when = deadlineText(deadline);
  const name = assignment.name && <strong>{assignment.name + t(": ", "：")}</strong>;
  if (Date.now() / 1000 <= deadline && frozen === bot.active_version) {
    return (
      <p class="notice">
        {name}
        {t(
          `The deadline is ${when}. The version that is playing then is graded.`,
          `截止时间是 ${when}，届时正在参赛的版本将用于评分。`,
        )}{" "}
        {lateText(assignment)}
      </p>
    );
  }
  if (assignment.late_days > 0) {
    const closes = deadlineText(deadline + assignment.late_days * 86_400);
    return (
      <p class="notice warn">
        {name}
        {t(
          `The deadline was ${when}, and late work is taken until ${closes}. `,
          `截止时间 ${when} 已过，迟交最晚到 ${closes}。`,
        )}
        {lateText(assignment)}
      </p>
    );
  }
  return (
    <p class="notice warn">
      {name}
      {t(`The deadline was ${when}. `, `截止时间 ${when} 已过。`)}
      {queued.length > 0
        ? t(
            `v${queued[0]} came in time, and is graded if it compiles.`,
            `v${queued[0]} 是按时收到的，通过编译后将用于评分。`,
          )
        : frozen
          ? t(
              `v${frozen} is graded, whatever is uploaded now.`,
              `评分使用 v${frozen}，之后的上传不影响成绩。`,
            )
          : t("No bot that compiles was handed in by then.", "截止前没有提交能通过编译的程序。")}
    </p>
  );
}
