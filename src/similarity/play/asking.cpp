#include "similarity/play/asking.h"

#include <algorithm>

#include "match/reading.h"

namespace snakepit::similarity {
namespace {

constexpr std::size_t kQuestionsToSpotChance = 24;
constexpr std::size_t kRoundsWithChance = 3;
constexpr std::chrono::seconds kMostCpuInRound(3);
constexpr std::chrono::seconds kLongestRound(30);  // for a bot that sleeps
constexpr int kMostBrokenLimits = 3;  // each may take ten times a move's time by the clock

// Each round has a new process and an empty folder, so a bot that keeps notes repeats itself.
Replies ask_round(const Entrant& bot, std::span<const Question> questions, const Rules& rules,
                  const Sandbox* sandbox, Random luck, const std::stop_token& stop) {
  const Players players = make_players({&bot, 1}, rules, sandbox, RunnerKind::rewind);
  Replies replies(questions.size());
  Duration cpu{};
  int broken_limits = 0;
  const auto deadline = std::chrono::steady_clock::now() + kLongestRound;
  std::string input;
  for (std::size_t index = 0; index < questions.size(); ++index) {
    if (stop.stop_requested() || cpu > kMostCpuInRound || broken_limits == kMostBrokenLimits ||
        std::chrono::steady_clock::now() > deadline)
      break;
    const Position position = questions[index].for_id(bot.id);
    rules.wire(ids_of(position))->write_input(position, questions[index].seat, bot.dialect, input);
    const auto time = static_cast<std::time_t>(1'600'000'000 + luck.below(100'000'000));
    const Outcome outcome = players[0]->move({input, time, Random(luck.next())});
    replies[index] = read_outcome(outcome, rules.ruleset->answers,
                                  position.snakes[questions[index].seat].heading)
                         .move;
    cpu += outcome.cpu;
    if (outcome.broken_limit) ++broken_limits;
  }
  return replies;
}

}  // namespace

Replies ask(const Entrant& bot, std::span<const Question> questions, const Rules& rules,
            const Sandbox* sandbox, std::uint64_t luck, const std::stop_token& stop) {
  if (bot.is_web_bot()) return Replies(questions.size());
  const auto round = [&](std::uint64_t number, std::size_t count) {
    return ask_round(bot, questions.first(std::min(count, questions.size())), rules, sandbox,
                     Random(luck, {number}), stop);
  };
  Replies replies = round(0, questions.size());
  const Replies again = round(1, kQuestionsToSpotChance);
  if (std::equal(again.begin(), again.end(), replies.begin())) return replies;
  for (std::uint64_t number = 1; number < kRoundsWithChance; ++number) {
    const Replies other = round(number, questions.size());
    for (std::size_t index = 0; index < replies.size(); ++index) {
      if (other[index] != replies[index]) replies[index].reset();
    }
  }
  return replies;
}

}  // namespace snakepit::similarity
