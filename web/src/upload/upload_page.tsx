import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ResultsLink } from "../league/own_results";
import { Progress } from "../marks/progress";
import { t } from "../shared/language";
import type { Account } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem } from "../shared/requests";
import { useSession } from "../shared/session";
import { canStepThrough } from "../shared/version_name";
import { Studies } from "../studies/studies";
import type { CodeEditor } from "./codemirror";
import { DeadlineNotice } from "./deadline_notice";
import { DropZone } from "./drop_zone";
import { Editor } from "./editor";
import { marksOf, useCheck } from "./findings";
import { KeptPositions, TestSummary, useTests } from "./kept_positions";
import { OtherDrafts } from "./other_drafts";
import { ProtocolChoice } from "./protocol";
import { Receipt } from "./receipt";
import { Report, queuedText } from "./report";
import { Strength } from "./strength";
import { Versions } from "./versions";
import { mayRead, useWorkbench } from "./workbench";
import type { Workbench } from "./workbench";

function Notices({ bench }: { bench: Workbench }): JSX.Element {
  const { isOwn, bot, shown, isSending, sent, view } = bench;
  const versions = bot.value?.versions ?? [];
  const queued = versions.filter((each) => each.is_queued).at(-1);
  const last = versions.find(({ version }) => version === bot.value?.last_version);
  const rejected = last && !last.compiled && !last.is_queued && last.version;
  return (
    <>
      {isSending && (
        <p class="notice">{queued ? queuedText(queued.version) : t("Compiling…", "正在编译……")}</p>
      )}
      <Problem of={bench} />
      {isOwn && rejected && rejected !== shown && sent?.version !== shown && (
        <p class="notice warn">
          {t(
            `Your last file, v${rejected}, does not compile. `,
            `你最近上传的 v${rejected} 没有通过编译。`,
          )}
          <button class="link" onClick={() => view(rejected)}>
            {t(`Open v${rejected}`, `打开 v${rejected}`)}
          </button>
        </p>
      )}
      {sent && !sent.is_new && sent.version === shown && (
        <p class="notice">
          {t(
            `This is the same as v${shown}, so no new version was made.`,
            `内容和 v${shown} 完全相同，所以没有生成新版本。`,
          )}
        </p>
      )}
    </>
  );
}

function Buttons({ bench: { ending, chooseEnding, sendText } }: { bench: Workbench }): JSX.Element {
  const offered = useSession().course.languages.filter(
    ({ name, endings, is_allowed }) => name !== "zip" && (is_allowed || endings.includes(ending)),
  );
  return (
    <div class="row">
      <select
        aria-label={t("Language", "语言")}
        value={ending}
        onChange={(event) => chooseEnding(event.currentTarget.value)}
      >
        {offered.map(({ name, title, endings }) => (
          <option key={name} value={endings.includes(ending) ? ending : endings[0]}>
            {title}
          </option>
        ))}
      </select>
      <button
        title={t(
          "Plays a game with this code, without handing it in",
          "用这份代码打一局，但不提交",
        )}
        onClick={() => sendText("try")}
      >
        {t("Just try it", "只试不交")}
      </button>
      <button onClick={() => sendText("upload")}>{t("Upload", "上传")}</button>
      <button class="primary" title="Ctrl+Enter" onClick={() => sendText("play")}>
        {t("Upload and play", "上传并对战")}
      </button>
    </div>
  );
}

function NotYours({ owner }: { owner: string }): JSX.Element {
  return (
    <p class="notice">
      {t(
        `Only ${owner} and their teachers can read this bot's code. `,
        `只有 ${owner} 本人和老师可以查看这个程序的代码。`,
      )}
      <Link href="/upload">{t("Open your own", "打开你自己的程序")}</Link>
    </p>
  );
}

interface Props {
  account: Account;
  /** It differs from the reader's account when a teacher looks at a student's versions. */
  owner: string;
  /** The version that the address names. */
  linked?: number;
}

export function UploadPage({ account, owner, linked }: Props): JSX.Element {
  const bench = useWorkbench(account, owner, linked);
  const { isOwn, bot, details, text, ending } = bench;
  const active = bot.value?.active_version ?? null;
  const tests = useTests(isOwn ? (details?.compiled ? details.version : active) : null);
  const check = useCheck(owner, details?.is_queued ? undefined : details?.version);
  const editor = useRef<CodeEditor>(null);
  const card = useRef<HTMLElement>(null);
  const replaceText = (edited: string): void => {
    if (!bench.mayDropDraft()) return;
    bench.edit({ text: edited });
    card.current?.scrollIntoView();
  };

  if (!bot.value) return <Problem of={bot} />;
  if (!mayRead(bot.value)) return <NotYours owner={owner} />;
  const { versions } = bot.value;
  const isZip = ending === ".zip";
  const mayEdit = isOwn && !isZip;
  const playable = versions.filter((each) => each.compiled);
  return (
    <div class="upload">
      <div class="side">
        <DeadlineNotice bot={bot.value} />
        {isOwn && <ResultsLink />}
        {isOwn && (
          <DropZone
            fileName={account.snake + ending}
            onFiles={(files) => bench.sendFiles(files, false)}
            onTry={(files) => bench.sendFiles(files, true)}
          />
        )}
        <div class="side result" ref={bench.result}>
          <Notices bench={bench} />
          {details && (
            <Report
              details={details}
              active={active}
              check={check}
              isEdited={text !== details.text}
              onGoTo={(line) => editor.current?.goTo(line)}
              actions={bench.actions}
            />
          )}
        </div>
        <div class="side records">
          {details?.compiled && details.protocol && (
            <ProtocolChoice
              protocol={details.protocol}
              onChange={isOwn ? (protocol) => bench.changeProtocol(details, protocol) : undefined}
            />
          )}
          {details && <Receipt details={details} bot={bot.value} />}
          <Progress owner={owner} active={active} />
          {isOwn && <TestSummary tests={tests.value} />}
          {isOwn && playable.length > 1 && <Strength versions={playable} />}
          {versions.length > 0 && (
            <Versions
              bot={bot.value}
              shown={bench.shown}
              onShow={bench.view}
              actions={bench.actions}
            />
          )}
        </div>
      </div>
      <div class="side">
        <section class="card code" ref={card}>
          <div class="row spread">
            <div class="row">
              <h1>{isOwn ? account.snake + ending : owner}</h1>
              {details && <span class="muted">v{details.version}</span>}
              {bench.drafts.own && <span class="tag warn">{t("not uploaded", "尚未上传")}</span>}
            </div>
            {mayEdit && text !== undefined && <Buttons bench={bench} />}
          </div>
          <OtherDrafts drafts={bench.drafts} onOpen={bench.openDraft} />
          {text === undefined ? (
            <div class="editor" />
          ) : (
            <Editor
              label={t("Source code", "源代码")}
              ending={ending}
              text={text}
              source={details?.text}
              marks={marksOf(details, check)}
              handle={editor}
              onChange={mayEdit ? (edited) => bench.edit({ text: edited }) : undefined}
              onRun={mayEdit ? () => bench.sendText("play") : undefined}
            />
          )}
          <p class="muted">
            {isZip
              ? t(
                  "These are the sources in the ZIP. To change them, upload a new one.",
                  "这里显示的是 ZIP 里的源文件。要修改，请重新上传。",
                )
              : ending === ".url"
                ? t("Write the address of your server here.", "请在这里填写你的服务器的网址。")
                : t(
                    "Tab indents. Esc and then Tab leaves the editor.",
                    "Tab 缩进；先按 Esc 再按 Tab 可离开编辑器。",
                  )}
          </p>
        </section>
        {details?.compiled && (
          <Studies
            owner={owner}
            isOwn={isOwn}
            version={details.version}
            onKeep={tests.reload}
            onEdit={canStepThrough(details) ? replaceText : undefined}
          />
        )}
      </div>
      {isOwn && <KeptPositions tests={tests} isWebBot={ending === ".url"} />}
    </div>
  );
}
