// A version's marked constants, and what tuning made of them.
import type { JSX } from "preact";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Problem, useAction } from "../shared/requests";
import type { Constant, Marks, Study, Tuning } from "./model";

const TONES = { better: "good", worse: "bad", unclear: "warn", unchanged: "" };

function HowToMark(): JSX.Element {
  return (
    <>
      <p class="muted">
        {t(
          "Unsure which number works best? Give it a range in a comment and upload. Games can then pick it for you.",
          "不知道某个数取多少最好？在注释里写上范围再上传，就可以让对局帮你挑。",
        )}
      </p>
      <pre>{"#define FEAR 3   // tune 0..10\ndouble w = 0.5;  // tune 0..2"}</pre>
    </>
  );
}

function Constants({ of }: { of: Constant[] }): JSX.Element {
  const hasBest = of[0].best_written !== undefined;
  return (
    <table class="wraps">
      <thead>
        <tr>
          <th>{t("Number", "参数")}</th>
          <th>{t("Range", "范围")}</th>
          <th>{t("Yours", "原值")}</th>
          {hasBest && <th>{t("Found", "找到的值")}</th>}
        </tr>
      </thead>
      <tbody>
        {of.map(({ name, line, low, high, written, best_written: best }) => (
          <tr key={line}>
            <th>{name ? <code>{name}</code> : t(`line ${line}`, `第 ${line} 行`)}</th>
            <td>{`${low}..${high}`}</td>
            <td>{written}</td>
            {hasBest && <td>{best === written ? best : <strong>{best}</strong>}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Verdict({ of }: { of: Tuning }): JSX.Element {
  const headline = {
    better: t("Better. ", "变强了。"),
    worse: t("Worse: keep your values. ", "变弱了，请保留原值。"),
    unclear: t("No clear difference. ", "没有明显差别。"),
    unchanged: t("Keep your values. ", "保留原值即可。"),
  }[of.verdict];
  return (
    <>
      <p class={`notice ${TONES[of.verdict]}`} role="status">
        <strong>{headline}</strong>
        {of.sentence}
      </p>
      <p class="muted">
        {t(
          `The search played ${of.search_games} games against house bots. `,
          `搜索时与内置程序打了 ${of.search_games} 局。`,
        )}
        {of.is_cut_short && t("It ran out of time. ", "搜索因时间用完而提前结束。")}
        {of.not_compiled > 0 &&
          t(
            `Sets of values that did not compile: ${of.not_compiled}. `,
            `有 ${of.not_compiled} 组取值没能通过编译。`,
          )}
        {of.verdict !== "unchanged" &&
          t("The verdict comes from other, new games.", "结论来自另外新打的对局。")}
      </p>
    </>
  );
}

interface Props {
  marks: Marks;
  study: Study | null;
  onEdit?: (text: string) => void;
}

export function TuningReport({ marks, study, onEdit }: Props): JSX.Element {
  const action = useAction();
  const tuning = study?.tuning;
  const constants = tuning?.constants ?? marks.constants;
  const edit = (): void =>
    action.run(async () => {
      const { text } = await api<{ text: string }>("GET", `/api/studies/${study?.study}/source`);
      onEdit?.(text);
    });
  return (
    <>
      {marks.mistakes.map(({ line, message }) => (
        <p key={line} class="notice warn">
          {message}
        </p>
      ))}
      {constants.length === 0 || marks.mistakes.length > 0 ? (
        <HowToMark />
      ) : (
        <Constants of={constants} />
      )}
      {tuning && <Verdict of={tuning} />}
      {onEdit && (tuning?.verdict === "better" || tuning?.verdict === "unclear") && (
        <div class="row">
          <button class={tuning.verdict === "better" ? "primary" : undefined} onClick={edit}>
            {t("Put these values in the editor", "把这些值放进编辑器")}
          </button>
          <span class="muted">{t("Nothing is uploaded.", "不会自动上传。")}</span>
        </div>
      )}
      <Problem of={action} />
    </>
  );
}
