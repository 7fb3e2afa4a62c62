#pragma once

#include <chrono>
#include <cstdint>

#include "coach/value_search.h"
#include "league/paired_games.h"

namespace snakepit::coach {

inline constexpr std::size_t kMostConfirmingPairs = 400;

struct Tuning {
  const Rules& rules;
  const Entrant& bot;  // with its source
  std::span<const Entrant> opponents;
  std::uint64_t seed;
  std::chrono::steady_clock::duration time;     // two thirds of it at most go to the search
  std::function<Entrant(const Source&)> build;  // as `Entrant::built`
  PlayJob play_job;
  // Told of each game. It may throw to end the work.
  std::function<void(bool is_confirming, std::size_t games)> on_progress = [](bool, std::size_t) {};
};

struct Tuned {
  std::vector<Constant> constants;
  FoundValues found;
  std::size_t search_games = 0;
  // Of the best values with the bot's own, on seeds that the search never saw. None if they are
  // one.
  std::optional<Comparison> comparison{};

  // "better", "worse", "unclear", or "unchanged" where there is no comparison.
  std::string_view verdict() const;
  Message sentence() const;
  Json json(bool in_chinese) const;
};

Json constant_json(const Constant& constant);

// Throws InputError if the source has a wrong mark, or none.
std::vector<Constant> constants_to_tune(std::string_view text);

// Searches the marked constants of a bot, and puts the best values to the test. Throws likewise.
Tuned tune(const Tuning& tuning);

}  // namespace snakepit::coach
