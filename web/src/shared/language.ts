import { recall, remember } from "./storage";

export type Language = "en" | "zh";

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(zh|en)/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

let current: Language | undefined;

export function language(): Language {
  return (current ??= recall("language", browserLanguage()));
}

export function setLanguage(next: Language): void {
  current = next;
  remember("language", next);
}

/** Both languages stand side by side wherever text is written, so neither can be left behind. */
export function t(english: string, chinese: string): string {
  return language() === "zh" ? chinese : english;
}

/** One that a script has set need not end with its minute. */
export const deadlineText = (unixSeconds: number): string =>
  dateText(unixSeconds, unixSeconds % 60 !== 59);

export function dateText(unixSeconds: number, withSeconds = false): string {
  return new Date(unixSeconds * 1000).toLocaleString(t("en-GB", "zh-CN"), {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    second: withSeconds ? "2-digit" : undefined,
  });
}
