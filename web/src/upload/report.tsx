// What the compiler, the trial game and the check found in one version.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { VersionDetails } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import type { Resource } from "../shared/requests";
import { canStepThrough } from "../shared/version_name";
import { CheckState, FindingList, LineButton, isSilent, sentenceOf } from "./findings";
import type { Check } from "./findings";
import type { VersionActions } from "./versions";

interface Props {
  details: VersionDetails;
  active: number | null;
  check: Resource<Check>;
  /** Whether the editor has another text than the version's. */
  isEdited: boolean;
  onGoTo: (line: number) => void;
  /** Only for the owner. */
  actions?: VersionActions;
}

export const playingText = (active: number | null): string =>
  active === null
    ? t("You have no bot playing yet.", "你还没有可以参赛的程序。")
    : t(`Version ${active} keeps playing.`, `继续参赛的是版本 ${active}。`);

export const triedText = (version: number): string =>
  t(
    `Version ${version} is only tried, and does not count until you hand it in. `,
    `版本 ${version} 只是试用，提交之后才会参赛和计分。`,
  );

function Failure({ details, active, check, onGoTo }: Props): JSX.Element {
  const { version, error, hints, diagnostics = [] } = details;
  const findings = check.value?.findings ?? [];
  const isUnexplained = isSilent(check);
  return (
    <>
      <p class="notice bad">
        <strong>
          {t(`Version ${version} does not compile. `, `版本 ${version} 没有通过编译。`)}
        </strong>
        {playingText(active)}
      </p>
      <FindingList findings={findings} onGoTo={onGoTo} />
      {!isUnexplained && <CheckState check={check} />}
      <details open={isUnexplained}>
        <summary>{t("The compiler's message", "编译器的完整信息")}</summary>
        {hints
          .filter((hint) => !findings.map(sentenceOf).includes(hint))
          .map((hint) => (
            <p key={hint} class="notice warn">
              {hint}
            </p>
          ))}
        {diagnostics.map(({ line, message }, index) => (
          <p key={index}>
            <LineButton line={line} onGoTo={onGoTo} /> <code>{message}</code>
          </p>
        ))}
        <pre tabIndex={0}>{error}</pre>
      </details>
    </>
  );
}

function Success({ details, active, check, onGoTo, actions }: Props): JSX.Element {
  const { version, warnings, trial } = details;
  const findings = check.value?.findings ?? [];
  const hasBugs = findings.some(({ severity }) => severity === "bug");
  return (
    <>
      <p class="notice good">
        <strong>
          {version === active
            ? t(
                `Version ${version} compiles, and is playing. `,
                `版本 ${version} 通过编译，正在参赛。`,
              )
            : t(`Version ${version} compiles. `, `版本 ${version} 通过了编译。`)}
        </strong>
        {trial &&
          warnings.length === 0 &&
          !hasBugs &&
          t("Its trial game found nothing wrong. ", "试跑没有发现问题。")}
        {trial && <Link href={gameAddress(trial)}>{t("Watch the trial", "观看试跑")}</Link>}
      </p>
      {details.is_tried && actions && (
        <div class="notice warn">
          <p>{triedText(version) + playingText(active)}</p>
          <div class="row">
            <button onClick={() => actions.activate(version)}>
              {t(`Hand in v${version}`, `提交 v${version}`)}
            </button>
            {active !== null && (
              <button onClick={() => actions.activate(active)}>
                {t(`Go back to v${active}`, `回到 v${active}`)}
              </button>
            )}
          </div>
        </div>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="notice warn">
          {warning}
        </p>
      ))}
      <FindingList findings={findings} canStep={canStepThrough(details)} onGoTo={onGoTo} />
      <CheckState check={check} readsSource={canStepThrough(details)} />
    </>
  );
}

export const queuedText = (version: number): string =>
  t(
    `Version ${version} is saved, and waits for the compiler. You may close this page.`,
    `版本 ${version} 已保存，正在等待编译。可以关闭这个页面。`,
  );

export function Report(props: Props): JSX.Element {
  const { version, compiled, is_queued: isQueued } = props.details;
  const hasLines = props.check.value?.findings.some(({ line }) => line !== null);
  return (
    <div class="report" role="status">
      {isQueued ? (
        <p class="notice">{queuedText(version)}</p>
      ) : compiled ? (
        <Success {...props} />
      ) : (
        <Failure {...props} />
      )}
      {props.isEdited && hasLines && (
        <p class="muted">
          {t(
            `These are about v${version}, with its line numbers. Upload your edits, or try them, to check again.`,
            `以上内容和行号针对的是 v${version}。上传或试用修改后的代码，就会重新检查。`,
          )}
        </p>
      )}
    </div>
  );
}
