#pragma once

#include <compare>
#include <cstdint>

#include "final/format.h"
#include "league/schedule.h"

namespace snakepit::finals {

// With the results, all that decides a final.
struct Draw {
  Format format;
  std::size_t bots = 0;
  std::uint64_t seed = 0;
  // Best first, from a tournament; it may leave bots out. Those are drawn by lot.
  std::vector<PlayerIndex> seeding{};
};

// All count from 0. A round beyond the stage's last is an extra game, which settles a tie.
struct GameKey {
  std::size_t stage = 0;
  std::size_t group = 0;
  std::size_t round = 0;

  friend auto operator<=>(const GameKey&, const GameKey&) = default;
};

struct Game {
  GameKey key;
  Table table;
  bool is_extra = false;
};

struct Standing {
  PlayerIndex player = 0;
  int rank = 1;  // equals share one
  int points = 0;
  std::int64_t score = 0;  // the sum, extra games included
  int wins = 0;
  int best_score = 0;
  int extra_games = 0;
  std::int64_t extra_score = 0;
  std::optional<std::size_t> outcome{};  // of the stage, once the group is over
  bool by_lot = false;                   // its extra games were all level too
};

struct PlayedGame {
  Game game;
  GameResult result;
  std::vector<int> points;  // by seat
};

struct Group {
  std::vector<Standing> standings{};  // best first
  std::vector<PlayedGame> games{};    // by round
  std::vector<PlayerIndex> level{};   // who plays the next extra game
  bool is_over = false;
};

// Empty until the stages before it are over.
struct StageState {
  std::vector<Group> groups{};
  std::vector<PlayerIndex> byes{};
};

struct Award {
  PlayerIndex player = 0;
  Message prize;
};

// A final as far as its results have been added. It knows nothing of later ones, so one that has
// only the games shown so far gives nothing away.
class Final {
 public:
  // Throws InputError if the format cannot seat the bots.
  Final(Draw draw, std::size_t seats);

  const Draw& draw() const { return draw_; }
  const std::vector<StageState>& stages() const { return stages_; }

  // The games that can be played now, at once if need be. The first is the next to show.
  std::vector<Game> due() const;
  // Of a game that is due, in any order.
  void add(const GameKey& key, GameResult result);
  bool is_over() const;

  // From the groups that are over, those of later stages first.
  std::vector<Award> awards() const;
  // Those ranked 1 to 3 in the last stage, so more than three if they share a place. Empty until
  // it is over.
  std::vector<PlayerIndex> podium() const;

 private:
  void deal(std::span<const PlayerIndex> entrants);
  std::vector<PlayerIndex> qualified() const;
  std::vector<Game> due_in(std::size_t index) const;

  Draw draw_;
  std::vector<StageState> stages_;
  std::size_t present_ = 0;
};

}  // namespace snakepit::finals
