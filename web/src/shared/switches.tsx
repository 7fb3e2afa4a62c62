import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { language, setLanguage, t } from "./language";
import { useRemembered } from "./storage";

/** The buttons for language and theme. A click draws the calling component anew. */
export function useSwitches(): JSX.Element {
  const [, setShownLanguage] = useState(language());
  const [theme, setTheme] = useRemembered<"" | "light" | "dark">("theme", "");
  useLayoutEffect(() => {
    document.documentElement.lang = t("en", "zh-CN");
    document.documentElement.dataset.theme = theme;
  });
  const switchLanguage = (): void => {
    setLanguage(language() === "zh" ? "en" : "zh");
    setShownLanguage(language());
  };
  const switchTheme = (): void => {
    const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    setTheme(isDark ? "light" : "dark");
  };
  const themeLabel = t("Light or dark", "浅色或深色");
  return (
    <>
      <button class="quiet" lang={t("zh-CN", "en")} onClick={switchLanguage}>
        {t("中文", "English")}
      </button>
      <button class="quiet" onClick={switchTheme} aria-label={themeLabel} title={themeLabel}>
        ◐
      </button>
    </>
  );
}
