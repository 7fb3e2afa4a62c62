import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dateText, t } from "../shared/language";
import type { Bot, VersionDetails } from "../shared/model";
import { Problem, useResource } from "../shared/requests";
import { Editor } from "./editor";
import { scoped } from "../shared/scope";

export const versionPath = (bot: string, version: number): string =>
  `/api/bots/${bot}/versions/${version}`;

function Comparison({
  bot,
  version,
  onClose,
}: {
  bot: Bot;
  version: number;
  onClose: () => void;
}): JSX.Element {
  const numbers = bot.versions.map((each) => each.version);
  const [base, setBase] = useState(numbers[numbers.indexOf(version) - 1] ?? numbers[1]);
  const older = useResource<VersionDetails>(versionPath(bot.id, base));
  const newer = useResource<VersionDetails>(versionPath(bot.id, version));
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const title = t(`What v${version} changes from`, `v${version} 的改动，对比于`);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="row spread">
        <label>
          <strong>{title}</strong>{" "}
          <select value={base} onChange={(event) => setBase(Number(event.currentTarget.value))}>
            {numbers.map((each) => (
              <option key={each} value={each}>
                v{each}
              </option>
            ))}
          </select>
        </label>
        {older.value && older.value.text === newer.value?.text && (
          <span>{t("They are the same.", "两者完全相同。")}</span>
        )}
        <button onClick={() => dialog.current?.close()}>{t("Close", "关闭")}</button>
      </div>
      <Problem of={older.error ? older : newer} />
      {older.value && newer.value && (
        <Editor key={base} label={title} text={newer.value.text} original={older.value.text} />
      )}
    </dialog>
  );
}

interface Props {
  bot: Bot;
  shown: number | undefined;
  onShow: (version: number) => void;
  /** Only for the owner. */
  onActivate?: (version: number) => void;
}

export function Versions({ bot, shown, onShow, onActivate }: Props): JSX.Element {
  const [compared, setCompared] = useState<number>();
  return (
    <section class="card versions">
      <h2>{t("Versions", "版本")}</h2>
      <ol>
        {[...bot.versions].reverse().map(({ version, compiled, created, is_queued: isQueued }) => (
          <li key={version} class={version === shown ? "own" : ""} aria-label={`v${version}`}>
            <div class="row">
              <strong>v{version}</strong>
              <span class="muted">{dateText(created)}</span>
              {version === bot.active_version && (
                <span class="tag good">{t("playing", "参赛中")}</span>
              )}
              {bot.deadline && !bot.is_removed && version === bot.frozen_version && (
                <span class="tag good">{t("counts", "计分")}</span>
              )}
              {isQueued && <span class="tag">{t("received, compiling", "已收到，正在编译")}</span>}
              {!compiled && !isQueued && (
                <span class="tag bad">{t("does not compile", "未通过编译")}</span>
              )}
            </div>
            <div class="row">
              <button class="link" onClick={() => onShow(version)}>
                {t("View", "查看")}
              </button>
              {bot.versions.length > 1 && (
                <button class="link" onClick={() => setCompared(version)}>
                  {t("Compare", "对比")}
                </button>
              )}
              <a href={scoped(`${versionPath(bot.id, version)}/source`)}>{t("Download", "下载")}</a>
              {onActivate && compiled && version !== bot.active_version && (
                <button class="link" onClick={() => onActivate(version)}>
                  {t("Go back to this", "改用这个版本")}
                </button>
              )}
            </div>
          </li>
        ))}
      </ol>
      {compared !== undefined && (
        <Comparison bot={bot} version={compared} onClose={() => setCompared(undefined)} />
      )}
    </section>
  );
}
