// One move of the followed bot: its answer, its time and its log.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { partsOf } from "../rulesets/list";
import { saveFile } from "../shared/browser";
import { t } from "../shared/language";
import { drawingOf } from "./drawing";
import type { Drawing } from "./drawing";
import type { Film, Frame } from "./film";
import type { InputProps, Parts } from "./parts";
import { linkTo } from "./playback";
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

function LinkButton({ tick, seat }: { tick: number; seat?: number }): JSX.Element {
  const [copiedTick, setCopiedTick] = useState<number>();
  const copy = async (): Promise<void> => {
    const link = linkTo(tick, seat);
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

function whyNoLog(film: Film, frame: Frame): string {
  const { turn } = frame;
  if (!film.start.is_owner) {
    return t("Only its owner and teachers see the log.", "只有作者本人和老师能看到日志。");
  }
  if (!turn) return t("No move was made here.", "这里还没有走下一步。");
  if (turn.log_lost === "dropped") {
    return t(
      "Not kept. Rated games and comparisons keep no logs; a game from the Game page does.",
      "没有保存。计分的对局和版本比较不保存日志；在对战页开始的对局会保存。",
    );
  }
  if (turn.log_lost === "full") {
    return t(
      "Not kept: the log had reached its limit for one game. Print less, or only on some ticks.",
      "没有保存：日志已达到一局的上限。请少打印一些，或只在某几秒打印。",
    );
  }
  if (film.start.is_web_bot) {
    return t("A web server keeps its own log.", "网络服务器的日志在它自己那里。");
  }
  if (turn.log?.includes("@draw")) {
    return t("Only drawings, which are on the board.", "只有绘图，已画在棋盘上。");
  }
  if (partsOf(film.start.rules).answersInWords) {
    return t(
      'Nothing. Print to stderr; a line such as "@draw cell 3 5 red" marks a cell.',
      '没有输出。可以打印到 stderr；像 "@draw cell 3 5 red" 这样的一行会标出一个格子。',
    );
  }
  return t(
    'Nothing. Print with fprintf(stderr, "..."), or mark a cell with fprintf(stderr, "@draw cell 3 5 red\\n").',
    '没有输出。可用 fprintf(stderr, "...") 打印，或用 fprintf(stderr, "@draw cell 3 5 red\\n") 标出一个格子。',
  );
}

function Mistakes({ mistakes }: Pick<Drawing, "mistakes">): JSX.Element | null {
  const MOST_LETTERS = 50;
  if (mistakes.length === 0) return null;
  const [{ line, why }] = mistakes;
  const more = mistakes.length - 1;
  return (
    <p class="notice warn">
      {t("Not drawn: ", "没有画出：")}
      <code>{line.length > MOST_LETTERS ? `${line.slice(0, MOST_LETTERS)}…` : line}</code>
      <br />
      {t(...why)}
      {more > 0 && t(` Other lines not drawn: ${more}.`, `另有 ${more} 行没有画出。`)}
    </p>
  );
}

interface Props {
  film: Film;
  frame: Frame;
  /** What a copied link opens: the tick on the board, which may be past the bot's last move. */
  link: { tick: number; seat?: number };
}

export function Inspector({ film, frame, link }: Props): JSX.Element {
  const { seat } = film.start;
  const { turn } = frame;
  const tick = frame.tick + 1;
  const move = turn?.moves[seat] ?? null;
  const name = film.nameOn(seat, tick);
  const { text, mistakes } = drawingOf(frame);
  const speaks = partsOf(film.start.rules).answersInWords;
  const hasText = text.trim() !== "";
  return (
    <section class="card inspector">
      <h2>{t(`Tick ${tick} of ${name}`, `${name} 的第 ${tick} 秒`)}</h2>
      <dl>
        <dt>{film.isForced(seat, tick) ? t("Forced", "指定") : t("Answer", "输出")}</dt>
        <dd class="answer">
          {move === null
            ? "–"
            : `${speaks ? "" : move} ${MOVE_SIGNS[move]} ${moveName(move)}`.trim()}
        </dd>
        <dt>{film.start.is_web_bot ? t("Latency", "延迟") : t("CPU time", "CPU 时间")}</dt>
        <dd>{turn?.cpu_us ? millisecondsText(turn.cpu_us) : "–"}</dd>
      </dl>
      {turn?.shout && (
        <p class="notice">{t(`It shouts: ${turn.shout}`, `它喊道：${turn.shout}`)}</p>
      )}
      {turn?.fault && <p class="notice bad">{t("It ", "程序") + faultText(turn.fault)}</p>}
      {film.isForced(seat, tick) && (
        <p class="notice">
          {t(
            "This move was forced in a what-if. The bot may have chosen another.",
            "这一步是在“如果”中指定的，程序自己的选择可能不同。",
          )}
        </p>
      )}
      <Mistakes mistakes={mistakes} />
      <pre class={hasText ? "log" : "log muted"} tabIndex={0} aria-label="stderr">
        {hasText ? text : `stderr: ${whyNoLog(film, frame)}`}
      </pre>
      <div class="row">
        <button
          disabled={frame.input.length === 0}
          title={t("Run your bot on it: ./bot < FILE", "用它运行你的程序：./bot < 文件名")}
          onClick={() => saveFile(`tick-${tick}.txt`, frame.input.join(" "), frame.memory)}
        >
          {t("Download input", "下载输入")}
        </button>
        <LinkButton {...link} />
      </div>
    </section>
  );
}
