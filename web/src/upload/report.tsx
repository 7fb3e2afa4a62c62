// What the compiler and the trial game found in one version.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { VersionDetails } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";

interface Props {
  details: VersionDetails;
  active: number | null;
  onGoTo: (line: number) => void;
}

function Failure({ details, active, onGoTo }: Props): JSX.Element {
  const { version, error, hints, diagnostics = [] } = details;
  const playing =
    active === null
      ? t("You have no bot playing yet.", "你还没有可以参赛的程序。")
      : t(`Version ${active} keeps playing.`, `继续参赛的是版本 ${active}。`);
  return (
    <>
      <p class="notice bad">
        <strong>
          {t(`Version ${version} does not compile. `, `版本 ${version} 没有通过编译。`)}
        </strong>
        {playing}
      </p>
      {hints.map((hint) => (
        <p key={hint} class="notice warn">
          {hint}
        </p>
      ))}
      {diagnostics.map(({ line, message }, index) => (
        <p key={index}>
          <button class="link" onClick={() => onGoTo(line)}>
            {t(`Line ${line}`, `第 ${line} 行`)}
          </button>{" "}
          <code>{message}</code>
        </p>
      ))}
      <details open={diagnostics.length === 0}>
        <summary>{t("The compiler's message", "编译器的完整信息")}</summary>
        <pre tabIndex={0}>{error}</pre>
      </details>
    </>
  );
}

function Success({ details, active }: Props): JSX.Element {
  const { version, warnings, trial } = details;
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
          t("Its trial game found nothing wrong. ", "试跑没有发现问题。")}
        {trial && <Link href={gameAddress(trial)}>{t("Watch the trial", "观看试跑")}</Link>}
      </p>
      {warnings.map((warning) => (
        <p key={warning} class="notice warn">
          {warning}
        </p>
      ))}
    </>
  );
}

export function Report(props: Props): JSX.Element {
  const { version, compiled, is_queued: isQueued } = props.details;
  return (
    <div class="report" role="status">
      {isQueued ? (
        <p class="notice">
          {t(
            `Version ${version} is saved, and waits for the compiler. You may close this page.`,
            `版本 ${version} 已保存，正在等待编译。可以关闭这个页面。`,
          )}
        </p>
      ) : compiled ? (
        <Success {...props} />
      ) : (
        <Failure {...props} />
      )}
    </div>
  );
}
