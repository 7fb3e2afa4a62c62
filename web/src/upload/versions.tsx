import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dateText, t } from "../shared/language";
import type { Bot, Version, VersionDetails } from "../shared/model";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { scoped } from "../shared/scope";
import { endingOf, versionName } from "../shared/version_name";
import { Editor } from "./editor";
import { versionPath } from "./send";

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
            {bot.versions.map((each) => (
              <option key={each.version} value={each.version}>
                {versionName(each)}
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
        <Editor
          key={base}
          label={title}
          ending={endingOf(newer.value.file_name)}
          text={newer.value.text}
          original={older.value.text}
        />
      )}
    </dialog>
  );
}

/** What only the owner can do with a version. */
export interface VersionActions {
  activate: (version: number) => void;
  play: (version: number) => void;
  label: (version: number, label: string) => Promise<unknown>;
}

interface LabelProps {
  of: Version;
  actions: VersionActions;
  onClose: () => void;
}

function LabelForm({ of, actions, onClose }: LabelProps): JSX.Element {
  const action = useAction();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const save = submitting(action, (field) =>
    actions.label(of.version, field("label")).then(onClose),
  );
  return (
    <form class="row" onSubmit={save} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <input
        ref={input}
        name="label"
        defaultValue={of.label}
        maxLength={60}
        aria-label={t(`Label of v${of.version}`, `v${of.version} 的备注`)}
        placeholder={t("What is new in it?", "这一版改了什么？")}
      />
      <button>{t("Save", "保存")}</button>
      <button type="button" class="link" onClick={onClose}>
        {t("Cancel", "取消")}
      </button>
      <Problem of={action} />
    </form>
  );
}

function Tags({ of, bot }: { of: Version; bot: Bot }): JSX.Element {
  return (
    <>
      {of.version === bot.active_version && <span class="tag good">{t("playing", "参赛中")}</span>}
      {bot.deadline && !bot.is_removed && of.version === bot.frozen_version && (
        <span class="tag good">{t("counts", "计分")}</span>
      )}
      {of.is_tried && <span class="tag warn">{t("only tried", "仅试用")}</span>}
      {of.is_queued && <span class="tag">{t("received, compiling", "已收到，正在编译")}</span>}
      {!of.compiled && !of.is_queued && (
        <span class="tag bad">{t("does not compile", "未通过编译")}</span>
      )}
    </>
  );
}

interface Props {
  bot: Bot;
  shown: number | undefined;
  onShow: (version: number) => void;
  actions?: VersionActions;
}

export function Versions({ bot, shown, onShow, actions }: Props): JSX.Element {
  const [compared, setCompared] = useState<number>();
  const [labelled, setLabelled] = useState<number>();
  const link = (text: string, act: () => void): JSX.Element => (
    <button class="link" onClick={act}>
      {text}
    </button>
  );
  const links = ({ version, compiled, is_tried: isTried }: Version): JSX.Element => (
    <div class="row">
      {link(t("View", "查看"), () => onShow(version))}
      {actions && compiled && link(t("Play", "对战"), () => actions.play(version))}
      {bot.versions.length > 1 && link(t("Compare", "对比"), () => setCompared(version))}
      {actions && link(t("Label", "备注"), () => setLabelled(version))}
      <a href={scoped(`${versionPath(bot.id, version)}/source`)}>{t("Download", "下载")}</a>
      {actions &&
        compiled &&
        version !== bot.active_version &&
        link(isTried ? t("Hand it in", "提交这个版本") : t("Go back to this", "改用这个版本"), () =>
          actions.activate(version),
        )}
    </div>
  );
  return (
    <section class="card versions">
      <h2>{t("Versions", "版本")}</h2>
      <ol>
        {[...bot.versions].reverse().map((each) => (
          <li
            key={each.version}
            class={each.version === shown ? "own" : ""}
            aria-label={`v${each.version}`}
          >
            <div class="row">
              <strong>{versionName(each)}</strong>
              <span class="muted">{dateText(each.created)}</span>
              <Tags of={each} bot={bot} />
            </div>
            {actions && labelled === each.version ? (
              <LabelForm of={each} actions={actions} onClose={() => setLabelled(undefined)} />
            ) : (
              links(each)
            )}
          </li>
        ))}
      </ol>
      {compared !== undefined && (
        <Comparison bot={bot} version={compared} onClose={() => setCompared(undefined)} />
      )}
    </section>
  );
}
