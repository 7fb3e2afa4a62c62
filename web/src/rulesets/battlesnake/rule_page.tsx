import type { JSX } from "preact";
import { t } from "../../shared/language";
import type { Course } from "../../shared/model";
import type { Settings } from "../../viewer/film";
import { Examples, List, Table } from "../rule_parts";

function gameRules(settings: Settings): (string | false)[] {
  const { width, height, mode, map, minimum_food: least } = settings;
  const chance = Math.max(Number(settings.food_spawn_chance) - 1, 0);
  const { shrink_every_n_turns: every, hazard_damage_per_turn: damage } = settings;
  const is = (word: string): boolean => String(mode).includes(word);
  return [
    t(
      `This is Battlesnake in the mode ${mode}, on a board ${width} wide and ${height} high. The cell x 0, y 0 is at the bottom left. All snakes move at once, one cell a tick.`,
      `这是 Battlesnake 的 ${mode} 模式，棋盘宽 ${width} 格、高 ${height} 格，左下角是 x 0、y 0。所有蛇同时移动，每秒一格（一“秒”就是一步）。`,
    ),
    is("solo")
      ? t(
          "The game goes on until no snake is left. Last as long as you can.",
          "对局持续到所有蛇都死亡为止，活得越久越好。",
        )
      : t(
          "The last snake alive wins. The others rank by how long they lived.",
          "最后存活的蛇获胜，其余的按存活时间排名。",
        ),
    is("constrictor")
      ? t(
          "Every snake grows on every tick, and never goes hungry.",
          "每条蛇每秒都会变长，而且不会饿。",
        )
      : t(
          "You start 3 long with a health of 100, which falls by 1 each tick. At 0 you starve. Food brings it back to 100, and makes you 1 longer.",
          "初始长度为 3，体力为 100，每秒减 1，减到 0 就会饿死。吃到食物后体力回到 100，长度加 1。",
        ),
    map !== "empty" &&
      !is("constrictor") &&
      t(
        `Food is topped up to ${least}. Otherwise one more appears on ${chance}% of ticks.`,
        `食物少于 ${least} 个时会补足；否则每秒有 ${chance}% 的概率多出一个。`,
      ),
    is("wrapped")
      ? t(
          "A head that leaves the board comes in at the opposite edge.",
          "蛇头离开棋盘后会从对面的边进来。",
        )
      : t("You die if your head leaves the board.", "蛇头离开棋盘就会死亡。"),
    t(
      "You die if your head meets a body, your own too, so reversing is fatal. A tail's cell is free, unless its snake has just eaten. Where heads meet, only a strictly longest snake lives.",
      "蛇头碰到任何蛇身（包括自己的）就会死亡，所以掉头会死。蛇尾所在的格子可以走，除非那条蛇刚吃过食物。几个蛇头相撞时，只有唯一最长的那条能活下来。",
    ),
    (is("royale") || map === "royale") &&
      t(
        `Every ${every} ticks, a row or a column at one side turns into hazards. A head there loses ${damage} more health each tick, unless it is on food.`,
        `每 ${every} 秒，某一侧的一行或一列会变成危险区。蛇头在危险区里每秒多损失 ${damage} 点体力，吃到食物的那一秒除外。`,
      ),
  ];
}

function botRules({ move_ms: time, memory_mb: memory }: Settings): string[] {
  return [
    t(
      'Your program starts once for a game. On each tick it reads one line of JSON, prints one line such as {"move": "up"}, and flushes it. The moves are up, down, left and right.',
      '每局开始时程序启动一次。每一秒，它读入一行 JSON，输出一行形如 {"move": "up"} 的内容，并刷新输出。走法有 up、down、left、right。',
    ),
    t(
      `A move has ${time} ms of CPU time, for all threads together, and the program has ${memory} MB. Starting up is not counted, and it is suspended between moves.`,
      `每步有 ${time} 毫秒 CPU 时间（所有线程合计），程序可用 ${memory} MB 内存。启动时间不计入；两步之间程序会被暂停。`,
    ),
    t(
      "After a late or bad answer your snake repeats its last move, and your program is started anew.",
      "回答超时或有误时，蛇会重复上一步，程序会被重新启动。",
    ),
    t(
      "Print debugging to stderr, which the Game page shows for each tick. A line such as @draw cell 3 5 red there marks x 3, y 5.",
      "调试信息请输出到 stderr，对战页会显示每一秒的内容。其中像 @draw cell 3 5 red 这样的行会标出 x 3、y 5。",
    ),
  ];
}

export function BattlesnakeRules({
  course,
  ownId,
}: {
  course: Course;
  ownId: string;
}): JSX.Element {
  const allows = (name: string): boolean =>
    course.languages.some((each) => each.name === name && each.is_allowed);
  const summary = t("goes for the nearest food", "走向最近的食物");
  return (
    <>
      <List items={gameRules(course.settings)} />
      <h2>{t("Your bot", "你的程序")}</h2>
      {allows("cpp") && (
        <Examples examples={[["battlesnake.cpp", summary]]} fileName={`${ownId}.cpp`} />
      )}
      {allows("python") && (
        <Examples examples={[["battlesnake.py", summary]]} fileName={`${ownId}.py`} />
      )}
      <List
        items={[
          ...botRules(course.settings),
          allows("url") &&
            t(
              `A bot may also be a Battlesnake web server, on a host that is allowed here. It then has ${course.settings.move_ms} ms for the whole round trip.`,
              `程序也可以是 Battlesnake 网络服务器，但必须在这里允许的主机上。这时整个往返有 ${course.settings.move_ms} 毫秒。`,
            ),
        ]}
      />
      <h2>{t("The request", "请求的内容")}</h2>
      <Table
        head={[t("Key", "键"), t("Meaning", "含义")]}
        rows={[
          ["turn", t("The ticks played so far.", "已经走过的秒数。")],
          [
            "you",
            t("Your snake, which is also among board.snakes.", "你的蛇，它也在 board.snakes 里。"),
          ],
          ["board.width, board.height", t("The board's size.", "棋盘的大小。")],
          [
            "board.food, board.hazards",
            t(
              'Lists of cells, each like {"x": 3, "y": 5}.',
              '格子的列表，每个形如 {"x": 3, "y": 5}。',
            ),
          ],
          [
            "board.snakes",
            t(
              "The living snakes, each with id, name, health, length, head, and body from the head on.",
              "活着的蛇，每条都有 id、name、health、length、head，以及从蛇头开始的 body。",
            ),
          ],
          [
            "game.ruleset, game.timeout",
            t(
              "The mode with its settings, and the time for a move.",
              "模式及其设置，以及每步的时间。",
            ),
          ],
        ]}
      />
    </>
  );
}
