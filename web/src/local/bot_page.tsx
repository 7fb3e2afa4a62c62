// Under `snakepit dev` this stands in for the Upload page, since the author's editor has the file.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lastTable, openGame } from "../game/table";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Bot, LocalBot, VersionDetails } from "../shared/model";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { endingOf } from "../shared/version_name";
import { Studies } from "../studies/studies";
import type { CodeEditor } from "../upload/codemirror";
import { Editor } from "../upload/editor";
import { marksOf, useCheck } from "../upload/findings";
import { KeptPositions, TestSummary, useTests } from "../upload/kept_positions";
import { Report } from "../upload/report";
import { versionPath } from "../upload/send";
import { Strength } from "../upload/strength";
import { Versions } from "../upload/versions";
import type { VersionActions } from "../upload/versions";
import { LOCAL_POLL_MILLISECONDS, LocalProblems } from "./notices";

export function LocalBotPage({ own }: { own: LocalBot }): JSX.Element {
  const { account, place } = own;
  const session = useSession();
  const bot = useResource<Bot>(`/api/bots/${account}`);
  usePolling(bot, true, LOCAL_POLL_MILLISECONDS);
  const { last_version: last, active_version: active = null, versions = [] } = bot.value ?? {};
  const [chosen, setChosen] = useState<number>();
  useEffect(() => setChosen(undefined), [last]);
  const shown = chosen ?? last ?? undefined;
  const loaded = useResource<VersionDetails>(
    shown ? versionPath(account, shown) : null,
    JSON.stringify(bot.value),
  );
  const details = loaded.value;
  const isWebBot = endingOf(details?.file_name ?? "") === ".url";
  const tests = useTests(details?.compiled ? details.version : active);
  const check = useCheck(account, details?.is_queued || isWebBot ? undefined : details?.version);
  const editor = useRef<CodeEditor>(null);
  const action = useAction();
  const actions: VersionActions = {
    activate: (version) =>
      action.run(() => api("PUT", `/api/bots/${account}/active`, { version }).then(bot.reload)),
    play: (version) =>
      action.run(() => openGame("/api/matches", { ...lastTable(account, session), version })),
    label: (version, label) =>
      api("PUT", versionPath(account, version), { label }).then(bot.reload),
  };
  const playable = versions.filter((each) => each.compiled);
  return (
    <div class="upload">
      <div class="side">
        <section class="card">
          <h1 class="place">{place}</h1>
          <p class="muted">
            {isWebBot
              ? t("Each game calls it as it is then.", "每一局都会访问它当时的版本。")
              : t(
                  "Each save of the file makes a new version.",
                  "文件每保存一次，就会生成一个新版本。",
                )}
          </p>
        </section>
        <LocalProblems />
        <Problem of={{ error: action.error ?? bot.error ?? loaded.error }} />
        {details && !isWebBot && (
          <Report
            details={details}
            active={active}
            check={check}
            isEdited={false}
            onGoTo={(line) => editor.current?.goTo(line)}
          />
        )}
        <TestSummary tests={tests.value} />
        {playable.length > 1 && <Strength versions={playable} />}
        {bot.value && versions.length > 1 && (
          <Versions bot={bot.value} shown={shown} onShow={setChosen} actions={actions} />
        )}
      </div>
      <div class="side">
        {details && !isWebBot && (
          <section class="card code">
            <Editor
              label={t("Source code", "源代码")}
              ending={endingOf(details.file_name)}
              text={details.text}
              marks={marksOf(details, check)}
              handle={editor}
            />
          </section>
        )}
        {details?.compiled && (
          <Studies owner={account} isOwn version={details.version} onKeep={tests.reload} />
        )}
      </div>
      <KeptPositions tests={tests} isWebBot={isWebBot} />
    </div>
  );
}
