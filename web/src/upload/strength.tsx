// Whether a change helped: two versions play pairs of games until that is clear.
import type { JSX } from "preact";
import type { Comparison } from "../league/model";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Version } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { versionName } from "../shared/version_name";

const TONES = { better: "good", worse: "bad", same: "", undecided: "warn" };

function Outcome({ of }: { of: Comparison }): JSX.Element {
  const title = t(`v${of.new} against v${of.old}: `, `v${of.new} 对比 v${of.old}：`);
  if (of.state === "running") {
    return (
      <p class="notice" role="status">
        {title +
          t(
            `${of.games} ${of.games === 1 ? "pair" : "pairs"} of games so far, of ${of.max_games} at most…`,
            `已打 ${of.games} 对，最多 ${of.max_games} 对……`,
          )}
      </p>
    );
  }
  return (
    <>
      <p class={`notice ${TONES[of.verdict ?? "undecided"]}`} role="status">
        {title + (of.error ?? of.sentence ?? t("Stopped.", "已停止。"))}
      </p>
      {of.widest.length > 0 && (
        <p class="muted">{t("Where they differed most:", "差别最大的对局：")}</p>
      )}
      {of.widest.map((pair) => (
        <div key={pair.seed} class="row">
          <Link href={gameAddress(pair.new_match)}>
            {t(`v${of.new}: ${pair.new_score} points`, `v${of.new}：${pair.new_score} 分`)}
          </Link>
          <Link href={gameAddress(pair.old_match)}>
            {t(`v${of.old}: ${pair.old_score} points`, `v${of.old}：${pair.old_score} 分`)}
          </Link>
        </div>
      ))}
    </>
  );
}

/** `versions` are those that compiled, two at least, oldest first. */
export function Strength({ versions }: { versions: Version[] }): JSX.Element {
  const loaded = useResource<{ latest: Comparison | null }>("/api/comparisons");
  const latest = loaded.value?.latest;
  const isRunning = latest?.state === "running";
  usePolling(loaded, isRunning, 1000);
  const action = useAction();
  const send = submitting(action, async (field) => {
    if (isRunning) await api("POST", `/api/comparisons/${latest.comparison}/stop`);
    else
      await api("POST", "/api/comparisons", {
        new: Number(field("new")),
        old: Number(field("old")),
      });
    loaded.reload();
  });
  const choice = (name: string, label: string, usual: Version): JSX.Element => (
    <select key={`${name}${usual.version}`} name={name} aria-label={label}>
      {versions.map((each) => (
        <option key={each.version} value={each.version} selected={each === usual}>
          {versionName(each)}
        </option>
      ))}
    </select>
  );
  return (
    <form class="card strength" onSubmit={send}>
      <h2>{t("Did it get better?", "改进了吗？")}</h2>
      <div class="row">
        {choice("new", t("The new version", "新版本"), versions[versions.length - 1])}
        {t("against", "对比")}
        {choice("old", t("The old version", "旧版本"), versions[versions.length - 2])}
        <button>{isRunning ? t("Stop", "停止") : t("Find out", "比一比")}</button>
      </div>
      <Problem of={action.error ? action : loaded} />
      {latest && <Outcome of={latest} />}
    </form>
  );
}
