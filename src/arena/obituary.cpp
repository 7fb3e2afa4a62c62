#include "arena/obituary.h"

#include <fmt/format.h>

namespace snakepit {
namespace {

std::string last_act(const Snake& snake, std::optional<Move> answer) {
  const std::string_view straight = name_of(snake.heading);
  if (!answer) return fmt::format("faulted, and so went on {}", straight);
  if (answer == Move::shield) {
    return fmt::format("had no shield to raise, and so went on {}", straight);
  }
  if (answer == toward(opposite(snake.heading))) {
    return fmt::format("tried to reverse, and so went on {}", straight);
  }
  return fmt::format("{} {}", answer == toward(snake.heading) ? "went" : "turned",
                     name_of(*answer));
}

std::string obstacle(const Position& position, const Death& death) {
  if (!death.by) return "the wall";
  return fmt::format("the {} of {}", kCauseNames[static_cast<std::size_t>(death.cause)],
                     position.snakes[*death.by].id.text());
}

// The others' answers stay as they were.
std::string ways_out(const Rules& rules, const Position& before, Answers answers, Seat seat) {
  const auto survives = [&](Move move) {
    answers[seat] = move;
    return rules.after(before, answers).snakes[seat].alive();
  };
  const Heading ahead = before.snakes[seat].heading;
  std::vector<std::string_view> free;
  for (const Heading heading : kHeadings) {
    if (heading != opposite(ahead) && survives(toward(heading))) free.push_back(name_of(heading));
  }
  if (free.empty()) {
    return survives(Move::shield) ? "A shield would have saved it." : "No move was safe.";
  }
  std::string sentence =
      fmt::format("{} {} free.", fmt::join(free, " and "), free.size() == 1 ? "was" : "were");
  sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
  return sentence;
}

}  // namespace

std::string obituary(const Rules& rules, const Position& before, const Answers& answers,
                     Seat seat) {
  const std::optional<Death> death = rules.after(before, answers).snakes[seat].death;
  if (!before.snakes[seat].alive() || !death) return "";
  if (death->cause == Cause::fault)
    return fmt::format("Tick {}: removed for a fault.", death->tick);
  return fmt::format("Tick {}: {} into {}. {}", death->tick,
                     last_act(before.snakes[seat], answers[seat]), obstacle(before, *death),
                     ways_out(rules, before, answers, seat));
}

}  // namespace snakepit
