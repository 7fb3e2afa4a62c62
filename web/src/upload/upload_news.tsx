// Above the game that follows an upload: what the upload page would have said about that version.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../shared/language";
import { Link } from "../shared/navigation";
import { sentenceOf, useCheck } from "./findings";
import { playingText, triedText } from "./report";
import type { Uploaded } from "./send";

// The game gets the server's cores before the check does.
const HEAD_START_MILLISECONDS = 1500;

interface News extends Uploaded {
  owner: string;
}

let announced: { news: News; match: string | null } | undefined;

const matchIn = ({ search }: URL | Location): string | null =>
  new URLSearchParams(search).get("match");

/** Call it as soon as the game's page has been gone to. */
export function announce(news: News): void {
  announced = { news, match: matchIn(location) };
}

function Notice({ news }: { news: News }): JSX.Element | null {
  const { owner, version, warnings, receipt } = news;
  const [mayCheck, setMayCheck] = useState(false);
  const [isClosed, setClosed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setMayCheck(true), HEAD_START_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  const findings = useCheck(owner, mayCheck ? version : undefined).value?.findings ?? [];
  const bug = findings.find(({ severity }) => severity === "bug");
  const lines = [
    receipt.status === "tried" && triedText(version) + playingText(news.active_version),
    receipt.penalty > 0 &&
      receipt.status.startsWith("counts") &&
      t(
        `Version ${version} came late, which costs ${receipt.penalty}%.`,
        `版本 ${version} 是迟交的，计分时扣除 ${receipt.penalty}%。`,
      ),
    ...warnings,
    bug && (bug.line ? t(`Line ${bug.line}: `, `第 ${bug.line} 行：`) : "") + sentenceOf(bug),
  ].filter(Boolean);
  if (isClosed || lines.length === 0) return null;
  return (
    <div class={bug ? "notice bad news" : "notice warn news"} role="status">
      <div>
        {lines.map((line, at) => (
          <p key={at}>
            {line}{" "}
            {at === lines.length - 1 && (
              <Link href="/upload">{t("Back to the editor", "回到编辑器")}</Link>
            )}
          </p>
        ))}
      </div>
      <button class="link" onClick={() => setClosed(true)}>
        {t("Hide", "收起")}
      </button>
    </div>
  );
}

export function UploadNews({ address }: { address: URL }): JSX.Element | null {
  if (address.pathname !== "/game" || announced?.match !== matchIn(address)) return null;
  return <Notice key={announced.match} news={announced.news} />;
}
