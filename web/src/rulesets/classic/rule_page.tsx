import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shared/language";
import type { Course } from "../../shared/model";
import { FoodIcon } from "../../viewer/board";
import { GROWTH_BEAN, SHIELD_ITEM } from "../../viewer/film";
import type { Settings } from "../../viewer/film";
import { foodName } from "../../viewer/words";
import { NumberFormat } from "./number_format";
import {
  Answers,
  Examples,
  List,
  boardRule,
  dropRule,
  limitsRule,
  movingRules,
} from "../rule_parts";

export const FOOD_SETTINGS: [string, number][] = [
  ["food.bean1", -1],
  ["food.bean2", -2],
  ["food.bean3", -3],
  ["food.bean5", -5],
  ["food.growth", GROWTH_BEAN],
  ["food.shield", SHIELD_ITEM],
];

function gameRules({ settings, max_snakes: snakes }: Course): string[] {
  const { start_length: length, start_shields: shields } = settings;
  return [
    boardRule(snakes, settings),
    t(
      `You start with a length of ${length}. Shields in stock: ${shields}.`,
      `初始长度为 ${length}，持有 ${shields} 个护盾。`,
    ),
    ...movingRules(),
    t(
      "Raising a shield takes one from stock, and you stand still for that tick. For three ticks, that one included, other snakes cannot kill you, and still die on you. The wall kills all the same. With none in stock you go straight on.",
      "开护盾消耗一个护盾，这一秒原地不动。包括这一秒在内的 3 秒里，撞到别的蛇不会死，别的蛇撞到你仍然会死；撞墙照样会死。没有护盾时输出 4，蛇会继续直行。",
    ),
    dropRule(10),
  ];
}

function botRules(settings: Settings): string[] {
  return [
    t(
      "On every tick your program starts anew from main. It reads 1200 integers from standard input, row by row, and prints one move.",
      "每一秒，你的程序都会从 main 重新启动：从标准输入逐行读入 1200 个整数，然后输出一个数。",
    ),
    t(
      "Print nothing else. Debug with fprintf(stderr, ...), which the Game page shows for each tick, up to 4 KB. A line such as @draw cell 3 5 red there is drawn on the board.",
      "不要输出任何其他内容。调试请用 fprintf(stderr, ...)，对战页会显示每一秒的内容，最多 4 KB。其中像 @draw cell 3 5 red 这样的行会画在棋盘上。",
    ),
    limitsRule(settings),
    t(
      "Variables do not last from tick to tick. Files in its working folder last for the game, up to 1 MB. time() advances by one each tick, so srand(time(NULL)) works.",
      "变量不会保留到下一秒；工作目录里的文件在整局内保留，最多 1 MB。time() 每一步加 1，所以 srand(time(NULL)) 可以正常使用。",
    ),
  ];
}

function Food({ settings }: { settings: Settings }): JSX.Element {
  const total = FOOD_SETTINGS.reduce((sum, [name]) => sum + Number(settings[name]), 0);
  const effectOf = (food: number): string => {
    if (food === GROWTH_BEAN) return t("two cells longer", "长度加 2");
    if (food === SHIELD_ITEM) return t("one more in stock", "持有的护盾加 1");
    return t(`score +${-food}`, `得分加 ${-food}`);
  };
  const { food_count: count, refill_every: every } = settings;
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{t("Food", "食物")}</th>
            <th>{t("Effect", "效果")}</th>
            <th>{t("Share", "出现比例")}</th>
          </tr>
        </thead>
        <tbody>
          {FOOD_SETTINGS.map(([name, food]) => (
            <tr key={name}>
              <th scope="row">
                <FoodIcon food={food} /> {foodName(food)}
              </th>
              <td>{effectOf(food)}</td>
              <td>{Math.round((100 * Number(settings[name])) / total)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
      <List
        items={[
          t("Every ten points make you one cell longer.", "得分每满 10 分，长度加 1。"),
          t(
            `Every ${every} ticks, food is topped up to ${count} items.`,
            `每 ${every} 秒把食物补足到 ${count} 个。`,
          ),
          settings.food_narrows === true &&
            t(
              "From tick 80 new food falls only in columns 10 to 29, and from tick 120 only in rows 5 to 24 as well.",
              "从第 80 秒起，新食物只出现在第 10 到 29 列；从第 120 秒起，还只出现在第 5 到 24 行。",
            ),
        ]}
      />
    </>
  );
}

export function ClassicRules({ course, ownId }: { course: Course; ownId: string }): JSX.Element {
  const [id, setId] = useState(ownId);
  const examples = [
    ["rand.c", t("reads the map, and makes any move", "读入地图，随便走一步")],
    ["demo.c", t("finds its head, and never hits a wall", "找到自己的蛇头，从不撞墙")],
    ["forager.c", t("searches for food, and uses its shield", "搜索食物，并会使用护盾")],
  ];
  return (
    <>
      <List items={gameRules(course)} />
      <Food settings={course.settings} />

      <h2>{t("Your bot", "你的程序")}</h2>
      <p>
        {t(
          `A bot is one C file, named ${ownId}.c. Start from an example:`,
          `程序是一个 C 文件，命名为 ${ownId}.c。可以从示例开始：`,
        )}
      </p>
      <Examples examples={examples} fileName={`${ownId}.c`} />
      <List items={botRules(course.settings)} />
      <Answers />

      <h2>{t("The 1200 numbers", "1200 个数")}</h2>
      <label class="switch">
        {t("Worked out for the ID", "按这个学号计算")}
        <input
          inputMode="numeric"
          size={12}
          pattern="\d{10}"
          defaultValue={ownId}
          onInput={({ currentTarget: { value } }) => /^\d{10}$/.test(value) && setId(value)}
        />
      </label>
      <NumberFormat id={id} />
      <List
        items={[
          t(
            "Digits are written side by side, and leading zeros vanish.",
            "各部分数字直接拼接，开头的 0 会消失。",
          ),
          t(
            "On a shared cell a head shows over a neck, a neck over a body, and a body over food. Another snake's neck or body shows over yours, and your head over another's.",
            "同一格有多样东西时，蛇头盖住蛇颈，蛇颈盖住蛇身，蛇身盖住食物。别的蛇的颈和身盖住你的，你的蛇头盖住别的蛇头。",
          ),
          t(
            "You always see yourself under your own ID, which is also in the environment variable SNAKEPIT_ID. A snake whose numbers would clash with another's, such as your older version, shows under a stand-in ID.",
            "你看到的自己永远用你的学号，它也在环境变量 SNAKEPIT_ID 里。数字会与别人冲突的蛇（比如你的旧版本）会用替身学号显示。",
          ),
        ]}
      />
    </>
  );
}
