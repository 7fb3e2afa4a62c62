// One move of the followed bot: its answer, its time and its log.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../shared/browser";
import { t } from "../shared/language";

import type { Film, Frame } from "./film";
import type { InputProps, Parts } from "./parts";
import { MOVE_SIGNS, faultText, millisecondsText, moveName } from "./words";

/** The course tells students to look for the map and the answer in the browser's console. */
export function useConsoleLog(film: Film, parts: Parts, tick: number, isRunning: boolean): void {
  const logged = useRef<number>();
  const answered = Math.min(tick, film.newestTick - 1);
  useEffect(() => {
    // A fast film shows only some ticks, and all are logged.
    const last = logged.current;
    const first = isRunning && last !== undefined && last < answered ? last + 1 : answered;
    for (let each = Math.max(first, film.firstTick); each <= answered; each++) {
      const frame = film.at(each);
      if (frame.input.length === 0) break;
      const text = parts.consoleText?.(frame) ?? frame.input.join(" ");
      const answer = frame.turn?.moves[film.start.seat] ?? "none";
      console.log(`tick ${each + 1}\n${text.trimEnd()}\nanswer: ${answer}`);
    }
    logged.current = answered;
  }, [film, answered]);
}

/** For a game with no panel of its own. */
export function PlainInput({ frame }: InputProps): JSX.Element {
  const title = t(`The input on tick ${frame.tick + 1}`, `第 ${frame.tick + 1} 秒的输入`);
  return (
    <section class="card input-list">
      <h2>{title}</h2>
      <pre tabIndex={0}>{frame.input.join(" ")}</pre>
    </section>
  );
}

function LinkButton({ tick }: { tick: number }): JSX.Element {
  const [copiedTick, setCopiedTick] = useState<number>();
  const copy = async (): Promise<void> => {
    const link = `${location.href.split("#")[0]}#tick=${tick}`;
    try {
      await navigator.clipboard.writeText(link);
      setCopiedTick(tick);
    } catch {
      prompt(t("A link to this tick", "指向这一刻的链接"), link); // plain HTTP has no clipboard
    }
  };
  return (
    <button onClick={() => void copy()}>
      {copiedTick === tick ? t("Copied", "已复制") : t("Copy link", "复制链接")}
    </button>
  );
}

export function Inspector({ film, frame }: { film: Film; frame: Frame }): JSX.Element {
  const { seat, snakes, is_owner: isOwner } = film.start;
  const { turn } = frame;
  const tick = frame.tick + 1;
  const move = turn?.moves[seat] ?? null;
  const noLog = isOwner
    ? t(
        'Nothing. Print with fprintf(stderr, "...").',
        '没有输出。可用 fprintf(stderr, "...") 打印。',
      )
    : t("Only its owner and teachers see the log.", "只有作者本人和老师能看到日志。");
  return (
    <section class="card inspector">
      <h2>{t(`Tick ${tick} of ${snakes[seat].name}`, `${snakes[seat].name} 的第 ${tick} 秒`)}</h2>
      <dl>
        <dt>{t("Answer", "输出")}</dt>
        <dd class="answer">
          {move === null ? "–" : `${move} ${MOVE_SIGNS[move]} ${moveName(move)}`}
        </dd>
        <dt>{t("CPU time", "CPU 时间")}</dt>
        <dd>{turn?.cpu_us ? millisecondsText(turn.cpu_us) : "–"}</dd>
      </dl>
      {turn?.fault && <p class="notice bad">{t("It ", "程序") + faultText(turn.fault)}</p>}
      <pre class={turn?.log ? "log" : "log muted"} tabIndex={0} aria-label="stderr">
        {turn?.log ?? `stderr: ${noLog}`}
      </pre>
      <div class="row">
        <button
          disabled={frame.input.length === 0}
          title={t("Run your bot on it: ./bot < FILE", "用它运行你的程序：./bot < 文件名")}
          onClick={() => saveFile(`tick-${tick}.txt`, frame.input.join(" "), frame.memory)}
        >
          {t("Download input", "下载输入")}
        </button>
        <LinkButton tick={frame.tick} />
      </div>
    </section>
  );
}
