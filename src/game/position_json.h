#pragma once

#include <functional>

#include "core/json.h"
#include "game/ruleset.h"

namespace snakepit {

inline constexpr int kPositionVersion = 1;
inline constexpr int kMaxPositionTick = 1'000'000;
// Of points, cells or shields: no game can overflow it.
inline constexpr int kMaxPositionCount = 100'000'000;

// A position with the rules and the seed that it needs to play on exactly.
Json position_json(const Position& position, const Rules& rules);

// The keys "rules" and "settings", as positions and replays hold them.
Json rules_json(const Rules& rules);
Json cell_json(Cell cell);
Json death_json(const Position& position, Seat seat);
// A move is its number, and no move is null.
Json move_json(std::optional<Move> move);
Json answers_json(const Answers& answers);

struct SavedPosition {
  Position position;
  Rules rules;  // the standard ones where the position names none
  bool has_seed = false;
};

// These throw an InputError that names the key.
// `choose_rules` may put others in place of those that a position names.
SavedPosition read_position(const JsonField& root,
                            const std::function<Rules(const Rules&)>& choose_rules = {});
// From the first two numbers. It may lie `margin` off the board.
Cell read_cell(const std::vector<JsonField>& numbers, BoardSize board, int margin = 0);
int count_or_zero(const JsonField& object, std::string_view key, int most = kMaxPositionCount);
Rules read_rules(const JsonField& root);
SnakeId read_id(const JsonField& field);
Move read_move(const JsonField& field);
// Changes `rules` by an object of settings.
void read_settings(const JsonField& settings, Rules& rules);

}  // namespace snakepit
