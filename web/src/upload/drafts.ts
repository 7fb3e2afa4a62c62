// Edits that are not uploaded yet. Each tab has its own, and the browser keeps a copy of each, so
// that a tab which is closed loses nothing.
import { useEffect, useRef, useState } from "preact/hooks";
import { courseSuffix } from "../shared/scope";
import { keysStartingWith, recall, remember } from "../shared/storage";

export interface Edits {
  text: string;
  /** Such as ".c". A draft from an earlier release has none. */
  ending?: string;
  /** The version that they were made to. */
  base?: number;
}

export interface Draft extends Edits {
  /** New with each change, so that two tabs that start from one draft end with two. */
  id: string;
  saved: number;
}

export interface Drafts {
  own: Draft | null;
  /** As of now, for work that has waited since the page was drawn. */
  current: () => Draft | null;
  /** Those of other tabs, open or closed, newest first. */
  others: Draft[];
  save: (edits: Edits | null) => void;
  /** This tab's own becomes one of the others. */
  open: (draft: Draft) => void;
  discard: (draft: Draft) => void;
}

const stamped = (edits: Edits): Draft => ({
  ...edits,
  id: Math.random().toString(36).slice(2),
  saved: Math.floor(Date.now() / 1000),
});

/** An earlier release kept one text for each account. */
function takeOverOldDraft(owner: string, key: string): void {
  const text = recall<string | null>(`draft.${owner}`, null);
  if (text === null) return;
  remember(key, [...recall<Draft[]>(key, []), stamped({ text })]);
  remember(`draft.${owner}`, null);
}

export const hasDrafts = (owner: string): boolean =>
  recall(`draft.${owner}`, null) !== null ||
  keysStartingWith(`drafts.${owner}.`).some((key) => recall<Draft[]>(key, []).length > 0);

function forgetDraftsOfTab(): void {
  for (const key of keysStartingWith("drafts.", "tab")) remember(key, null, "tab");
}

/** In every course, and in every tab that is open. */
export function forgetDrafts(owner: string): void {
  for (const key of [`draft.${owner}`, ...keysStartingWith(`drafts.${owner}.`)])
    remember(key, null);
  forgetDraftsOfTab();
  remember("drafts-forgotten", Date.now());
}

addEventListener("storage", ({ key }) => key?.endsWith("drafts-forgotten") && forgetDraftsOfTab());

/** There are none without an `owner`. A link to another version than a draft's does not open it. */
export function useDrafts(owner: string | null, rules: string, linked?: number): Drafts {
  const key = `drafts.${owner}${courseSuffix()}.${rules}`;
  const kept = (): Draft[] => recall<Draft[]>(key, []);
  const [own, setOwn] = useState(() => {
    if (owner === null) return null;
    takeOverOldDraft(owner, key);
    const { draft } = recall<{ draft?: Draft | null }>(key, { draft: kept()[0] }, "tab");
    return draft && (linked === undefined || linked === draft.base) ? draft : null;
  });
  const latest = useRef(own);
  const [, redraw] = useState({});
  useEffect(() => {
    if (own) remember(key, { draft: own }, "tab");
    const update = (): void => redraw({});
    addEventListener("storage", update);
    return () => removeEventListener("storage", update);
  }, []);

  const hold = (draft: Draft | null): void => {
    latest.current = draft;
    remember(key, { draft }, "tab");
    setOwn(draft);
  };
  const without = (draft: Draft | null): Draft[] => kept().filter(({ id }) => id !== draft?.id);
  return {
    own,
    current: () => latest.current,
    others: owner === null ? [] : without(own),
    save(edits) {
      const draft = edits && stamped(edits);
      remember(key, [...(draft ? [draft] : []), ...without(latest.current)]);
      hold(draft);
    },
    open(draft) {
      if (own) remember(key, [own, ...without(own)]);
      hold(draft);
    },
    discard(draft) {
      remember(key, without(draft));
      redraw({});
    },
  };
}
