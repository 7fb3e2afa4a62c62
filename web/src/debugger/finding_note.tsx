// The finding that led here, and where in the move it happens.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { sentenceOf } from "../upload/findings";
import { countOf, onToLine } from "./goals";
import type { Found, Step, Trace } from "./model";
import type { Stepper } from "./stepper";

function placeText({ line, step: exact }: Found, step: Step, trace: Trace): string {
  const total = countOf(trace.lines, line)[1];
  if (total === 0) return t("That line has no step in this move.", "这一回合里没有这一行的步骤。");
  if (exact !== null) {
    const number = exact.toLocaleString("en");
    return step.step === exact
      ? t(
          "It happens on this step, when the marked line runs.",
          "问题就出在这一步，也就是执行高亮这一行的时候。",
        )
      : t(`It happens on step ${number}.`, `问题出在第 ${number} 步。`);
  }
  if (total === 1) return t("That line runs once in this move.", "这一行在这一回合只执行一次。");
  const doubt = t(
    `That line runs ${total} times in this move, and we cannot tell which time goes wrong.`,
    `这一行在这一回合执行了 ${total} 次，无法确定是哪一次出错。`,
  );
  if (step.calls[0]?.line !== line || step.has_crashed) return doubt;
  const turn = countOf(step.lines, line)[1] + 1;
  return turn === 1
    ? t(`${doubt} This is the first time.`, `${doubt}现在是第一次。`)
    : t(`${doubt} This is time ${turn}.`, `${doubt}现在是第 ${turn} 次。`);
}

interface Props {
  found: Found;
  step: Step;
  trace: Trace;
  stepper: Stepper;
}

export function FindingNote({ found, step, trace, stepper }: Props): JSX.Element {
  const { finding, line, step: exact } = found;
  const next = onToLine(line);
  return (
    <div class={`finding-note notice ${finding.severity === "bug" ? "bad" : "warn"}`}>
      <p>
        <strong>{t(`Line ${line}: `, `第 ${line} 行：`)}</strong>
        {sentenceOf(finding)}
        {finding.kind === "never-set" &&
          t(
            " Below, it shows whatever happened to be in memory, which may well be 0.",
            "下面显示的只是内存里碰巧留下的值，也很可能是 0。",
          )}
      </p>
      <p>
        {placeText(found, step, trace)}{" "}
        {exact !== null && exact !== step.step && (
          <button class="link" onClick={() => stepper.jump(exact)}>
            {t("Go there", "跳到那一步")}
          </button>
        )}
        {exact === null && next(step, trace) && (
          <button class="link" onClick={() => stepper.run(next)}>
            {t("Go to the next time", "跳到下一次")}
          </button>
        )}
      </p>
    </div>
  );
}
