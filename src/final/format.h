#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/message.h"

namespace snakepit::finals {

inline constexpr int kStagesFileVersion = 1;
inline constexpr std::size_t kMaxStages = 24;
inline constexpr std::size_t kMaxRounds = 20;
inline constexpr std::size_t kMaxBots = 5000;

// What becomes of some places of each group.
struct Outcome {
  std::size_t places = 0;  // how many, after those of the outcomes before; 0 for the rest
  std::optional<std::size_t> goes_to{};  // a later stage
  Message prize{};                       // empty for none

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

// What orders bots with equal points.
enum class TieBreak : std::uint8_t { score, wins, best_score };

struct Stage {
  Message name;
  std::size_t groups = 1;
  std::size_t rounds = 1;
  std::vector<int> points{};  // by rank; none beyond its end
  std::vector<TieBreak> tie_breaks{TieBreak::score};
  std::vector<Outcome> outcomes{};  // from the first place down
  std::size_t byes = 0;             // the best seeds, who take the first outcome without playing

  // `place` counts from 0.
  std::optional<std::size_t> outcome_at(std::size_t place) const;

  friend bool operator==(const Stage&, const Stage&) = default;
};

// The stages of a final, in the order of play. All bots enter the first, and the podium is that of
// the last.
struct Format {
  std::vector<Stage> stages;

  // The course's own, scaled to the class and to the seats of a game.
  static Format course(std::size_t bots, std::size_t seats);
  // One against one, with byes for the best seeds.
  static Format knockout(std::size_t bots);
  // A single game of all.
  static Format one_game(std::size_t bots);

  // How many bots each stage has. Throws InputError, naming the stage, if they cannot be seated.
  std::vector<std::size_t> sizes(std::size_t bots, std::size_t seats) const;
  // Without the extra games that ties may need.
  std::size_t game_count() const;

  friend bool operator==(const Format&, const Format&) = default;
};

// A stages file, in any encoding. Throws InputError, which names the line.
Format parse_stages_file(std::string_view bytes, std::string_view file_name);
// Parses to the same format, so it also serves to store one.
std::string stages_file(const Format& format);

}  // namespace snakepit::finals
