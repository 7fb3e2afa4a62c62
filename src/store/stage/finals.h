#pragma once

#include <cstdint>

#include "store/database.h"
#include "store/job_state.h"
#include "store/plan.h"

// Finals and one-off games: who plays, the games computed ahead, and how far they have been shown.
namespace snakepit::store {

using FinalId = std::int64_t;

// It only moves on. The values are stored.
enum class ShowStatus : std::uint8_t { waiting, live, over };
inline constexpr std::array<std::string_view, 3> kShowStatusNames{"waiting", "live", "over"};

struct Cursor {
  ShowStatus status = ShowStatus::waiting;
  std::size_t scene = 0;
  int tick = 0;
};

struct StoredFinal {
  FinalId id = 0;
  std::int64_t created = 0;
  std::string title;
  bool is_one_off = false;
  Rules rules;
  std::string stages;  // a stages file
  std::uint64_t seed = 0;
  // Both without extra games, which would give a tie away.
  std::int64_t games_in_all = 0;
  std::int64_t games_computed = 0;
  JobState state = JobState::running;  // of the computing
  std::string error{};
  Cursor cursor{};
};

struct FinalPlayer {
  PlannedSeat seat;
  int seeding = 0;  // from 1, or 0 for one who is drawn by lot
};

// All count from 0.
struct FinalGameKey {
  FinalId id = 0;
  std::size_t stage = 0;
  std::size_t group = 0;
  std::size_t round = 0;
};

FinalId add_final(const Connection& db, const StoredFinal& stored,
                  std::span<const FinalPlayer> players);
std::optional<StoredFinal> find_final(const Connection& db, FinalId id);
// Newest first.
std::vector<StoredFinal> all_finals(const Connection& db);
void drop_final(const Connection& db, FinalId id);
std::vector<FinalPlayer> final_players(const Connection& db, FinalId id);

void set_final_state(const Connection& db, FinalId id, JobState state, std::string_view error = "");
void set_cursor(const Connection& db, FinalId id, const Cursor& cursor);

// The result is JSON. Both are empty for a game that has not been computed.
void add_final_game(const Connection& db, const FinalGameKey& key, bool is_extra,
                    std::string_view result, std::string_view replay);
std::string final_result(const Connection& db, const FinalGameKey& key);
std::string final_replay(const Connection& db, const FinalGameKey& key);

}  // namespace snakepit::store
