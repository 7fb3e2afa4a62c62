// Tells a teacher that a newer ruleset replaces the course's, and switches to it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import { Problem, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { useCourseChange } from "./course_settings";

export function SuccessorNotice(): JSX.Element | null {
  const { rules, successor } = useSession().course;
  const change = useCourseChange();
  const action = useAction();
  const [switchedTo, setSwitchedTo] = useState<string>();
  if (switchedTo === rules) {
    return (
      <p class="card wide unprinted" role="status">
        {t(
          `The course now plays ${rules}, with the students' bots and deadlines. Their Upload page tells them what has changed.`,
          `课程已改用 ${rules} 规则，学生的程序和截止时间都已转入。他们的上传页会说明有哪些变化。`,
        )}
      </p>
    );
  }
  if (!successor) return null;
  const carryOver = async (): Promise<void> => {
    const question = t(
      `Switch to ${successor} now? Students play it from their next game.`,
      `现在改用 ${successor} 规则吗？学生从下一局起就按新规则比赛。`,
    );
    if (!confirm(question)) return;
    setSwitchedTo((await change({ rules: successor, carry_over: true })).rules);
  };
  return (
    <section class="card wide unprinted">
      <h2>{t(`${successor} replaces ${rules}`, `${successor} 规则已取代 ${rules}`)}</h2>
      <p>
        {t(
          `${successor} plays as the course's own engine does. In ${rules}, shields, length, the zone's timing, chests, keys, food and the start all differ from it, so a bot tuned on one misjudges on the other. You may also stay with ${rules}, whose rules will not change.`,
          `${successor} 与课程自己的引擎完全一致。${rules} 的护盾、长度、安全区时间、宝箱、钥匙、食物和开局都与之不同，在一边调好的程序到另一边会判断失误。你也可以继续使用 ${rules}，它的规则不会再变。`,
        )}
      </p>
      <details>
        <summary>{t("What the switch does", "切换会带来什么")}</summary>
        <ul>
          <li>
            {t(
              "Every version is copied, with the time at which it was handed in, so what counts now still counts. A bot that reads has_key is still given it, until its code is changed.",
              "每个版本连同提交时间都会复制过去，所以现在算数的版本仍然算数。读 has_key 的程序仍会收到它，直到代码被修改为止。",
            )}
          </li>
          <li>
            {t(
              `This assignment, and any other of ${rules} that still takes work, keeps its deadline and extensions. Your limits on ticks, time, memory and faults are kept; the game's other numbers are fixed.`,
              `这次作业，以及其他仍可提交的 ${rules} 作业，都保留截止时间和延期。你设置的每局秒数、时间、内存和出错次数会保留；游戏的其他数值是固定的。`,
            )}
          </li>
          <li>
            {t(
              `The ladder starts anew. Past games, tournaments and marks stay as they are, and so does all of ${rules}, should you switch back.`,
              `天梯重新开始。以往的对局、比赛和分数保持不变；${rules} 下的一切也都保留，可以随时切换回去。`,
            )}
          </li>
        </ul>
      </details>
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy} onClick={() => action.run(carryOver)}>
          {t(
            `Switch to ${successor} with the students' bots`,
            `改用 ${successor}，并转入学生的程序`,
          )}
        </button>
      </div>
    </section>
  );
}
