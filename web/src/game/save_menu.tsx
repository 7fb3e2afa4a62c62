// A game as a file, which is without anything private unless the reader asks for that.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import { scoped } from "../shared/scope";

interface Props {
  match: number;
  seat: number;
  /** Whether the reader may see the log of any bot in it. */
  hasPrivate: boolean;
}

export function SaveMenu({ match, seat, hasPrivate }: Props): JSX.Element {
  const [isPrivate, setPrivate] = useState(false);
  const link = (end: string): string =>
    scoped(`/api/matches/${match}/${end}private=${Number(isPrivate)}`);
  return (
    <details class="save-menu">
      <summary>{t("Save", "保存")}</summary>
      <div class="card">
        {hasPrivate && (
          <label class="switch">
            <input type="checkbox" checked={isPrivate} onChange={() => setPrivate(!isPrivate)} />
            {t("With the log and drawings", "包含日志和绘图")}
          </label>
        )}
        {isPrivate && (
          <p class="notice warn">
            {t(
              "Anyone who gets the file can then read the logs and memories that you can.",
              "这样，拿到文件的人都能看到你能看到的日志和程序的记忆。",
            )}
          </p>
        )}
        <div class="row">
          <a href={link(`html?seat=${seat}&`)}>{t("Save as a page", "另存为网页")}</a>
          <a href={link("replay?")}>{t("Replay file", "回放文件")}</a>
        </div>
      </div>
    </details>
  );
}
