// What the numbers in a bot's input mean.
import { t } from "../../shared/language";
import type { Cell, Frame, Start } from "../../viewer/film";
import { foodName, moveName } from "../../viewer/words";

export const BOARD = { rows: 30, columns: 40 };

export const headDigits = (id: string): string => id[3] + id.slice(7);
export const bodyDigits = (id: string): string => id.slice(2, 5) + id.slice(6);

export function headNumber(id: string, heading: number, shieldTicks = 0): number {
  const plain = `${headDigits(id)}${heading}`;
  return shieldTicks > 0 ? -Number(`${plain}${shieldTicks}`) : Number(plain);
}

export function neckNumber(id: string, shields: number): number {
  return Number(`${bodyDigits(id)}${Math.min(shields, 9)}`);
}

function snakePart(start: Start, frame: Frame, seat: number, cell: Cell): string | undefined {
  const number = Number(frame.input[cell]);
  const { body, heading, shields, shieldTicks } = frame.snakes[seat];
  const { id, name, seen_as: seenAs } = start.snakes[seat];
  const who =
    seenAs === id ? name : t(`${name} (seen as ${seenAs})`, `${name}（显示为 ${seenAs}）`);
  if (cell === body[0] && number === headNumber(seenAs, heading, shieldTicks)) {
    const head = t(
      `the head of ${who}: ${headDigits(seenAs)} from its ID, then heading ${heading} (${moveName(heading)})`,
      `${who} 的蛇头：学号中的 ${headDigits(seenAs)}，接着是方向 ${heading}（${moveName(heading)}）`,
    );
    const shield = t(
      `, then ${shieldTicks} for the ticks of shield left; minus means shielded`,
      `，最后是护盾剩余 ${shieldTicks} 秒；负号表示护盾已开启`,
    );
    return shieldTicks > 0 ? head + shield : head;
  }
  if (cell === body[1] && number === neckNumber(seenAs, shields)) {
    return t(
      `the neck of ${who}: ${bodyDigits(seenAs)} from its ID, then ${number % 10} for the shields in stock`,
      `${who} 的蛇颈：学号中的 ${bodyDigits(seenAs)}，接着是持有的护盾数 ${number % 10}`,
    );
  }
  if (body.includes(cell) && number === Number(bodyDigits(seenAs))) {
    return t(
      `the body of ${who}: the 3rd to 5th and the last 4 digits of its ID`,
      `${who} 的蛇身：学号的第 3 到 5 位和最后 4 位`,
    );
  }
  return undefined;
}

export function explain(start: Start, frame: Frame, cell: Cell): string {
  const part = frame.snakes.map((_, seat) => snakePart(start, frame, seat, cell)).find(Boolean);
  return part ?? (frame.food[cell] ? foodName(frame.food[cell]) : t("an empty cell", "空格"));
}
