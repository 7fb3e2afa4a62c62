// Requests as components see them: a value, an error to show, or neither yet.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api } from "./api";
import { language } from "./language";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface Resource<Value> {
  value?: Value;
  error?: string;
  /** Whether an answer is on its way, the first or a later one. */
  isLoading: boolean;
  reload: () => void;
}

let preloaded: { path?: string; value?: unknown } = {};

/** Fetches what the next page needs before it can show anything. */
export async function preload(path: string): Promise<void> {
  preloaded = { path, value: await api("GET", path) };
}

/** GETs `path`, if any, and again when it, `key` or the language changes, or the tab is back. */
export function useResource<Value>(path: string | null, key?: unknown): Resource<Value> {
  const [loaded, setLoaded] = useState<{ path?: string; value?: Value; error?: string }>(() => {
    if (preloaded.path !== path) return {};
    const value = preloaded.value as Value;
    preloaded = {};
    return { path, value };
  });
  const [attempt, setAttempt] = useState(0);
  const asking = useMemo(() => ({ isAnswered: path === null }), [path, key, attempt, language()]);
  useLayoutEffect(() => {
    let isWanted = true;
    if (path !== null) {
      const settle = (change: Parameters<typeof setLoaded>[0]): void => {
        asking.isAnswered = true;
        if (isWanted) setLoaded(change);
      };
      api<Value>("GET", path).then(
        (value) => settle({ path, value }),
        (error) =>
          settle((old) => ({ ...(old.path === path && old), path, error: messageOf(error) })),
      );
    }
    return () => (isWanted = false);
  }, [asking]);
  const reload = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    const catchUp = (): void => void (document.hidden || reload());
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);
  return { ...(loaded.path === path && loaded), isLoading: !asking.isAnswered, reload };
}

const PATIENCE_MILLISECONDS = 60_000;

/** Asks again after each answer, while `isWanted`. Asking sooner would throw that answer away. */
export function usePolling(
  resource: Resource<unknown>,
  isWanted: boolean,
  milliseconds: number,
): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const timer = setInterval(
      resource.reload,
      resource.isLoading ? PATIENCE_MILLISECONDS : milliseconds,
    );
    return () => clearInterval(timer);
  }, [isWanted, resource.isLoading]);
}

export interface Action {
  /** Does nothing while the last one is under way. */
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error?: string;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  const run = (work: () => Promise<unknown>): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error) => setState({ isBusy: false, error: messageOf(error) }),
    );
  };
  return { ...state, run };
}

/** A form's submit handler, which gives `work` each field's text by name. */
export function submitting(
  action: Action,
  work: (field: (name: string) => string, form: HTMLFormElement) => Promise<unknown>,
): (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    action.run(() => work((name) => (fields.get(name) as string | null) ?? "", form));
  };
}

export function Problem({ of }: { of: { error?: string } }): JSX.Element | null {
  if (!of.error) return null;
  return (
    <p class="notice bad" role="alert">
      {of.error}
    </p>
  );
}
