// The mistakes that the server's check has found in one version.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { VersionDetails } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import { usePolling, useResource } from "../shared/requests";
import type { Resource } from "../shared/requests";
import type { Mark } from "./line_marks";
import { versionPath } from "./send";

export interface Finding {
  kind: string;
  severity: "bug" | "advice";
  line: number | null;
  /** The move that the bot was asked for, on the board after one tick less. */
  tick: number | null;
  match: number | null;
  message: { en: string; zh: string };
}

export interface Check {
  is_pending: boolean;
  findings: Finding[];
}

export const sentenceOf = ({ message }: Finding): string => t(message.en, message.zh);

/** Asking for it starts it. */
export function useCheck(owner: string, version: number | undefined): Resource<Check> {
  const check = useResource<Check>(version ? `${versionPath(owner, version)}/check` : null);
  usePolling(check, check.value?.is_pending ?? false, 500);
  const unchecked = check.value?.findings.find(({ kind }) => kind === "unchecked");
  if (unchecked) return { ...check, value: undefined, error: sentenceOf(unchecked) };
  return {
    ...check,
    error: check.error && t("The check for mistakes failed: ", "没能完成错误检查：") + check.error,
  };
}

/** Whether it has ended with nothing to say, so that the compiler's own words are all there is. */
export const isSilent = ({ value, error }: Resource<Check>): boolean =>
  !value?.findings.length && (error !== undefined || value?.is_pending === false);

export function LineButton(props: { line: number; onGoTo: (line: number) => void }): JSX.Element {
  const { line, onGoTo } = props;
  return (
    <button class="link" onClick={() => onGoTo(line)}>
      {t(`Line ${line}`, `第 ${line} 行`)}
    </button>
  );
}

function TickLinks({
  of: { match, tick, line },
  canStep,
}: {
  of: Finding;
  canStep: boolean;
}): JSX.Element | null {
  if (match === null || tick === null) return null;
  const address = gameAddress(match, tick - 1);
  const stepping = address.replace("#", `&debug=1${line === null ? "" : `&line=${line}`}#`);
  return (
    <div class="row">
      <Link href={address}>{t(`See tick ${tick}`, `查看第 ${tick} 秒`)}</Link>
      {canStep && <Link href={stepping}>{t("Step through it", "单步调试")}</Link>}
    </div>
  );
}

interface Props {
  findings: Finding[];
  canStep?: boolean;
  onGoTo: (line: number) => void;
}

export function FindingList({ findings, canStep = false, onGoTo }: Props): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <ul class="findings" aria-label={t("Findings", "检查结果")}>
      {findings.map((finding, at) => (
        <li key={at} class={finding.severity === "bug" ? "notice bad" : "notice warn"}>
          <strong>{finding.severity === "bug" ? t("Mistake", "错误") : t("Advice", "建议")}</strong>{" "}
          {finding.line !== null && <LineButton line={finding.line} onGoTo={onGoTo} />}
          <p>{sentenceOf(finding)}</p>
          <TickLinks of={finding} canStep={canStep} />
        </li>
      ))}
    </ul>
  );
}

export function CheckState({
  check,
  readsSource = true,
}: {
  check: Resource<Check>;
  readsSource?: boolean;
}): JSX.Element | null {
  if (check.error) {
    return (
      <p class="notice warn">
        {check.error}{" "}
        <button class="link" onClick={check.reload}>
          {t("Try again", "重试")}
        </button>
      </p>
    );
  }
  if (!check.value || check.value.is_pending)
    return (
      <p class="notice">{t("Looking for mistakes in your code…", "正在检查代码里的错误……")}</p>
    );
  if (check.value.findings.length > 0) return null;
  if (!readsSource)
    return (
      <p class="notice">
        {t("It had no fault in a few more games.", "又试了几局，程序没有出错。")}
      </p>
    );
  return (
    <p class="notice">
      {t(
        "The check found none of the common mistakes. Your bot may still have others.",
        "检查没有发现常见的错误，但程序仍可能有别的问题。",
      )}
    </p>
  );
}

/** The compiler's lines are a last resort: for a missing semicolon it names the next one. */
export function marksOf(details: VersionDetails | undefined, check: Resource<Check>): Mark[] {
  if (isSilent(check))
    return (details?.diagnostics ?? []).map((each) => ({
      ...each,
      severity: "bug",
      isPlain: false,
    }));
  return (check.value?.findings ?? []).flatMap((finding) => {
    const { line, severity } = finding;
    return line === null ? [] : [{ line, severity, message: sentenceOf(finding), isPlain: true }];
  });
}
