// What the pages of several rulesets say.
import type { ComponentChildren, JSX } from "preact";
import { t } from "../shared/language";
import { MOVES } from "../viewer/film";
import type { Settings } from "../viewer/film";
import { MOVE_SIGNS, moveName } from "../viewer/words";

export function List({ items }: { items: ComponentChildren[] }): JSX.Element {
  return <ul>{items.map((item, at) => item && <li key={at}>{item}</li>)}</ul>;
}

export function Table({
  head,
  rows,
}: {
  head: ComponentChildren[];
  rows: ComponentChildren[][];
}): JSX.Element {
  return (
    <div class="scrolls">
      <table class="wraps">
        <thead>
          <tr>
            {head.map((cell, at) => (
              <th key={at}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, number) => (
            <tr key={number}>
              {row.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Answers(): JSX.Element {
  return (
    <div class="row answers">
      {MOVES.map((move) => (
        <span key={move} class="tag">
          <b>{move}</b> {MOVE_SIGNS[move]} {moveName(move)}
        </span>
      ))}
    </div>
  );
}

/** Each example is its file's name and what it does. */
export function Examples({
  examples,
  fileName,
}: {
  examples: string[][];
  fileName: string;
}): JSX.Element {
  return (
    <ul>
      {examples.map(([name, summary]) => (
        <li key={name}>
          <a href={`/examples/${name}`}>{name}</a> {summary} ·{" "}
          <a href={`/examples/${name}`} download={fileName}>
            {t(`save as ${fileName}`, `另存为 ${fileName}`)}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function boardRule(snakes: number, { ticks }: Settings): string {
  return t(
    `Up to ${snakes} snakes share 30 rows of 40 columns for ${ticks} ticks. All move at once, one cell a tick. The highest score wins, dead or alive.`,
    `最多 ${snakes} 条蛇在 30 行 40 列的棋盘上比赛 ${ticks} 秒（一“秒”就是一步）。所有蛇同时移动，每秒一格。无论死活，得分最高者获胜。`,
  );
}

export function movingRules(): string[] {
  return [
    t(
      "You die if your head leaves the board, or meets any cell of another snake. Two heads that meet both die. Your own body is harmless.",
      "蛇头离开棋盘，或碰到别的蛇的任何一格，就会死亡；两个蛇头相撞则同归于尽。碰到自己的身体不会死。",
    ),
    t(
      "You cannot reverse: your snake goes straight on instead.",
      "不能掉头：输出反方向时，蛇会继续直行。",
    ),
  ];
}

export function dropRule(most: number): string {
  return t(
    `A snake that crashes keeps its score, and leaves as much again along its body, in beans worth up to ${most}.`,
    `撞死的蛇保留得分，并沿身体掉落同样多分数的豆子，每颗最多 ${most} 分。`,
  );
}

export function limitsRule({
  move_ms: time,
  memory_mb: memory,
  faults_allowed: faults,
}: Settings): string {
  return (
    t(
      `It has ${time} ms of CPU time and ${memory} MB. Passing a limit, crashing or printing something else is a fault. `,
      `每步有 ${time} 毫秒 CPU 时间和 ${memory} MB 内存。超出限制、崩溃或输出其他内容都算出错。`,
    ) + faultsRule(faults)
  );
}

export function faultsRule(faults: Settings[string]): string {
  return faults === 0
    ? t("A fault removes your snake.", "一旦出错，你的蛇就会被移出比赛。")
    : t(
        `On up to ${faults} faults your snake goes straight on; the next removes it.`,
        `前 ${faults} 次出错时蛇继续直行，再出错就会被移出比赛。`,
      );
}

export function standInRule(): string {
  return t(
    "You always see yourself under your own ID. Another snake with the same ID, such as your older version, shows under a stand-in.",
    "你看到的自己永远用你的学号。学号相同的其他蛇（比如你的旧版本）会用替身学号显示。",
  );
}
