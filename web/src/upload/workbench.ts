// What the Upload page shows, and what its buttons do.
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lastTable, openGame } from "../game/table";
import { api, request } from "../shared/api";
import { t } from "../shared/language";
import type { Account, Bot, Course, Protocol, VersionDetails } from "../shared/model";
import { useAction, usePolling, useResource } from "../shared/requests";
import type { Resource } from "../shared/requests";
import { courseSuffix } from "../shared/scope";
import { useSession } from "../shared/session";
import { recall, remember } from "../shared/storage";
import { canStepThrough, endingOf } from "../shared/version_name";
import { useDrafts } from "./drafts";
import type { Draft, Drafts, Edits } from "./drafts";
import { sendFile, storedBytes, versionPath } from "./send";
import type { Uploaded, Wishes } from "./send";
import { announce } from "./upload_news";
import type { VersionActions } from "./versions";

type Purpose = "upload" | "play" | "try";

export interface Workbench {
  isOwn: boolean;
  bot: Resource<Bot>;
  shown: number | undefined;
  details: VersionDetails | undefined;
  drafts: Drafts;
  /** What the editor holds: the draft, or else the version's text, or else the starter. */
  text: string | undefined;
  ending: string;
  isSending: boolean;
  /** The answer to the last upload. */
  sent: Uploaded | undefined;
  error: string | undefined;
  /** For the element that tells how an action went. */
  result: RefObject<HTMLDivElement>;
  edit: (change: Partial<Edits>) => void;
  /** An untouched starter makes way for that language's. */
  chooseEnding: (ending: string) => void;
  mayDropDraft: () => boolean;
  openDraft: (draft: Draft) => void;
  view: (version: number) => void;
  sendText: (purpose: Purpose) => void;
  sendFiles: (files: File[], onlyTries: boolean) => void;
  changeProtocol: (of: VersionDetails, protocol: Protocol) => void;
  /** Only for the owner. */
  actions: VersionActions | undefined;
}

/** The server tells of a deadline, or of none, only those who may read the code. */
export const mayRead = (bot: Bot): boolean => bot.deadline !== undefined;

const isCOrCpp = (ending: string): boolean => canStepThrough({ file_name: ending });

/** The starter's, if that language is allowed. */
function firstEnding({ starter, languages }: Course): string {
  const allowed = languages.filter((each) => each.is_allowed).map(({ endings }) => endings[0]);
  return allowed.find((ending) => ending === endingOf(starter)) ?? allowed.at(0) ?? ".c";
}

/** What a student with no version yet starts from. */
function useStarter(isWanted: boolean, ending: string): string | undefined {
  const { starter } = useSession().course;
  const name = isCOrCpp(ending) ? starter : starter.replace(/\.\w+$/, ending);
  const [text, setText] = useState(name ? undefined : "");
  useEffect(() => {
    if (!isWanted || !name) return;
    request("GET", `/examples/${name}`)
      .then((response) => response.text())
      .then(setText, () => setText(""));
  }, [isWanted, name]);
  return text;
}

/** The version that its owner last worked with, unless the compiler rejected that. */
function versionToOpen(bot: Bot, typedInThisTab: number): number | undefined {
  const last = bot.versions.find(({ version }) => version === bot.last_version);
  if (last && (last.compiled || last.is_queued || last.version === typedInThisTab))
    return last.version;
  return bot.active_version ?? (last ?? bot.versions.at(-1))?.version;
}

/** On a phone, or far down the page, what a button has led to would be out of sight. */
function bringIntoView(element: HTMLElement | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight * 0.6) element?.scrollIntoView();
}

export function useWorkbench(account: Account, owner: string, linked?: number): Workbench {
  const session = useSession();
  const { course, term } = session;
  const isOwn = owner === account.id && !term?.is_closed;
  const bot = useResource<Bot>(`/api/bots/${encodeURIComponent(owner)}`);
  const { versions = [], frozen_version: frozen } = bot.value ?? {};
  const drafts = useDrafts(isOwn ? owner : null, course.rules, linked);
  const draft = drafts.own;
  const typedKey = `typed.${owner}${courseSuffix()}`;
  const [chosen, setChosen] = useState(linked ?? draft?.base);
  const shown =
    chosen ??
    (isOwn
      ? bot.value && versionToOpen(bot.value, recall(typedKey, 0, "tab"))
      : (frozen ?? versions.at(-1)?.version));
  // Its receipt depends on the other versions.
  const loaded = useResource<VersionDetails>(
    shown && (isOwn || (bot.value && mayRead(bot.value))) ? versionPath(owner, shown) : null,
    JSON.stringify(bot.value),
  );
  const lastLoaded = useRef<VersionDetails>(); // stays in the editor while the next one loads
  const details = (lastLoaded.current = loaded.value ?? lastLoaded.current);
  const action = useAction();
  const [isSending, setSending] = useState(false);
  const [sent, setSent] = useState<Uploaded>();
  const isQueued = versions.some((each) => each.is_queued);
  usePolling(bot, isSending || isQueued || bot.error !== undefined, 2000);

  const [starterEnding, setStarterEnding] = useState(firstEnding(course));
  const starter = useStarter(bot.value?.versions.length === 0, starterEnding);
  const stored = details?.text ?? starter;
  const storedEnding = details ? endingOf(details.file_name) : starterEnding;
  const text = draft?.text ?? stored;
  const ending = draft?.ending ?? storedEnding;
  const isSettled = details?.version === shown;
  const isStored = (edits: Edits): boolean =>
    isSettled && edits.text === stored && (edits.ending ?? storedEnding) === storedEnding;
  useEffect(() => {
    const current = drafts.current();
    if (current && isStored(current)) drafts.save(null);
  }, [draft, details, stored]);

  const result = useRef<HTMLDivElement>(null);
  const isAwaited = useRef(false);
  useEffect(() => {
    if (!isAwaited.current) return;
    bringIntoView(result.current);
    isAwaited.current = action.isBusy || (!isSettled && !loaded.error);
  }, [action.isBusy, shown, isSettled, loaded.error]);
  const run = (work: () => Promise<unknown>): void => {
    isAwaited.current = true;
    action.run(work);
  };

  const edit = (change: Partial<Edits>): void => {
    const edits = { text: text ?? "", ending, base: shown, ...change };
    setChosen(shown);
    drafts.save(isStored(edits) ? null : edits);
  };
  const chooseEnding = (wanted: string): void => {
    const isUntouched = !details && !draft;
    if (isUntouched && !(isCOrCpp(wanted) && isCOrCpp(ending))) return setStarterEnding(wanted);
    edit({ ending: wanted });
  };
  const mayDropDraft = (): boolean =>
    drafts.current() === null ||
    confirm(t("Discard your edits in the editor?", "放弃编辑器里尚未上传的修改？"));
  const show = (version: number): void => {
    const current = drafts.current();
    if (current) drafts.save({ ...current, base: version });
    setChosen(version);
    bot.reload();
    loaded.reload();
  };
  const send = async (
    file: Blob | Promise<Blob>,
    name: string,
    wishes: Wishes,
  ): Promise<Uploaded> => {
    setChosen(shown);
    setSent(undefined);
    setSending(true);
    try {
      const uploaded = await sendFile(new File([await file], name), wishes);
      setSent(uploaded);
      return uploaded;
    } catch (error) {
      bot.reload(); // it may have been stored all the same
      throw error;
    } finally {
      setSending(false);
    }
  };
  const play = (version: number): Promise<void> =>
    openGame("/api/matches", { ...lastTable(owner, session), version });
  const sendText = (purpose: Purpose): void =>
    run(async () => {
      if (text === undefined) return;
      const same = details?.text === text && ending === storedEnding ? details : undefined;
      const uploaded = await send(
        same ? storedBytes(owner, same.version) : new Blob([text]),
        account.snake + ending,
        { onlyTries: purpose === "try", protocol: same?.protocol },
      );
      remember(typedKey, uploaded.version, "tab");
      if (purpose === "upload" || uploaded.error) return show(uploaded.version);
      await play(uploaded.version).catch((error: unknown) => {
        show(uploaded.version);
        throw error;
      });
      announce({ ...uploaded, owner });
      const current = drafts.current();
      drafts.save(current && current.text !== text ? { ...current, base: uploaded.version } : null);
    });
  const sendFiles = (files: File[], onlyTries: boolean): void =>
    run(async () => {
      if (files.length !== 1)
        throw new Error(
          t("A bot is one file.", "一个程序只能是一个文件。") +
            (course.languages.some(({ name, is_allowed }) => name === "zip" && is_allowed)
              ? t(" Put several into a ZIP.", "多个文件请压缩成 ZIP。")
              : ""),
        );
      show((await send(files[0], files[0].name, { onlyTries })).version);
      if (mayDropDraft()) drafts.save(null);
    });
  const changeProtocol = (
    { version, is_tried: onlyTries }: VersionDetails,
    protocol: Protocol,
  ): void =>
    run(async () => {
      const bytes = storedBytes(owner, version);
      show((await send(bytes, account.snake + storedEnding, { onlyTries, protocol })).version);
    });
  const view = (version: number): void => {
    if (!mayDropDraft()) return;
    drafts.save(null);
    isAwaited.current = version !== shown;
    show(version);
  };
  const openDraft = (other: Draft): void => {
    drafts.open(other);
    setChosen(other.base);
  };
  const actions: VersionActions = {
    activate: (version) =>
      run(async () => {
        if (!mayDropDraft()) return;
        await api("PUT", `/api/bots/${owner}/active`, { version }).finally(bot.reload);
        drafts.save(null);
        setSent(undefined);
        show(version);
      }),
    play: (version) => run(() => play(version)),
    label: (version, label) => api("PUT", versionPath(owner, version), { label }).then(bot.reload),
  };

  return {
    isOwn,
    bot,
    shown,
    details,
    drafts,
    text,
    ending,
    isSending,
    sent,
    error: action.error ?? loaded.error,
    result,
    edit,
    chooseEnding,
    mayDropDraft,
    openDraft,
    view,
    sendText,
    sendFiles,
    changeProtocol,
    actions: isOwn ? actions : undefined,
  };
}
