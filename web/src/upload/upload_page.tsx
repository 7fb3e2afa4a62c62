import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lastTable, openGame } from "../game/table";
import { ResultsLink } from "../league/own_results";
import { ApiError, api, request } from "../shared/api";
import { t } from "../shared/language";
import type { Account, Bot, Protocol, VersionDetails } from "../shared/model";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { recall, useRemembered } from "../shared/storage";
import { Studies } from "../studies/studies";
import type { CodeEditor } from "./codemirror";
import { DeadlineNotice } from "./deadline_notice";
import { DropZone } from "./drop_zone";
import { Editor } from "./editor";
import { KeptPositions, TestSummary, useTests } from "./kept_positions";
import { ProtocolChoice } from "./protocol";
import { Receipt } from "./receipt";
import { Report } from "./report";
import { Strength } from "./strength";
import { Versions, versionPath } from "./versions";
import { Progress } from "../marks/progress";

const MAX_FILE_BYTES = 1024 * 1024;

interface Uploaded {
  version: number;
  warnings: string[];
  error?: string;
}

/** A file that does not compile is stored too, and so is an answer like any other. */
async function upload(file: File, protocol?: Protocol): Promise<Uploaded> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(
      t(`${file.name} is larger than the limit of 1 MB.`, `${file.name} 超过了 1 MB 的上限。`),
    );
  }
  const form = new FormData();
  form.append("file", file);
  if (protocol) form.append("protocol", protocol);
  return api<Uploaded>("POST", "/api/bots", form).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 422) return error.body as Uploaded;
    if (error instanceof ApiError && error.status === 0) {
      throw new Error(
        t(
          "The connection to the server was lost. If the file arrived, it is listed under Versions; otherwise upload it again.",
          "与服务器的连接中断了。如果文件已送达，它会出现在“版本”列表里；否则请重新上传。",
        ),
      );
    }
    throw error;
  });
}

/** What a student with no version yet starts from. */
function useStarter(isWanted: boolean): string {
  const { starter } = useSession().course;
  const [text, setText] = useState("");
  useEffect(() => {
    if (!isWanted || !starter) return;
    request("GET", `/examples/${starter}`)
      .then((response) => response.text())
      .then(setText, () => setText(""));
  }, [isWanted, starter]);
  return text;
}

interface Props {
  account: Account;
  /** It differs from the reader's account when a teacher looks at a student's versions. */
  owner: string;
  /** The version that the address names. */
  linked?: number;
}

export function UploadPage({ account, owner, linked }: Props): JSX.Element {
  const { course, term } = useSession();
  const isOwn = owner === account.id && !term?.is_closed;
  const bot = useResource<Bot>(`/api/bots/${encodeURIComponent(owner)}`);
  const { versions = [], frozen_version: frozen } = bot.value ?? {};
  const [chosen, setChosen] = useState(linked);
  const shown = chosen ?? (isOwn ? null : frozen) ?? versions.at(-1)?.version;
  // Its receipt depends on the other versions.
  const loaded = useResource<VersionDetails>(
    shown ? versionPath(owner, shown) : null,
    JSON.stringify(bot.value),
  );
  const lastLoaded = useRef<VersionDetails>(); // stays in the editor while the next one loads
  const details = (lastLoaded.current = loaded.value ?? lastLoaded.current);
  const active = bot.value?.active_version ?? null;
  const tests = useTests(isOwn ? (details?.compiled ? details.version : active) : null);

  // Edits that are not uploaded yet survive a reload.
  const [draft, setDraft] = useRemembered<string | null>(`draft.${owner}`, null);
  const [chosenEnding, setEnding] = useState<string>();
  const starter = useStarter(bot.value?.versions.length === 0);
  const stored = details?.text ?? starter;
  const text = draft ?? stored;
  const storedEnding = (details?.file_name ?? course.starter).endsWith(".cpp") ? ".cpp" : ".c";
  const ending = chosenEnding ?? storedEnding;
  useEffect(() => void (draft === stored && setDraft(null)), [draft, stored]);
  const editor = useRef<CodeEditor>(null);
  const action = useAction();
  const isQueued = versions.some((each) => each.is_queued);
  usePolling(bot, action.isBusy || isQueued || bot.error !== undefined, 2000);

  const mayDropDraft = (): boolean =>
    draft === null ||
    confirm(t("Discard your edits in the editor?", "放弃编辑器里尚未上传的修改？"));
  const show = (version: number): void => {
    setChosen(version);
    setEnding(undefined);
    bot.reload();
    loaded.reload();
  };
  // One that fails may have been stored all the same.
  const send = (file: File, protocol?: Protocol): Promise<Uploaded> =>
    upload(file, protocol).catch((error: unknown) => {
      bot.reload();
      throw error;
    });
  const uploadText = (thenPlay: boolean): void =>
    action.run(async () => {
      const result = await send(new File([text], account.snake + ending));
      if (!thenPlay || result.error || result.warnings.length > 0) return show(result.version);
      await openGame("/api/matches", lastTable(owner, course)).finally(() => show(result.version));
      if (recall(`draft.${owner}`, null) === text) setDraft(null);
    });
  const uploadFiles = (files: File[]): void =>
    action.run(async () => {
      if (files.length !== 1) throw new Error(t("A bot is one file.", "一个程序只能是一个文件。"));
      show((await send(files[0])).version);
      if (mayDropDraft()) setDraft(null);
    });
  const changeProtocol = (protocol: Protocol): void =>
    action.run(async () =>
      show((await send(new File([stored], account.snake + storedEnding), protocol)).version),
    );
  const view = (version: number): void => {
    if (!mayDropDraft()) return;
    setDraft(null);
    show(version);
  };
  const edit = (edited: string): void => {
    if (!mayDropDraft()) return;
    setDraft(edited);
    editor.current?.goTo(1);
  };
  const activate = (version: number): void =>
    action.run(async () => {
      if (!mayDropDraft()) return;
      await api("PUT", `/api/bots/${owner}/active`, { version }).finally(bot.reload);
      setDraft(null);
      show(version);
    });

  if (!bot.value) return <Problem of={bot} />;
  const playable = bot.value.versions.filter((each) => each.compiled).map((each) => each.version);
  return (
    <div class="upload">
      <div class="side">
        <DeadlineNotice bot={bot.value} />
        {isOwn && <ResultsLink />}
        {isOwn && <DropZone fileName={account.snake + ending} onFiles={uploadFiles} />}
        {action.isBusy && <p class="notice">{t("Compiling…", "正在编译……")}</p>}
        <Problem of={action.error ? action : loaded} />
        {details && (
          <Report details={details} active={active} onGoTo={(line) => editor.current?.goTo(line)} />
        )}
        {details?.compiled && details.protocol && (
          <ProtocolChoice
            protocol={details.protocol}
            onChange={isOwn ? changeProtocol : undefined}
          />
        )}
        {details && <Receipt details={details} bot={bot.value} />}
        <Progress owner={owner} active={active} />
        {isOwn && <TestSummary tests={tests.value} />}
        {isOwn && playable.length > 1 && <Strength versions={playable} />}
        {bot.value.versions.length > 0 && (
          <Versions
            bot={bot.value}
            shown={shown}
            onShow={view}
            onActivate={isOwn ? activate : undefined}
          />
        )}
      </div>
      <section class="card code">
        <div class="row spread">
          <div class="row">
            <h1>{isOwn ? account.snake + ending : owner}</h1>
            {details && <span class="muted">v{details.version}</span>}
            {draft !== null && <span class="tag warn">{t("not uploaded", "尚未上传")}</span>}
          </div>
          {isOwn && (
            <div class="row">
              <select
                aria-label={t("Language", "语言")}
                value={ending}
                onChange={(event) => setEnding(event.currentTarget.value)}
              >
                <option value=".c">C</option>
                <option value=".cpp">C++</option>
              </select>
              <button onClick={() => uploadText(false)}>{t("Upload", "上传")}</button>
              <button class="primary" title="Ctrl+Enter" onClick={() => uploadText(true)}>
                {t("Upload and play", "上传并对战")}
              </button>
            </div>
          )}
        </div>
        <Editor
          label={t("Source code", "源代码")}
          text={text}
          diagnostics={details?.diagnostics}
          handle={editor}
          onChange={isOwn ? (edited) => setDraft(edited === stored ? null : edited) : undefined}
          onRun={isOwn ? () => uploadText(true) : undefined}
        />
        <p class="muted">
          {t(
            "Tab indents. Esc and then Tab leaves the editor.",
            "Tab 缩进；先按 Esc 再按 Tab 可离开编辑器。",
          )}
        </p>
      </section>
      {details?.compiled && (
        <div class="whole-row">
          <Studies
            owner={owner}
            isOwn={isOwn}
            version={details.version}
            text={details.text}
            onEdit={edit}
          />
        </div>
      )}
      {isOwn && <KeptPositions tests={tests} />}
    </div>
  );
}
