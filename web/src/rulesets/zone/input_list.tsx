// A list that a bot read, line by line with what each line means, and its memory.
import type { JSX } from "preact";
import { t } from "../../shared/language";
import { columnOf, rowOf } from "../../viewer/film";
import type { Cell, Film, Frame } from "../../viewer/film";
import type { InputProps, Parts } from "../../viewer/parts";
import { moveName } from "../../viewer/words";

interface Line {
  text: string;
  meaning: string;
  cell?: Cell;
}

/** Where the games that share this list differ. */
export interface Wording {
  ticksLeft: (left: number, film: Film) => string;
  heldKey: (name: string, left: number) => string;
}

export const ZONE_WORDING: Wording = {
  ticksLeft: (left) => t(`ticks left, this one included: ${left}`, `剩余 ${left} 秒（含这一秒）`),
  heldKey: (name, left) =>
    t(`a key that ${name} holds for ${left} more ticks`, `${name} 持有的钥匙，还剩 ${left} 秒`),
};

function itemName(value: number): string {
  const names: Record<number, string | undefined> = {
    [-1]: t("a growth bean", "增长豆"),
    [-2]: t("a trap", "陷阱"),
    [-3]: t("a key on the ground", "地上的钥匙"),
    [-5]: t("the chest", "宝箱"),
  };
  return names[value] ?? t(`a bean worth ${value}`, `${value} 分的豆子`);
}

function areaText([left, top, right, bottom]: number[]): string {
  return t(
    `columns ${left} to ${right}, rows ${top} to ${bottom}`,
    `第 ${left} 到 ${right} 列、第 ${top} 到 ${bottom} 行`,
  );
}

/** Reads the input as a bot would. */
class Explainer {
  readonly lines: Line[] = [];
  private readonly texts: string[];

  constructor(
    private readonly film: Film,
    frame: Frame,
    wording: Wording,
  ) {
    this.texts = frame.input.join(" ").trimEnd().split("\n");
    this.take(([left]) => wording.ticksLeft(left, film));
    this.list(
      t("items follow, each as y x value ticks_left", "个物品，每行是 y x 数值 剩余秒数"),
      () =>
        this.takeCell(
          ([value, left]) =>
            itemName(value) + (left < 0 ? "" : t(`, for ${left} more ticks`, `，还剩 ${left} 秒`)),
        ),
    );
    this.list(t("living snakes follow", "条存活的蛇"), () => this.takeSnake());
    this.list(t("chests follow, as y x worth", "个宝箱，每行是 y x 分值"), () =>
      this.takeCell(([worth]) => t(`the chest, worth ${worth}`, `宝箱，价值 ${worth} 分`)),
    );
    this.list(
      t("keys follow, each as y x holder ticks_left", "把钥匙，每行是 y x 持有者 剩余秒数"),
      () =>
        this.takeCell(([holder, left]) =>
          holder < 0 ? itemName(-3) : wording.heldKey(this.nameOf(holder), left),
        ),
    );
    this.take((area) => t(`the zone now: ${areaText(area)}`, `当前安全区：${areaText(area)}`));
    const never = t("the zone will not shrink again", "安全区不会再收缩");
    this.take(([tick, ...area]) =>
      tick < 0
        ? never
        : t(
            `on tick ${tick} it next changes, to ${areaText(area)}`,
            `第 ${tick} 秒它将变为${areaText(area)}`,
          ),
    );
    this.take(([tick, ...area]) =>
      tick < 0
        ? never
        : t(
            `on tick ${tick} that shrinking ends, at ${areaText(area)}`,
            `第 ${tick} 秒这轮收缩结束，变为${areaText(area)}`,
          ),
    );
  }

  private nameOf(id: number): string {
    return this.film.start.snakes.find((snake) => Number(snake.seen_as) === id)?.name ?? `${id}`;
  }

  private take(explain: (numbers: number[]) => string): number[] {
    const text = this.texts[this.lines.length];
    const numbers = text.split(" ").map(Number);
    this.lines.push({ text, meaning: explain(numbers) });
    return numbers;
  }

  private takeCell(explain: (rest: number[]) => string): void {
    const [row, column] = this.take((numbers) => explain(numbers.slice(2)));
    this.lines[this.lines.length - 1].cell = row * this.film.start.board.columns + column;
  }

  private list(what: string, takeOne: () => void): void {
    for (let [count] = this.take(([number]) => `${number} ${what}`); count > 0; count--) takeOne();
  }

  private takeSnake(): void {
    const [id, length] = this.take(([who, cells, score, heading, cooldown, shield, key]) => {
      const holds = key ? t(", holds a key", "，持有钥匙") : t(", no key", "，没有钥匙");
      return (
        t(
          `${this.nameOf(who)}: length ${cells}, score ${score}, heading ${moveName(heading)}, shield cooldown ${cooldown}, shield ticks ${shield}`,
          `${this.nameOf(who)}：长度 ${cells}，得分 ${score}，方向${moveName(heading)}，护盾冷却 ${cooldown}，护盾剩余 ${shield}`,
        ) + (key === undefined ? "" : holds)
      );
    });
    const name = this.nameOf(id);
    for (let index = 0; index < length; index++) {
      this.takeCell(() =>
        index === 0
          ? t(`the head of ${name}`, `${name} 的蛇头`)
          : t(`the body of ${name}`, `${name} 的蛇身`),
      );
    }
  }
}

function pointedLines(film: Film, frame: Frame, cell: Cell | undefined, wording: Wording): string {
  if (cell === undefined)
    return t(
      "Point at a cell to see its lines in the input.",
      "指向一个格子，查看它在输入中的内容。",
    );
  const lines = new Explainer(film, frame, wording).lines.filter((line) => line.cell === cell);
  const place = `y = ${rowOf(frame.board, cell)}, x = ${columnOf(frame.board, cell)}`;
  return `${place} · ${lines.map(({ meaning }) => meaning).join("; ") || t("an empty cell", "空格")}`;
}

function memoryText(film: Film, frame: Frame): string {
  if (!film.start.is_owner)
    return t("Only its owner and teachers see the memory.", "只有作者本人和老师能看到记忆。");
  if (frame.memory.length > 0) return new TextDecoder().decode(frame.memory);
  return t(
    "Nothing. What a bot prints after its answer's line comes back here.",
    "没有内容。程序在答案那一行之后输出的内容会出现在这里。",
  );
}

function InputList({
  film,
  frame,
  isPlaying,
  onPoint,
  wording,
}: InputProps & { wording: Wording }): JSX.Element {
  const lines =
    isPlaying || frame.input.length === 0 ? [] : new Explainer(film, frame, wording).lines;
  const tick = frame.tick + 1;
  return (
    <section class="card input-list">
      <h2>{t(`The memory that it read on tick ${tick}`, `第 ${tick} 秒读到的记忆`)}</h2>
      <pre
        class={frame.memory.length > 0 ? "" : "muted"}
        tabIndex={0}
        aria-label={t("Memory", "记忆")}
      >
        {memoryText(film, frame)}
      </pre>
      <h2>{t("The lines before it", "记忆之前的各行输入")}</h2>
      {isPlaying && <p class="muted">{t("Pause to read them.", "暂停后即可查看。")}</p>}
      <div class="scrolls" tabIndex={0}>
        <table onPointerLeave={() => onPoint(undefined)}>
          <tbody>
            {lines.map(({ text, meaning, cell }, at) => (
              <tr key={at} onPointerEnter={() => onPoint(cell)}>
                <th scope="row">
                  <code>{text}</code>
                </th>
                <td class={cell === undefined ? "" : "muted"}>{meaning}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function listInput(wording: Wording): Parts {
  return {
    InputPanel: (props) => <InputList {...props} wording={wording} />,
    pointedText: (film, frame, cell) => pointedLines(film, frame, cell, wording),
  };
}
