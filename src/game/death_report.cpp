#include "game/death_report.h"

#include <fmt/format.h>

namespace snakepit {
namespace {

std::string last_act(const Position& before, Seat seat, std::optional<Move> answer) {
  const std::string_view straight = name_of(before.snakes[seat].heading);
  switch (act_of(before, seat, answer)) {
    case Act::faulted: return fmt::format("faulted, and so went on {}", straight);
    case Act::lacked_shield:
      return fmt::format("had no shield to raise, and so went on {}", straight);
    case Act::reversed: return fmt::format("tried to reverse, and so went on {}", straight);
    case Act::turned: return fmt::format("turned {}", name_of(*answer));
    case Act::went_on: break;
  }
  return fmt::format("went {}", straight);
}

std::string outcome(const Position& position, const Death& death) {
  const auto& [name, obstacle] = position.ruleset->text_of(death.cause);
  if (death.by && obstacle.english.empty()) {
    return fmt::format("into the {} of {}", death.cause == Cause::head ? "head" : "body",
                       id_text(position, *death.by));
  }
  return obstacle.english.empty() ? fmt::format("and died ({})", name.english)
                                  : fmt::format("into {}", obstacle.english);
}

std::string ways_out(const Rules& rules, const Position& before, const Answers& answers,
                     Seat seat) {
  const auto saves = [&](Move move) { return survives(rules, before, answers, seat, move); };
  const Heading ahead = before.snakes[seat].heading;
  std::vector<std::string_view> free;
  for (const Heading heading : kHeadings) {
    if ((heading != opposite(ahead) || rules.ruleset->answers.can_reverse) &&
        saves(toward(heading)))
      free.push_back(name_of(heading));
  }
  if (free.empty()) {
    return saves(Move::shield) ? "A shield would have saved it." : "No move was safe.";
  }
  std::string sentence =
      fmt::format("{} {} free.", fmt::join(free, " and "), free.size() == 1 ? "was" : "were");
  sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
  return sentence;
}

}  // namespace

Act act_of(const Position& before, Seat seat, std::optional<Move> answer) {
  const Snake& snake = before.snakes[seat];
  if (!answer) return Act::faulted;
  if (answer == Move::shield) return Act::lacked_shield;
  if (answer == toward(opposite(snake.heading)) && !before.ruleset->answers.can_reverse)
    return Act::reversed;
  return answer == toward(snake.heading) ? Act::went_on : Act::turned;
}

bool survives(const Rules& rules, const Position& before, Answers answers, Seat seat, Move move) {
  answers[seat] = move;
  return rules.after(before, answers).snakes[seat].alive();
}

std::string death_report(const Rules& rules, const Position& before, const Answers& answers,
                         Seat seat) {
  const std::optional<Death> death = rules.after(before, answers).snakes[seat].death;
  if (!before.snakes[seat].alive() || !death) return "";
  if (death->cause == Cause::fault)
    return fmt::format("Tick {}: removed for a fault.", death->tick);
  return fmt::format("Tick {}: {} {}. {}", death->tick, last_act(before, seat, answers[seat]),
                     outcome(before, *death), ways_out(rules, before, answers, seat));
}

}  // namespace snakepit
