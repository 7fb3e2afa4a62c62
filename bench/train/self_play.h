#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "arcade/autopilot/timetable.h"
#include "arcade/autopilot/tuning.h"

namespace snakepit::autopilot {

inline constexpr std::size_t kBranches = 4;

// One way to a food, and the way that was then found to the next.
struct Branch {
  Route route;
  Route sequel;
};

// The route that the game took comes first, and then some that nearly won. All got the same next
// food where that was free, so luck has little part in how they differ.
using Turn = std::array<Branch, kBranches>;
// A turn for each food but the last, from a snake of one cell.
using Game = std::vector<Turn>;

// Nothing if the snake could not go on without its lifeline.
std::optional<Game> play_with_branches(const Tuning& tuning, std::uint64_t seed);

// The snake that a game starts with.
Timetable lone_head(Spot spot);

// The longest snake that a route of the opening leaves behind.
int last_opening_length();

// The format's version and the opening's length, and then each route as its spots and a 0.
std::string bytes_of(const Game& game);
// Throws InputError unless it has all its turns, and the present version and opening.
Game game_in(std::string_view bytes);

}  // namespace snakepit::autopilot
