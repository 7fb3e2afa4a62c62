// The 1200 numbers. They are written by hand, cell by cell, since few change from tick to tick.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shared/language";
import { STEPS, columnOf, rowOf } from "../../viewer/film";
import type { Cell, Film, Frame } from "../../viewer/film";
import type { InputProps } from "../../viewer/parts";
import { BOARD, explain } from "./numbers";

export function pointedText(film: Film, frame: Frame, cell: Cell | undefined): string {
  if (cell === undefined || frame.input.length === 0) {
    return t(
      "Point at a cell to see what its number means.",
      "指向一个格子，查看它的数字是什么意思。",
    );
  }
  const place = `map[${rowOf(BOARD, cell)}][${columnOf(BOARD, cell)}] = ${Number(frame.input[cell])}`;
  return `${place} · ${explain(film.start, frame, cell)}`;
}

function makeCells(sheet: HTMLElement): HTMLElement[] {
  const add = (line: HTMLElement, tag: string, text: number | ""): HTMLElement =>
    line.appendChild(Object.assign(document.createElement(tag), { textContent: String(text) }));
  const cells: HTMLElement[] = [];
  for (let row = -1; row < BOARD.rows; row++) {
    const line = add(sheet, "div", "");
    add(line, "b", row < 0 ? "" : row);
    for (let column = 0; column < BOARD.columns; column++) {
      if (row < 0) add(line, "b", column);
      else cells.push(add(line, "span", ""));
    }
  }
  return cells;
}

export function NumberGrid({
  film,
  frame,
  cursor,
  isPlaying,
  isRacing,
  onPoint,
}: InputProps): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const cells = useRef<HTMLElement[]>([]);
  const shown = useRef<string[]>([]);
  const own = frame.snakes[film.start.seat].body;

  // While the game runs, numbers that are out of view are not worth a frame's time.
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setInView(seen[seen.length - 1].isIntersecting),
    );
    if (sheet.current) observer.observe(sheet.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (isRacing || (isPlaying && !isInView)) return;
    if (sheet.current && cells.current.length === 0) cells.current = makeCells(sheet.current);
    cells.current.forEach((element, cell) => {
      const word = frame.input[cell] ?? "";
      if (word === shown.current[cell]) return;
      const number = Number(word);
      element.textContent = word.trim();
      element.className =
        number === 0
          ? ""
          : number === frame.food[cell]
            ? "eat"
            : own.includes(cell)
              ? "own"
              : "foe";
    });
    shown.current = frame.input;
  }, [frame, isPlaying, isRacing, isInView]);

  const reveal = (cell: Cell | undefined): void => {
    const element = cell === undefined ? undefined : cells.current[cell];
    if (element) sheet.current?.scrollTo(element.offsetLeft - sheet.current.clientWidth / 2, 0);
  };
  useLayoutEffect(() => reveal(isPlaying ? undefined : own[0]), [frame, isPlaying]);
  useLayoutEffect(() => {
    const element = cursor === undefined ? undefined : cells.current[cursor];
    element?.toggleAttribute("data-cursor", true);
    return () => element?.removeAttribute("data-cursor");
  }, [cursor]);

  const moveCursor = (event: KeyboardEvent): void => {
    const step = STEPS[["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(event.key)];
    if (!step) return;
    event.preventDefault();
    const from = cursor ?? own[0] ?? 0;
    const row = Math.max(0, Math.min(rowOf(BOARD, from) + step[0], BOARD.rows - 1));
    const column = Math.max(0, Math.min(columnOf(BOARD, from) + step[1], BOARD.columns - 1));
    onPoint(row * BOARD.columns + column);
    reveal(row * BOARD.columns + column);
  };
  const point = (event: PointerEvent): void => {
    const cell = cells.current.indexOf(event.target as HTMLElement);
    if (cell >= 0) onPoint(cell);
  };
  const title = t(
    `The 1200 numbers read for tick ${frame.tick + 1}`,
    `第 ${frame.tick + 1} 秒读到的 1200 个数`,
  );
  return (
    <section class="card numbers">
      <h2>{title}</h2>
      <p class="pointed" aria-live={isPlaying ? "off" : "polite"}>
        {isRacing
          ? t("Pause or slow down to read them.", "暂停或放慢后即可查看。")
          : pointedText(film, frame, cursor)}
      </p>
      <div
        ref={sheet}
        class="sheet"
        style={{ visibility: isRacing ? "hidden" : "" }}
        role="application"
        aria-label={t(`${title}; the arrow keys choose a cell`, `${title}；用方向键选择格子`)}
        tabIndex={0}
        onKeyDown={moveCursor}
        onPointerMove={point}
        onPointerDown={point}
      />
    </section>
  );
}
