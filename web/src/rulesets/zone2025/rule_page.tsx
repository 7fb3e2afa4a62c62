import type { JSX } from "preact";
import { t } from "../../shared/language";
import type { Course } from "../../shared/model";
import { FoodIcon, Icon } from "../../viewer/board";
import { GROWTH_BEAN, TRAP } from "../../viewer/film";
import type { Settings } from "../../viewer/film";
import {
  Answers,
  Examples,
  List,
  Table,
  boardRule,
  faultsRule,
  movingRules,
  standInRule,
} from "../rule_parts";
import { inputLines } from "../zone/rule_page";
import { CHEST, KEY } from "../zone/sprites";

const ZONES = [
  ["0", "0–39", "0–29"],
  ["88", "1–38", "0–29"],
  ["95", "2–37", "1–28"],
  [<b>101</b>, "3–36", "2–27"],
  ["166", "4–35", "2–27"],
  ["171", "5–34", "3–26"],
  ["176", "6–33", "4–25"],
  [<b>181</b>, "7–32", "5–24"],
  ["228", "8–31", "5–24"],
  ["235", "9–30", "6–23"],
  [<b>241</b>, "10–29", "7–22"],
];

function gameRules({ settings, max_snakes: snakes }: Course): string[] {
  return [
    boardRule(snakes, settings),
    ...movingRules(),
    t(
      "You start with 5 cells, and get one more for each 20 points that you have and two for each growth bean. You grow by one cell a move, and shrink at once when you move with fewer points.",
      "初始长度为 5；当前每有 20 分多 1 格，每吃一颗增长豆多 2 格。每走一步最多变长 1 格；分数变少后，下一步立刻变短。",
    ),
    t(
      "A snake that dies keeps its score, and leaves as much again along its body, in beans of up to 20 that never vanish.",
      "死亡的蛇保留得分，并沿身体掉落同样多分数的豆子，每格最多 20 分，不会随时间消失。",
    ),
    t(
      "This page and the input count ticks from 0. Reports of deaths and faults count from 1, so their tick is one more.",
      "本页和输入里的时间从第 0 秒数起；死亡和出错的提示从第 1 秒数起，所以会大 1。",
    ),
  ];
}

function Shields(): JSX.Element {
  return (
    <List
      items={[
        t(
          "A shielded head survives other snakes and the zone, but not the wall or the chest. You start shielded, on ticks 0 to 9.",
          "有护盾时，撞到别的蛇或处在安全区外都不会死，但撞墙和撞宝箱仍会死。开局的第 0 到 9 秒自带护盾。",
        ),
        t(
          "Answer 4 raises a shield if you have 20 points, your cooldown reads 0, and it is tick 11 or later. Otherwise you go straight on, and pay nothing.",
          "从第 11 秒起，如果至少有 20 分、冷却为 0，输出 4 就能开护盾；否则蛇继续直行，不扣分。",
        ),
        t(
          "It costs 20 points, and you stand still for that tick. It covers that tick and the next 3. The cooldown of 30 only runs after them, so the next shield can come 34 ticks after this one.",
          "开护盾花费 20 分，这一秒原地不动。它保护这一秒和之后的 3 秒。30 秒的冷却在护盾结束后才开始倒数，所以两次护盾至少相隔 34 秒。",
        ),
      ]}
    />
  );
}

function Food(): JSX.Element {
  return (
    <>
      <List
        items={[
          <>
            <FoodIcon food={-1} /> <FoodIcon food={-2} /> <FoodIcon food={-3} />{" "}
            <FoodIcon food={-5} />{" "}
            {t("A bean scores its worth, and lasts 60 ticks.", "豆子按面值得分，存在 60 秒。")}
          </>,
          <>
            <FoodIcon food={GROWTH_BEAN} />{" "}
            {t(
              "A growth bean adds two cells. After 80 ticks it turns into a bean of 1 point.",
              "增长豆让长度加 2；80 秒后变成 1 分的豆子。",
            )}
          </>,
          <>
            <FoodIcon food={TRAP} />{" "}
            {t(
              "A trap costs 10 points, down to 0, shielded or not. It lasts 80 ticks.",
              "陷阱扣 10 分，最低扣到 0 分，护盾无效；存在 80 秒。",
            )}
          </>,
          t(
            "A game starts with 10 items. On every third tick up to 5 more come, close together and inside the zone. A head takes all that lies on its cell.",
            "开局有 10 个物品；每 3 秒在安全区内最多再出现 5 个，彼此离得不远。蛇头会吃掉所在格子上的全部物品。",
          ),
        ]}
      />
      <details>
        <summary>{t("The odds and the caps", "概率与上限")}</summary>
        <Table
          head={[
            t("Ticks", "秒"),
            t("Weights of bean, growth bean, trap", "豆子、增长豆、陷阱的权重"),
            t("Weights of 1, 2, 3, 5 points", "1、2、3、5 分的权重"),
          ]}
          rows={[
            ["0–80", "55, 20, 0", "55, 20, 5, 0"],
            ["81–200", "30, 12, 10", "30, 25, 15, 8"],
            ["201–", "20, 5, 15", "20, 20, 25, 15"],
          ]}
        />
        <p>
          {t(
            "With n living snakes, no more come once there are 20 + 3n beans (at most 70), 2 + n + their mean length / 25 growth beans (15), or 1 + the sum of their scores / 150 traps (8). A trap that would land within 4 rows and 4 columns of a head comes as a bean of 1 point.",
            "有 n 条蛇存活时，豆子的上限是 20 + 3n（最多 70），增长豆是 2 + n + 平均长度 / 25（最多 15），陷阱是 1 + 总分 / 150（最多 8）。陷阱如果落在某个蛇头上下左右 4 格的方形范围内，就改为 1 分的豆子。",
          )}
        </p>
      </details>
    </>
  );
}

function chestRules(): string[] {
  return [
    t(
      "A chest comes at random from tick 110 to 150. A second may come from tick 205, if the first was opened or its keys are out of reach; it then replaces the first and all keys.",
      "第 110 到 150 秒之间会随机出现一个宝箱。如果它已被打开，或者钥匙已经够不着，从第 205 秒起可能再出现一个，并取代旧的宝箱和所有钥匙。",
    ),
    t(
      "It is worth 20 and half of the leader's lead over the mean of the other living snakes, at most 40.",
      "它的分值是 20，加上第一名领先其他存活的蛇平均分的一半，最多 40。",
    ),
    t(
      "With it come up to 5 keys, 12 to 25 steps away. Your head takes one by touching it. It falls beside your head after 30 ticks, or when you die on a snake or outside the zone.",
      "同时出现最多 5 把钥匙，离宝箱 12 到 25 步。蛇头碰到钥匙即可拾取；30 秒后，或者撞蛇、离开安全区而死时，钥匙掉在蛇头旁边。",
    ),
    t(
      "A head with a key opens the chest and scores it, and all keys vanish. A head without one dies on it, shielded or not.",
      "带着钥匙碰到宝箱即可得分，所有钥匙随即消失。没有钥匙碰到宝箱会死亡，护盾也无效。",
    ),
  ];
}

function botRules({
  move_ms: time,
  memory_mb: memory,
  faults_allowed: faults,
}: Settings): string[] {
  return [
    t(
      "On every tick your program starts anew from main, reads the input, and prints its move on the first line. If that line is no move, your snake goes straight on. Debug with cerr.",
      "每一秒，你的程序都会从 main 重新启动，读入输入，在第一行输出走法。如果这一行不是走法，蛇会继续直行。调试请用 cerr。",
    ),
    t(
      "Whatever it prints after that line is its memory, which ends the next tick's input. It cannot write files, or start processes or threads.",
      "第一行之后输出的内容是它的记忆，会接在下一秒输入的末尾。程序不能写文件，也不能创建进程或线程。",
    ),
    t(
      `It has ${time} ms of CPU time and ${memory} MB. Passing a limit is a fault. So are a crash, a return from main with anything but 0, a blank first line, and a memory of more than 4096 bytes. `,
      `每步有 ${time} 毫秒 CPU 时间和 ${memory} MB 内存。超出限制、崩溃、main 的返回值不是 0、第一行为空、记忆超过 4096 字节，都算出错。`,
    ) + faultsRule(faults),
  ];
}

export function Zone2025Rules({ course, ownId }: { course: Course; ownId: string }): JSX.Element {
  return (
    <>
      <List items={gameRules(course)} />
      <h2>{t("Food", "食物")}</h2>
      <Food />
      <h2>{t("Shields", "护盾")}</h2>
      <Shields />

      <h2>{t("The zone", "安全区")}</h2>
      <p>
        {t(
          "After its move, an unshielded head must be inside the zone that this tick's input shows, or it dies. A body may lie outside. The zone shrinks three times, in steps, and the food outside it vanishes.",
          "没有护盾时，走完这一步，蛇头必须在这一秒输入给出的安全区之内，否则死亡；身体可以在外面。安全区分三轮逐步收缩，每次收缩时外面的食物都会消失。",
        )}
      </p>
      <details>
        <summary>{t("When it shrinks, from tick 88", "收缩时间表（从第 88 秒开始）")}</summary>
        <Table
          head={[t("From tick", "起始秒"), t("x (column)", "x（列）"), t("y (row)", "y（行）")]}
          rows={ZONES}
        />
        <p>{t("A bold tick ends a shrinking.", "粗体表示一轮收缩的终点。")}</p>
      </details>

      <h2>
        <Icon sprite={CHEST} name={t("chest", "宝箱")} />{" "}
        <Icon sprite={KEY} name={t("key", "钥匙")} /> {t("Chests and keys", "宝箱与钥匙")}
      </h2>
      <List items={chestRules()} />

      <h2>{t("Your bot", "你的程序")}</h2>
      <p>
        {t(
          `A bot is one C++ file, named ${ownId}.cpp, or one C file. Start from an example:`,
          `程序是一个 C++ 文件，命名为 ${ownId}.cpp；也可以是一个 C 文件。可以从示例开始：`,
        )}
      </p>
      <Examples
        fileName={`${ownId}.cpp`}
        examples={[
          [
            "starter2025.cpp",
            t(
              "reads all of the input, fetches keys, and keeps a memory",
              "读入全部输入，会拿钥匙开宝箱，并使用记忆",
            ),
          ],
        ]}
      />
      <Examples
        fileName={`${ownId}.c`}
        examples={[["simple2025.c", t("walks to the nearest bean", "走向最近的豆子")]]}
      />
      <List items={botRules(course.settings)} />
      <Answers />

      <h2>{t("The input", "输入")}</h2>
      <Table
        head={[t("Line", "行"), ""]}
        rows={inputLines(false).map(([line, meaning]) => [<code>{line}</code>, meaning])}
      />
      <List
        items={[
          t(
            "The order of the snakes is drawn by lot for each game. Where heads meet, the snake that is listed first takes the item, even if it dies there.",
            "蛇的先后顺序每局随机决定。几个蛇头进入同一格时，排在前面的蛇得到物品，即使它就此撞死。",
          ),
          t(
            "A held key's ticks_left reads 10 too many: it runs from 39 down to 11, and then the key falls.",
            "被持有的钥匙，其剩余秒数比实际多 10：从 39 倒数到 11，随后钥匙就会掉落。",
          ),
          standInRule(),
        ]}
      />
    </>
  );
}
