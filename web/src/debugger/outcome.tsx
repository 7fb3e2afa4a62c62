// How the move ends when it is run again, and whether that is how it ended in the game.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { faultText, moveName } from "../viewer/words";
import type { Trace } from "./model";

function cutOffText({ steps, recorded }: Trace): string {
  const count = steps.toLocaleString("en");
  const limit = t(
    `It is still running after ${count} steps, and is followed no further.`,
    `执行了 ${count} 步仍未结束，不再继续跟踪。`,
  );
  if (recorded.fault !== "timeout") return limit;
  return t(
    `${limit} Look for a loop that is endless or slow, among the lines with the highest counts.`,
    `${limit}请在执行次数最多的几行里，找找有没有死循环或太慢的循环。`,
  );
}

function endingText(trace: Trace): string {
  const { move, fault, ending } = trace;
  const trouble = fault ? t(`It ${faultText(fault)}.`, `程序${faultText(fault)}。`) : "";
  if (move !== null)
    return t(
      `It answers ${moveName(move)}. ${trouble}`,
      `它的回答是“${moveName(move)}”。${trouble}`,
    );
  if (fault) return trouble;
  return ending === "cut_off"
    ? cutOffText(trace)
    : t("It ends without printing a valid move.", "程序结束了，但没有输出有效的走法。");
}

function agreementText({ move, fault, ending }: Trace): string {
  if (move !== null) return t("It gave the same answer in the game.", "对局中的回答也是这个。");
  return ending === "cut_off" && !fault
    ? t("In the game it ran out of time.", "对局中它超时了。")
    : t("The same happened in the game.", "对局中也是如此。");
}

function isAsRecorded({ move, fault, ending, recorded }: Trace): boolean {
  if (move !== null || recorded.move !== null) return move === recorded.move;
  return recorded.fault === (fault?.kind ?? (ending === "cut_off" ? "timeout" : "output"));
}

function differenceText(trace: Trace): string | undefined {
  const { move, fault, was_forced } = trace.recorded;
  if (was_forced) {
    return t(
      "In the game this move was chosen by hand, and the bot's answer was not used.",
      "对局中这一步是手动指定的，没有采用程序的回答。",
    );
  }
  if (isAsRecorded(trace)) return undefined;
  const then =
    move === null
      ? faultText({ kind: fault ?? "output", message: "" })
      : t(`answered ${moveName(move)}`, `回答的是“${moveName(move)}”`);
  if (trace.ending === "cut_off" && !trace.fault)
    return t(`In the game the bot ${then}.`, `对局中程序${then}。`);
  const cause =
    fault === "timeout"
      ? t("Here it has more time than in a game.", "这里给的时间比对局中多。")
      : trace.uses_clock || trace.lacks_notes
        ? ""
        : t(
            "Look for a variable that is never set, an index past the end of an array, or a missing return.",
            "请检查是否有变量没有赋初值、数组下标越界或漏了 return。",
          );
  return t(
    `This run differs from the game, where the bot ${then}. ${cause}`,
    `这次运行与对局中不同：对局中程序${then}。${cause}`,
  );
}

export function Outcome({ trace }: { trace: Trace }): JSX.Element {
  const difference = differenceText(trace);
  const doubts = [
    difference,
    trace.uses_clock &&
      t(
        "The bot reads a clock or a source of chance. Here those are simulated, so it may take other steps than in the game.",
        "程序读取了时钟或随机源。这里的时钟和随机源是模拟的，所以执行的步骤可能与对局中不同。",
      ),
    trace.lacks_notes &&
      t(
        "The files or memory that it had at this tick were not kept, so it may take other steps than in the game.",
        "程序在这一时刻的文件或记忆没有保存下来，所以执行的步骤可能与对局中不同。",
      ),
  ].filter(Boolean);
  return (
    <>
      <p class={trace.move === null ? "notice bad" : "muted"}>
        {endingText(trace)}
        {!difference && ` ${agreementText(trace)}`}
      </p>
      {doubts.length > 0 && <p class="notice warn">{doubts.join(" ")}</p>}
    </>
  );
}
