import type { JSX } from "preact";
import { t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";

interface Props {
  label: string;
  deadline: number | null;
  onSave: (deadline: number | null) => Promise<unknown>;
}

export function localText(unixSeconds: number): string {
  const offset = new Date(unixSeconds * 1000).getTimezoneOffset() * 60;
  return new Date((unixSeconds - offset) * 1000).toISOString().slice(0, 16);
}

/** In the browser's time zone. The minute that is named still counts, as people expect of 23:59. */
export const deadlineOf = (text: string): number | null =>
  text ? new Date(text).getTime() / 1000 + 59 : null;

export function DeadlineForm({ label, deadline, onSave }: Props): JSX.Element {
  const action = useAction();
  const save = submitting(action, (field) => onSave(deadlineOf(field("deadline"))));
  return (
    <form class="deadline" onSubmit={save}>
      <div class="row">
        <label class="switch">
          {label}
          <input
            name="deadline"
            type="datetime-local"
            defaultValue={deadline ? localText(deadline) : ""}
          />
        </label>
        <button>{t("Set", "设置")}</button>
        {deadline && (
          <button type="button" onClick={() => action.run(() => onSave(null))}>
            {t("Clear", "清除")}
          </button>
        )}
      </div>
      <Problem of={action} />
    </form>
  );
}
