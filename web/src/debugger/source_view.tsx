// The source, with how often each line runs and the one that runs next.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../shared/language";
import { backToLine, onToLine } from "./goals";
import type { Command } from "./goals";
import type { Step, Trace } from "./model";

const KEYWORDS =
  "auto bool break case char class const constexpr continue default delete do double else enum " +
  "float for goto if int long namespace new return short signed sizeof static struct switch " +
  "template typedef union unsigned using void while";
const TOKEN = new RegExp(
  String.raw`(\/\/.*|\/\*[^]*?\*\/)|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|` +
    String.raw`(\b\d[\w.']*|#\s*\w+)|\b(${KEYWORDS.replaceAll(" ", "|")})\b`,
);
/** What `split` gives in turn: plain text, and then each group of the pattern. */
const KINDS = [undefined, "comment", "string", "number", "keyword"];

function colouredLines(source: string): ComponentChildren[][] {
  const lines: ComponentChildren[][] = [[]];
  source
    .trimEnd()
    .split(TOKEN)
    .forEach((piece: string | undefined, index) => {
      const kind = KINDS[index % KINDS.length];
      piece?.split("\n").forEach((part, row) => {
        if (row > 0) lines.push([]);
        if (part) lines[lines.length - 1].push(kind ? <span class={kind}>{part}</span> : part);
      });
    });
  return lines;
}

/** In letters. A phone shows a tab as two. */
const indentOf = (line: string): number => line.replaceAll("\t", "  ").search(/[^ ]|$/);

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const countText = (count: number): string => (count < 100_000 ? `${count}` : SHORT.format(count));

interface Props {
  trace: Trace;
  step?: Step;
  run: (command: Command) => void;
}

export function SourceView({ trace, step, run }: Props): JSX.Element {
  const lines = useMemo(() => colouredLines(trace.source), [trace.source]);
  const indents = useMemo(() => trace.source.split("\n").map(indentOf), [trace.source]);
  const totals = new Map(trace.lines.map(([line, count]) => [line, count]));
  const soFar = new Map(step?.lines.map(([line, count]) => [line, count]));
  const most = Math.max(2, ...totals.values());
  const current = step?.calls[0]?.line;
  const shown = step?.calls.find((call) => call.is_shown)?.line;

  // Only the box scrolls, so the page stays where it is.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>(`[data-line="${shown}"]`);
    if (!box.current || !row) return;
    const { scrollTop, clientHeight } = box.current;
    const below = row.offsetTop - scrollTop;
    if (below < 2 * row.offsetHeight || below > clientHeight - 3 * row.offsetHeight)
      box.current.scrollTop = row.offsetTop - clientHeight / 3;
  }, [shown, step?.step]);

  const lineRow = (code: ComponentChildren, line: number): JSX.Element => {
    const total = totals.get(line) ?? 0;
    const done = soFar.get(line) ?? 0;
    const [back, on] = [backToLine(line), onToLine(line)];
    const nearest: Command = (from, whole) => on(from, whole) ?? back(from, whole);
    const state = line === current ? (step?.has_crashed ? "crashed" : "next") : "";
    return (
      <div
        key={line}
        class={`source-line ${total > 0 ? "ran" : ""} ${state} ${line === shown ? "shown" : ""}`}
        data-line={line}
        aria-current={line === current ? "step" : undefined}
        onClick={(event) => {
          if (getSelection()?.isCollapsed !== false || event.shiftKey)
            run(event.shiftKey ? back : nearest);
        }}
        onMouseDown={(event) => event.shiftKey && event.preventDefault()}
      >
        <span
          class="count"
          style={{ "--share": `${total && 15 + (85 * Math.log(total)) / Math.log(most)}%` }}
          title={
            total > 0
              ? t(`Has run ${done} of its ${total} times`, `共执行 ${total} 次，已执行 ${done} 次`)
              : undefined
          }
        >
          {total > 0 && (
            <>
              {countText(done)}/<wbr />
              {countText(total)}
            </>
          )}
        </span>
        <span class="line-number">{line}</span>
        <button
          class="line-back"
          disabled={done === 0}
          tabIndex={-1}
          title={t(`Back to when line ${line} last ran`, `退回到上一次执行第 ${line} 行`)}
          onClick={(event) => {
            event.stopPropagation();
            run(back);
          }}
        >
          ↶
        </button>
        <code style={{ "--indent": `${indents[line - 1]}ch` }}>{code}</code>
      </div>
    );
  };
  return (
    <div class="source-view" ref={box} role="group" aria-label={t("Source", "源代码")}>
      <div>{lines.map((code, index) => lineRow(code, index + 1))}</div>
    </div>
  );
}
