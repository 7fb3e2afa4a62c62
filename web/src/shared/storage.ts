// The reader's choices, kept in the browser. Where storage is refused, they last for the page.
import { useState } from "preact/hooks";

/** What a tab keeps outlives a reload, and no other tab sees it. */
type Keeper = "browser" | "tab";

const storageOf = (keeper: Keeper): Storage => (keeper === "tab" ? sessionStorage : localStorage);

export function recall<Value>(key: string, otherwise: Value, keeper: Keeper = "browser"): Value {
  try {
    return (
      (JSON.parse(storageOf(keeper).getItem(`snakepit.${key}`) ?? "null") as Value) ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown, keeper: Keeper = "browser"): void {
  try {
    storageOf(keeper).setItem(`snakepit.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

export function keysStartingWith(start: string, keeper: Keeper = "browser"): string[] {
  try {
    return Object.keys(storageOf(keeper))
      .filter((key) => key.startsWith(`snakepit.${start}`))
      .map((key) => key.replace("snakepit.", ""));
  } catch {
    return [];
  }
}

export function useRemembered<Value>(
  key: string,
  otherwise: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall(key, otherwise));
  const change = (next: Value): void => {
    remember(key, next);
    setValue(next);
  };
  return [value, change];
}
