// The calls, variables and output of a bot at one step.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Call, Step, Variable } from "./model";
import type { Stepper } from "./stepper";

function Calls({ calls, stepper }: { calls: Call[]; stepper: Stepper }): JSX.Element {
  const outermostFirst = [...calls].reverse();
  return (
    <ol class="calls" aria-label={t("Calls", "调用栈")}>
      {outermostFirst.map((call, index) => {
        const hidden = call.depth - (outermostFirst[index - 1]?.depth ?? 0) - 1;
        return (
          <li key={call.depth}>
            {hidden > 0 && (
              <span class="muted">{t(`${hidden} more calls › `, `另有 ${hidden} 层调用 › `)}</span>
            )}
            <button aria-pressed={call.is_shown} onClick={() => stepper.chooseCall(call.depth)}>
              {call.function || "?"}
              <span class="muted">:{call.line}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Rows(props: { title: string; rows: Variable[]; stepper: Stepper }): JSX.Element {
  const { title, rows, stepper } = props;
  return (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {rows.length === 0 && <p class="muted">{t("None yet", "暂时没有")}</p>}
      {rows.map(({ path, name, level, type, text, has_parts, size }) => (
        <div
          key={path}
          class={stepper.shown?.changed.has(path) ? "variable changed" : "variable"}
          data-path={path}
          style={{ "--level": String(level) }}
        >
          {has_parts ? (
            <button
              class="name"
              title={type}
              aria-expanded={stepper.open.has(path)}
              onClick={() => stepper.toggle(path)}
            >
              {name}
            </button>
          ) : (
            <span class="name" title={type}>
              {name}
            </span>
          )}
          <span class="value" title={text}>
            {size !== undefined && <i class="muted">{t(`size ${size} `, `长度 ${size} `)}</i>}
            {text}
          </span>
          {level === 0 && <span class="type">{type}</span>}
        </div>
      ))}
    </div>
  );
}

function Printed({ title, text }: { title: string; text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <div>
      <h3>{title}</h3>
      <pre>{text}</pre>
    </div>
  );
}

export function Variables({ step, stepper }: { step: Step; stepper: Stepper }): JSX.Element {
  const name = step.calls.find((call) => call.is_shown)?.function;
  return (
    <div class="variables">
      <Calls calls={step.calls} stepper={stepper} />
      {name && (
        <Rows
          title={t(`Variables of ${name}`, `${name} 的变量`)}
          rows={step.locals}
          stepper={stepper}
        />
      )}
      {step.globals.length > 0 && (
        <Rows title={t("Global variables", "全局变量")} rows={step.globals} stepper={stepper} />
      )}
      <Printed title={t("Printed so far", "到目前为止的输出")} text={step.output} />
      <Printed title={t("Start of its log", "日志的开头")} text={step.log} />
    </div>
  );
}
