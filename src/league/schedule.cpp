#include "league/schedule.h"

#include <algorithm>
#include <numeric>

namespace snakepit {
namespace {

// Looking at no more keeps the work in proportion to the number of games.
constexpr std::size_t kCandidates = 64;

class Scheduler {
 public:
  Scheduler(std::size_t players, std::uint64_t seed)
      : players_(players), random_(seed), meetings_(players * players), sittings_(players) {}

  Table next_table(std::size_t size) {
    Table table;
    std::vector<std::size_t> rounds;
    while (table.players.size() < size) {
      if (waiting_.empty()) begin_round();
      table.players.push_back(take_least_met(table.players));
      rounds.push_back(round_);
    }
    table.seed = rounds[size / 2];
    for (const PlayerIndex one : table.players) {
      for (const PlayerIndex other : table.players) ++meetings_[one * players_ + other];
    }
    seat(table.players);
    return table;
  }

 private:
  void begin_round() {
    ++round_;
    waiting_.resize(players_);
    std::iota(waiting_.begin(), waiting_.end(), 0);
    random_.shuffle(waiting_);
  }

  PlayerIndex take_least_met(const std::vector<PlayerIndex>& seated) {
    const auto acquaintance = [&](PlayerIndex candidate) {
      std::uint64_t sum = 0;
      for (const PlayerIndex other : seated) {
        if (other == candidate) return UINT64_MAX;  // it sits here for the round before
        const std::uint64_t met = meetings_[other * players_ + candidate];
        sum += met * met;
      }
      return sum;
    };
    const auto looked_at = static_cast<std::ptrdiff_t>(std::min(waiting_.size(), kCandidates));
    std::iter_swap(
        std::ranges::min_element(waiting_.end() - looked_at, waiting_.end(), {}, acquaintance),
        waiting_.end() - 1);
    const PlayerIndex taken = waiting_.back();
    waiting_.pop_back();
    return taken;
  }

  // Swaps seats for as long as that gives two players seats that they have had less often.
  void seat(std::vector<PlayerIndex>& table) {
    random_.shuffle(table);
    for (bool swapped = true; std::exchange(swapped, false);) {
      for (Seat one = 0; one < table.size(); ++one) {
        for (Seat other = 0; other < one; ++other) {
          const auto& first = sittings_[table[one]];
          const auto& second = sittings_[table[other]];
          if (first[other] + second[one] >= first[one] + second[other]) continue;
          std::swap(table[one], table[other]);
          swapped = true;
        }
      }
    }
    for (Seat at = 0; at < table.size(); ++at) ++sittings_[table[at]][at];
  }

  std::size_t players_;
  Random random_;
  std::size_t round_ = 0;
  std::vector<PlayerIndex> waiting_;  // for their game of this round
  std::vector<std::uint16_t> meetings_;
  std::vector<std::array<int, kMaxSeats>> sittings_;
};

}  // namespace

std::vector<Table> make_schedule(std::size_t players, std::size_t games, std::size_t seats,
                                 std::uint64_t seed) {
  assert(players >= 2 && seats >= 2);
  const std::size_t places = players * games;
  const std::size_t size = std::min(seats, players);
  const std::size_t count = std::min((places + size - 1) / size, places / 2);
  Scheduler scheduler(players, seed);
  std::vector<Table> tables;
  for (std::size_t index = 0; index < count; ++index) {
    // The smaller tables are spread over the rounds.
    Table& table = tables.emplace_back(
        scheduler.next_table((index + 1) * places / count - index * places / count));
    table.seed = Random(seed, {table.seed}).below(1'000'000'000);
  }
  return tables;
}

}  // namespace snakepit
