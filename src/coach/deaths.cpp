#include "coach/deaths.h"

#include "game/death_report.h"

namespace snakepit::coach {
namespace {

DeathKind fault_kind(const BotNotes& notes, int tick) {
  const auto found = notes.faults.find(tick);
  const FaultKind kind = found == notes.faults.end() ? FaultKind::output : found->second.kind;
  std::string name = "fault_" + std::string(name_of(kind));
  switch (kind) {
    case FaultKind::timeout:
      return {name,
              {"The program ran out of time", "程序超时"},
              {"Look for a loop that never ends, or search less deeply.",
               "检查是否有死循环，或者减少搜索的深度。"}};
    case FaultKind::memory:
      return {name,
              {"The program ran out of memory", "程序内存超限"},
              {"Use smaller arrays, and look for a function that calls itself without end.",
               "把数组开小一些，并检查是否有停不下来的递归。"}};
    case FaultKind::crash:
      return {name,
              {"The program crashed", "程序崩溃"},
              {"Look for an index outside its array, or a division by zero.",
               "检查数组下标是否越界，以及是否除以了零。"}};
    case FaultKind::forbidden:
      return {name,
              {"The program did something that is not allowed", "程序做了不允许的操作"},
              {"Open the game to see what it was, and take that call out.",
               "打开对局看看是什么操作，然后删掉那个调用。"}};
    case FaultKind::output: break;
  }
  return {name,
          {"The program printed no proper move", "程序没有输出正确的走法"},
          {"Print one move in every case, even when none looks good. Print notes to stderr.",
           "任何情况下都要输出一个走法，哪怕没有好的走法。调试信息请输出到 stderr。"}};
}

// A cause's English name is a key of JSON, and not always words.
Message in_words(const CauseText& text) {
  Message words = text.name.message();
  if (words.english.find('-') == std::string::npos) return words;
  if (!text.obstacle.english.empty()) words.english = text.obstacle.english;
  std::ranges::replace(words.english, '-', ' ');
  return words;
}

// The last move was the mistake.
DeathKind blunder_kind(Cause cause, const CauseText& text) {
  std::string name(text.name.english);
  switch (cause) {
    case Cause::wall:
      return {name,
              {"Ran into the wall", "撞墙"},
              {"Before you choose a move, check that the next cell is on the board.",
               "选择走法之前，先检查下一格是否还在棋盘内。"}};
    case Cause::body:
      return {name,
              {"Ran into a snake's body", "撞到蛇身"},
              {"Before you choose a move, check that no snake is on the next cell.",
               "选择走法之前，先检查下一格上有没有蛇。"}};
    case Cause::head:
      return {name,
              {"Met another snake head on", "与别的蛇头相撞"},
              {"All snakes move at once. If you can, keep off the cells next to another head.",
               "所有的蛇是同时移动的。尽量不要走到别的蛇头旁边的格子上。"}};
    case Cause::fault: break;
  }
  return {name,
          text.obstacle.english.empty()
              ? tr("Died on the last move ({})", "最后一步走错（{}）", in_words(text))
              : tr("Ran into {}", "撞上了{}", text.obstacle.message()),
          {"Read about this danger on the Rule page, and check each move for it before you choose.",
           "在“规则”页读一读这种危险，并在选择走法之前逐个检查。"}};
}

DeathKind kind_of(const Replay& replay, Seat seat, const Death& death,
                  const ExplainedDeath& found) {
  if (death.cause == Cause::fault) return fault_kind(replay.bots[seat], death.tick);
  if (!found.rescue) {
    return {"no_rescue",
            {"No way out was found", "没有找到活路"},
            tr("The search went back up to {} ticks. Watch how the snake got there.",
               "最多往前搜索了 {} 秒。请看看蛇是怎么走到这一步的。", kTicksSearchedBack)};
  }
  const Rescue& rescue = *found.rescue;
  if (!found.played) return fault_kind(replay.bots[seat], rescue.tick);
  const Rules& rules = replay.setup.rules;
  const Position before = replay.position_at(rescue.tick - 1);
  const Act act = act_of(before, seat, found.played);
  if (act == Act::reversed) {
    return {"reversed",
            {"Tried to turn back", "想要掉头"},
            {"A snake cannot reverse, and goes straight on instead. Leave that move out.",
             "蛇不能掉头，这样做只会继续直行。选择走法时请排除这个方向。"}};
  }
  const auto with = [&](Move move) {
    Answers answers =
        replay.answers[static_cast<std::size_t>(before.tick - replay.setup.start.tick)];
    answers[seat] = move;
    return rules.after(before, answers);
  };
  if (act == Act::lacked_shield &&
      with(Move::shield) == with(toward(before.snakes[seat].heading))) {
    return {"lacked_shield",
            {"Asked for a shield that it could not raise", "想开护盾却开不了"},
            {"The snake then goes straight on. Check first that you can raise one.",
             "开不了护盾时，蛇会继续直行。请先检查现在能不能开。"}};
  }
  if (rescue.moves == std::vector{Move::shield}) {
    return {"unused_shield",
            {"Only a shield would have helped", "只有开护盾才能活下来"},
            {"When no direction leads out, raise a shield.", "哪个方向都走不出去时，请开护盾。"}};
  }
  const CauseText& cause = rules.ruleset->text_of(death.cause);
  if (rescue.tick == death.tick) return blunder_kind(death.cause, cause);
  if (before.snakes[seat].shielded() && death.cause < Cause::fault) {
    return {"shield_ran_out",
            {"Its shield ran out in a bad place", "护盾在危险的地方用完了"},
            {"Count the ticks of shield that are left, and use them to reach open ground.",
             "数一数护盾还剩几秒，趁这段时间走到空旷的地方。"}};
  }
  if (death.cause < Cause::fault) {
    return {"trapped",
            {"Went into a trap before it died", "死前已经走进了死路"},
            {"A free cell is not enough. Count the cells that you can reach after each move "
             "(a flood fill), and avoid a move that leaves few.",
             "下一格是空的还不够。数一数每种走法之后还能到达多少格（洪水填充），避开剩余空间很小的"
             "走法。"}};
  }
  return {"late_" + std::string(cause.name.english),
          tr("Saw the danger too late ({})", "发现危险时已经太晚（{}）", in_words(cause)),
          {"By the last move nothing helped. Look several ticks ahead for this danger.",
           "到最后一步已经来不及了。请提前几秒防备这种危险。"}};
}

}  // namespace

std::optional<ExplainedDeath> explain_death(const Replay& replay, Seat seat) {
  const std::optional<Death> death = replay.play_back().snakes[seat].death;
  const int first = replay.setup.start.tick;
  if (!death || death->tick <= first) return std::nullopt;
  ExplainedDeath found{.tick = death->tick, .kind = {}, .rescue = find_rescue(replay, seat)};
  if (found.rescue)
    found.played = replay.answers[static_cast<std::size_t>(found.rescue->tick - first - 1)][seat];
  found.kind = kind_of(replay, seat, *death, found);
  return found;
}

}  // namespace snakepit::coach
