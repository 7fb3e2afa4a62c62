import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useKeys } from "../shared/browser";
import { t } from "../shared/language";
import { COMMANDS } from "./goals";
import type { Step, Trace } from "./model";
import type { Stepper } from "./stepper";

type Name = keyof typeof COMMANDS;

/** With Shift, each goes the other way. */
const KEYS: Record<string, [Name, Name] | undefined> = {
  s: ["step", "back"],
  n: ["over", "backOver"],
  o: ["out", "backOut"],
  e: ["last", "first"],
};

function buttons(): [Name, text: string, title: string][] {
  return [
    ["first", t("Start", "开头"), t("To the first step (Shift+E)", "回到第一步（Shift+E）")],
    [
      "backOut",
      t("‹ Out", "‹ 跳出"),
      t("Back to where this function was called (Shift+O)", "退回到调用这个函数的地方（Shift+O）"),
    ],
    [
      "backOver",
      t("‹ Over", "‹ 跳过"),
      t("Back a line, over any calls (Shift+N)", "后退一行，不进入函数（Shift+N）"),
    ],
    ["back", t("‹ Back", "‹ 上一步"), t("Back one step (Shift+S)", "后退一步（Shift+S）")],
    [
      "step",
      t("Step ›", "下一步 ›"),
      t("Run this line, and go into any call (S)", "执行这一行，遇到函数就进入（S）"),
    ],
    [
      "over",
      t("Over ›", "跳过 ›"),
      t("Run this line with all its calls (N)", "执行这一行，不进入函数（N）"),
    ],
    [
      "out",
      t("Out ›", "跳出 ›"),
      t("Run until this function has returned (O)", "执行到这个函数返回（O）"),
    ],
    ["last", t("End", "结尾"), t("To the last step (E)", "跳到最后一步（E）")],
  ];
}

interface Props {
  step: Step;
  trace: Trace;
  stepper: Stepper;
}

export function StepControls({ step, trace, stepper }: Props): JSX.Element {
  useKeys((event) => {
    const name = KEYS[event.key.toLowerCase()]?.[Number(event.shiftKey)];
    if (name) stepper.run(COMMANDS[name]);
    return name !== undefined;
  });
  // The slider stays under the finger while the steps catch up.
  const [dragged, setDragged] = useState<number>();
  useLayoutEffect(() => void (stepper.isBusy || setDragged(undefined)), [stepper.isBusy]);
  const [at, all] = [step.step, trace.steps].map((count) => count.toLocaleString("en"));
  return (
    <div class="row step-controls">
      <div class="step-buttons">
        {buttons().map(([name, text, title]) => (
          <button
            key={name}
            class={name === "step" ? "primary" : ""}
            title={title}
            disabled={!COMMANDS[name](step, trace)}
            onClick={() => stepper.run(COMMANDS[name])}
          >
            {text}
          </button>
        ))}
      </div>
      <input
        type="range"
        aria-label={t("Step", "步数")}
        min={1}
        max={trace.steps}
        value={dragged ?? step.step}
        onInput={({ currentTarget }) => {
          setDragged(currentTarget.valueAsNumber);
          stepper.jump(currentTarget.valueAsNumber);
        }}
        // Elsewhere these keys change the tick.
        onKeyDown={(event) => /^(Arrow|Home|End)/.test(event.key) && event.stopPropagation()}
      />
      <span class="step-number" data-step={step.step}>
        {t(`Step ${at} of ${all}`, `第 ${at} 步，共 ${all} 步`)}
      </span>
    </div>
  );
}
