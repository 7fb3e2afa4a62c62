// The reader's choices, kept in the browser. Where storage is refused, they last for the page.
import { useState } from "preact/hooks";

export function recall<Value>(key: string, otherwise: Value): Value {
  try {
    return (JSON.parse(localStorage.getItem(`snakepit.${key}`) ?? "null") as Value) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`snakepit.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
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
