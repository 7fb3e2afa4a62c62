#include "course/milestones.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace snakepit {
namespace {

constexpr std::array<std::string_view, 4> kGoalNames{"no_faults", "lives", "scores", "beats"};
constexpr double kRiskAtEachLook = 0.001;
constexpr std::size_t kGamesForAlways = 100;  // no number of games proves "always"

// The chance of at most so many successes.
double binomial_tail(std::size_t successes, std::size_t games, double chance) {
  double log_term = static_cast<double>(games) * std::log1p(-chance);
  double sum = std::exp(log_term);
  for (std::size_t count = 1; count <= successes; ++count) {
    log_term += std::log(static_cast<double>(games - count + 1) / static_cast<double>(count) *
                         chance / (1 - chance));
    sum += std::exp(log_term);
  }
  return sum;
}

bool is_sure(const Judgement& count, int percent) {
  if (percent == 100) return !count.is_met || count.games >= kGamesForAlways;
  const double chance = percent / 100.0;
  return (count.is_met ? binomial_tail(count.games - count.successes, count.games, 1 - chance)
                       : binomial_tail(count.successes, count.games, chance)) < kRiskAtEachLook;
}

}  // namespace

bool Milestone::holds_in(const GameResult& game) const {
  const SeatResult& own = game[0];
  if (goal == Goal::no_faults) return own.faults == 0;
  if (goal == Goal::lives) return !own.death || own.ticks > amount;
  if (goal == Goal::scores) return own.score >= amount;
  return own.ranked_by() > game[1].ranked_by();
}

Milestone read_milestone(const JsonField& field, const Rules& rules) {
  field.allow_only({"goal", "amount", "against", "percent", "points"});
  Milestone milestone;
  milestone.goal = static_cast<Goal>(field["goal"].choice(kGoalNames));
  milestone.points = field["points"].integer(1, 1000);
  if (milestone.goal == Goal::lives)
    milestone.amount = field["amount"].integer(1, rules.settings.ticks);
  if (milestone.goal == Goal::scores) milestone.amount = field["amount"].integer(1, 1'000'000);
  if (milestone.goal == Goal::beats || field.find("against")) {
    const std::string& name = field["against"].text();
    milestone.against = at_place(field["against"].path(), [&] {
      return rules.ruleset->house_bot(name.substr(name.starts_with('@') ? 1 : 0)).name;
    });
  }
  const int usual = milestone.goal == Goal::no_faults ? 100
                    : milestone.goal == Goal::beats   ? 50
                                                      : 90;
  milestone.percent = field.find("percent") ? field["percent"].integer(1, 100) : usual;
  return milestone;
}

Json milestone_json(const Milestone& milestone) {
  return {{"goal", kGoalNames[static_cast<std::size_t>(milestone.goal)]},
          {"amount", milestone.amount},
          {"against", milestone.against.empty() ? Json() : Json("@" + milestone.against)},
          {"percent", milestone.percent},
          {"points", milestone.points}};
}

Judgement tally(const Milestone& milestone, std::span<const GameResult> games) {
  const auto successes = static_cast<std::size_t>(std::ranges::count_if(
      games, [&](const GameResult& game) { return milestone.holds_in(game); }));
  return {games.size(), successes,
          100 * successes >= static_cast<std::size_t>(milestone.percent) * games.size()};
}

std::optional<Judgement> judge(const Milestone& milestone, std::span<const GameResult> games) {
  for (const std::size_t look : kLooks) {
    if (games.size() < look) break;
    Judgement count = tally(milestone, games.first(look));
    count.is_close = !is_sure(count, milestone.percent);
    if (!count.is_close || look == kLooks.back()) return count;
  }
  return std::nullopt;
}

Json judgement_json(const Judgement& judgement) {
  return {{"games", judgement.games},
          {"successes", judgement.successes},
          {"is_met", judgement.is_met},
          {"is_close", judgement.is_close}};
}

}  // namespace snakepit
