import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dateText, t } from "../shared/language";
import { Problem, useResource } from "../shared/requests";
import { actionText } from "./action_text";
import type { Details } from "./action_text";

interface Action {
  id: number;
  at: number;
  teacher: string;
  action: string;
  details: Details;
}

export function ActionLog(): JSX.Element {
  const [before, setBefore] = useState<number>();
  const log = useResource<{ actions: Action[] }>(
    `/api/actions${before ? `?before=${before}` : ""}`,
  );
  const oldest = log.value?.actions.at(-1)?.id ?? 0;
  return (
    <section class="card wide">
      <h1>{t("What teachers have done", "教师的操作记录")}</h1>
      <Problem of={log} />
      <table class="wraps entries">
        <tbody>
          {log.value?.actions.map(({ id, at, teacher, action, details }) => (
            <tr key={id}>
              <td class="when">
                {dateText(at)}
                <br />
                {teacher}
              </td>
              <td>{actionText(action, details)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        {before && <button onClick={() => setBefore(undefined)}>{t("Latest", "最新")}</button>}
        {oldest > 1 && <button onClick={() => setBefore(oldest)}>{t("Earlier", "更早")}</button>}
      </div>
    </section>
  );
}
