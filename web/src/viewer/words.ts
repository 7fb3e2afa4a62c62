// The game in the reader's language.
import { t } from "../shared/language";
import { GROWTH_BEAN, SHIELD_ITEM, SHIELD_MOVE, TRAP, waysOutOf } from "./film";
import type { Death, Fault, Film } from "./film";

export const MOVE_SIGNS = ["←", "↑", "→", "↓", "◈"];

export function moveName(move: number): string {
  return [t("left", "左"), t("up", "上"), t("right", "右"), t("down", "下"), t("shield", "护盾")][
    move
  ];
}

export function foodName(number: number): string {
  if (number === GROWTH_BEAN) return t("growth bean", "增长豆");
  if (number === SHIELD_ITEM) return t("shield", "护盾");
  if (number === TRAP) return t("trap", "陷阱");

  return t(`bean worth ${-number}`, `${-number} 分的豆子`);
}

/** Completes "your bot ...". Another's message is private, and leaves only its kind. */
export function faultText(fault: Fault): string {
  const kind = {
    timeout: t("timeout", "超时"),
    memory: t("memory", "内存超限"),
    crash: t("crash", "崩溃"),
    output: t("output", "输出有误"),
    forbidden: t("forbidden", "违规操作"),
  }[fault.kind];
  const message = t(fault.message, fault.message_zh ?? fault.message);
  return t(
    `had a fault (${kind})${message && `: it ${message}`}`,
    `出错（${kind}）${message && `：${message}`}`,
  );
}

function lastAct(death: Death, heading: number, answer: number): string {
  const ahead = moveName(heading);
  return {
    went_on: t(`went ${ahead}`, `向${ahead}直行`),
    turned: t(`turned ${moveName(answer)}`, `向${moveName(answer)}转`),
    reversed: t(
      `tried to reverse, and so went on ${ahead}`,
      `想掉头，但不能掉头，于是继续向${ahead}`,
    ),
    lacked_shield: t(
      `had no shield to raise, and so went on ${ahead}`,
      `想开护盾却没有护盾，于是继续向${ahead}`,
    ),
    faulted: t(`faulted, and so went on ${ahead}`, `的程序出错，于是继续向${ahead}`),
  }[death.act];
}

function waysOut(film: Film, death: Death, heading: number): string {
  const moves = waysOutOf(film.start, heading, death.safe);
  if (moves.length === 0) return t("No move was safe.", "当时已无路可走。");
  if (moves[0] === SHIELD_MOVE) return t("A shield would have been safe.", "开护盾就能活下来。");
  const free = moves.map(moveName);
  const english = `${free.join(" and ")} ${free.length === 1 ? "was" : "were"} free.`;
  return t(english[0].toUpperCase() + english.slice(1), `当时向${free.join("或向")}是安全的。`);
}

/** "Tick 57: you turned up into the body of 2012202634. Left was free." */
export function obituary(film: Film, death: Death, isYours: boolean): string {
  const nameOf = (seat: number): string => film.nameOn(seat, death.tick);
  const when = t(`Tick ${death.tick}: `, `第 ${death.tick} 秒：`);
  const name = t(nameOf(death.seat), `${nameOf(death.seat)} `);
  if (death.cause === "fault") {
    const fault = death.fault ? faultText(death.fault) : t("had a fault", "出错");
    return (
      when +
      t(`${isYours ? "your bot" : name} ${fault}.`, `${isYours ? "你的程序" : name}${fault}。`)
    );
  }
  const before = film.at(death.tick - 1);
  const { heading } = before.snakes[death.seat];
  const act = lastAct(death, heading, before.turn?.moves[death.seat] ?? heading);
  const cause = film.start.causes[death.cause];
  const isHead = death.cause.startsWith("head");
  const obstacle =
    death.by_seat === null || cause.obstacle[0]
      ? t(...cause.obstacle)
      : t(
          `the ${isHead ? "head" : "body"} of ${nameOf(death.by_seat)}`,
          ` ${nameOf(death.by_seat)} 的${isHead ? "头" : "身体"}`,
        );
  const story = t(
    `${isYours ? "you" : name} ${act} ${obstacle ? `into ${obstacle}` : `and died (${cause.label[0]})`}. `,
    `${isYours ? "你" : name}${act}，${obstacle ? `撞上了${obstacle}` : cause.label[1]}。`,
  );
  const forced = film.isForced(death.seat, death.tick)
    ? t("That move was forced. ", "这一步是指定的。")
    : "";
  return when + story + forced + waysOut(film, death, heading);
}

export function millisecondsText(microseconds: number): string {
  return `${microseconds / 1000} ms`;
}
