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
  dropRule,
  limitsRule,
  movingRules,
  standInRule,
} from "../rule_parts";
import { CHEST, KEY } from "./sprites";

function gameRules({ settings, max_snakes: snakes }: Course): string[] {
  const {
    start_length: length,
    start_shield_ticks: start,
    shield_price: price,
    shield_ticks: lasts,
    shield_cooldown: cooldown,
  } = settings;
  return [
    boardRule(snakes, settings),
    t(
      `You start with a length of ${length}, shielded for ${start} ticks.`,
      `初始长度为 ${length}，开局自带 ${start} 秒护盾。`,
    ),
    ...movingRules(),
    t(
      `A shield costs ${price} points, and you stand still for that tick. For ${lasts} ticks, that one included, neither other snakes nor the zone can kill you. The next can be raised ${cooldown} ticks later. If you cannot raise one, you go straight on.`,
      `开护盾花费 ${price} 分，这一秒原地不动。包括这一秒在内的 ${lasts} 秒里，别的蛇和安全区都不会让你死亡。${cooldown} 秒后才能再开。开不了护盾时，蛇会继续直行。`,
    ),
    dropRule(20),
  ];
}

function Food({ settings }: { settings: Settings }): JSX.Element {
  const { refill_every: every, items_at_once: count } = settings;
  return (
    <>
      <List
        items={[
          t(
            "A bean scores its worth, and each multiple of 20 that you reach for the first time adds a cell. A growth bean adds two cells. A trap costs 10 points, down to 0.",
            "豆子按面值得分；得分每第一次达到 20 的倍数，长度加 1。增长豆让长度加 2。陷阱扣 10 分，最低扣到 0 分。",
          ),
          t(
            `Every ${every} ticks up to ${count} items come, inside the zone. Beans last 60 ticks and the others 80; they fade in their last 10. The table has their weights.`,
            `每 ${every} 秒在安全区内最多出现 ${count} 个物品。豆子存在 60 秒，其他物品 80 秒，最后 10 秒会变淡。下表是它们的权重。`,
          ),
        ]}
      />
      <Table
        head={[
          t("Ticks", "秒"),
          ...[-1, -2, -3, -5, GROWTH_BEAN, TRAP].map((food) => <FoodIcon key={food} food={food} />),
        ]}
        rows={[
          ["1–80", 55, 20, 5, 0, 20, 0],
          ["81–200", 30, 25, 15, 8, 12, 10],
          ["201–", 20, 20, 25, 15, 5, 15],
        ]}
      />
    </>
  );
}

export function inputLines(hasKey: boolean): string[][] {
  return [
    ["ticks_left", t("with this one", "剩余秒数，含这一秒")],
    ["items", t("and then for each:", "物品数，随后每个一行：")],
    [
      "y x value ticks_left",
      t(
        "value: its points, or -1 growth bean, -2 trap, -3 key, -5 chest; ticks_left -1: for ever",
        "value 是分值，或 -1 增长豆、-2 陷阱、-3 钥匙、-5 宝箱；ticks_left 为 -1 表示不会消失",
      ),
    ],
    ["snakes", t("the living ones, and then for each:", "存活的蛇数，随后每条蛇：")],
    [
      `id length score heading shield_cooldown shield_ticks${hasKey ? " has_key" : ""}`,
      t("and then length lines of y x, head first", "接着是 length 行 y x，从蛇头开始"),
    ],
    ["chests", t("0 or 1, and then y x worth", "0 或 1，随后是 y x 分值")],
    [
      "keys",
      t(
        "and then for each y x holder_id ticks_left; on the ground, -1 and 0",
        "钥匙数，随后每把一行 y x 持有者学号 剩余秒数；在地上时为 -1 和 0",
      ),
    ],
    ["xmin ymin xmax ymax", t("the zone now, bounds included", "当前安全区，含边界")],
    [
      "tick xmin ymin xmax ymax",
      t(
        "its next change; if none, -1 and the zone now",
        "它的下一次变化；没有则为 -1 和当前安全区",
      ),
    ],
    [
      "tick xmin ymin xmax ymax",
      t(
        "the end of this or the next shrinking; the same if none",
        "这一轮或下一轮收缩的终点；没有时同上",
      ),
    ],
    ["…", t("your memory; absent on the first tick", "你的记忆；第一秒没有")],
  ];
}

export function ZoneRules({ course, ownId }: { course: Course; ownId: string }): JSX.Element {
  const { settings } = course;
  const during = (last: number): string => `${last + 1 - Number(settings.shrink_ticks)}–${last}`;
  return (
    <>
      <List items={gameRules(course)} />
      <h2>{t("Food", "食物")}</h2>
      <Food settings={settings} />

      <h2>{t("The zone", "安全区")}</h2>
      <p>
        {t(
          "An unshielded head outside the zone dies; a body may lie outside, and food there vanishes. It shrinks step by step:",
          "没有护盾的蛇头在安全区外会死亡；身体可以在外面，外面的食物会消失。安全区逐步收缩：",
        )}
      </p>
      <Table
        head={[
          t("During ticks", "时间（秒）"),
          t("to x (column)", "x（列）"),
          t("to y (row)", "y（行）"),
        ]}
        rows={[
          [during(100), "3–36", "2–27"],
          [during(180), "7–32", "5–24"],
          [during(240), "10–29", "7–22"],
        ]}
      />

      <h2>
        <Icon sprite={CHEST} name={t("chest", "宝箱")} />{" "}
        <Icon sprite={KEY} name={t("key", "钥匙")} /> {t("Chests and keys", "宝箱与钥匙")}
      </h2>
      <List
        items={[
          t(
            `A chest appears at tick 120, and another at 220 if the first was opened. It is worth ${settings.chest_base} and 0.6 of the leader's lead over the others' mean, held between 30 and 75.`,
            `第 120 秒出现一个宝箱；如果它已被打开，第 220 秒再出现一个。分值是 ${settings.chest_base} 加上第一名领先其他蛇平均分的 0.6 倍，限制在 30 到 75 之间。`,
          ),
          t(
            "With it come 2 to 4 keys. Your head takes one by touching it, and drops it after 30 ticks.",
            "同时出现 2 到 4 把钥匙。蛇头碰到钥匙即可拾取，30 秒后掉落。",
          ),
          t(
            "A head with a key opens the chest and scores it, and all keys vanish. A head without one dies on it, shielded or not.",
            "持有钥匙的蛇头碰到宝箱即可得分，所有钥匙随即消失。没有钥匙碰到宝箱会死亡，护盾也无效。",
          ),
        ]}
      />

      <h2>{t("Your bot", "你的程序")}</h2>
      <p>
        {t(
          `A bot is one C++ file, named ${ownId}.cpp. Start from the example:`,
          `程序是一个 C++ 文件，命名为 ${ownId}.cpp。可以从示例开始：`,
        )}
      </p>
      <Examples
        fileName={`${ownId}.cpp`}
        examples={[
          [
            "starter.cpp",
            t(
              "reads all of the input, feeds, and keeps a memory",
              "读入全部输入，寻找食物，并使用记忆",
            ),
          ],
        ]}
      />
      <List
        items={[
          t(
            "On every tick your program starts anew from main. It prints its move on the first line. Whatever follows that line, up to 4 KB, is its memory, and ends the next tick's input. Debug with cerr.",
            "每一秒，你的程序都会从 main 重新启动，在第一行输出一个数。这一行之后的内容（最多 4 KB）是它的记忆，会接在下一秒输入的末尾。调试请用 cerr。",
          ),
          limitsRule(settings),
        ]}
      />
      <Answers />

      <h2>{t("The input", "输入")}</h2>
      <Table
        head={[t("Line", "行"), ""]}
        rows={inputLines(settings.has_key === true).map(([line, meaning]) => [
          <code>{line}</code>,
          meaning,
        ])}
      />
      <List
        items={[
          settings.has_key === true &&
            settings.fit_input === true &&
            t(
              "A bot whose source reads only six numbers on a snake's line, as the course's later template does, gets no has_key.",
              "如果源码在蛇的那一行只读 6 个数（课程后期的模板就是这样），输入中就不会有 has_key。",
            ),
          standInRule(),
        ]}
      />
    </>
  );
}
