// The keys, and the same as buttons that show themselves when the pointer moves.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../shared/language";
import { useGameKeys } from "../viewer/keys";
import type { Command, Show } from "./model";

const AWAKE_MILLISECONDS = 3000;

// A clicker sends PageDown and PageUp or arrows, and from its other buttons F5 and "." or B.
const KEYS: Record<string, Command | undefined> = {
  " ": "next",
  pagedown: "next",
  arrowright: "next",
  arrowdown: "next",
  pageup: "back",
  arrowleft: "back",
  arrowup: "back",
  s: "skip",
  end: "skip",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  ".": "pause",
  b: "pause",
};

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // the page is as good in a window
}

function useIsAwake(): boolean {
  const [isAwake, setAwake] = useState(true);
  useEffect(() => {
    let timer = 0;
    const wake = (): void => {
      setAwake(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setAwake(false), AWAKE_MILLISECONDS);
    };
    wake();
    const events = ["pointermove", "pointerdown"];
    for (const name of events) addEventListener(name, wake);
    return () => {
      clearTimeout(timer);
      for (const name of events) removeEventListener(name, wake);
    };
  }, []);
  return isAwake;
}

function nextName({ game }: Show): string {
  if (!game || game.over) return t("Next", "下一步");
  return game.playing ? t("Pause", "暂停") : t("Play", "播放");
}

interface Props {
  show: Show;
  onCommand: (action: Command) => void;
  children: ComponentChildren;
}

export function Controls({ show, onCommand, children }: Props): JSX.Element {
  const isAwake = useIsAwake();
  useGameKeys((event) => {
    // An input method hides the letter, but not which key it is.
    const key = (event.key === "Process" ? event.code.replace("Key", "") : event.key).toLowerCase();
    const action = show.can_control ? KEYS[key] : undefined;
    const isFullScreen = key === "f" || (key === "f5" && show.can_control);
    // A key that is held down must not race through the results.
    if (action && !event.repeat) onCommand(action);
    if (isFullScreen && !event.repeat) toggleFullScreen();
    return action !== undefined || isFullScreen;
  });
  const isInGame = show.game !== null && !show.game.over;
  const button = (action: Command, name: string, key: string, isEnabled: boolean): JSX.Element => (
    <button
      class={action === "next" ? "primary" : ""}
      disabled={!isEnabled}
      onClick={() => onCommand(action)}
    >
      {name}
      <kbd aria-hidden>{key}</kbd>
    </button>
  );
  return (
    <div class="remote" data-awake={isAwake || undefined}>
      {show.can_control && (
        <div class="drive">
          {button("back", t("Back", "上一步"), "←", show.scene.index > 0)}
          {button("next", nextName(show), "→", show.scene.kind !== "podium")}
          {button("skip", t("Skip", "跳到结束"), "S", isInGame)}
          {button("slower", t("Slower", "减速"), "−", isInGame)}
          {button("faster", t("Faster", "加速"), "+", isInGame)}
        </div>
      )}
      {document.fullscreenEnabled && (
        <button onClick={toggleFullScreen}>
          {t("Full screen", "全屏")}
          <kbd aria-hidden>F</kbd>
        </button>
      )}
      {children}
    </div>
  );
}
