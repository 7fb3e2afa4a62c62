#include "league/matchmaking.h"

#include <algorithm>
#include <cmath>

namespace snakepit {
namespace {

// What one game at a full table adds to the precision of a strength in logits.
constexpr double kPrecisionOfAGame = 0.6;

}  // namespace

std::vector<Table> next_ladder_tables(std::span<const Standing> standings,
                                      std::span<const std::int64_t> newness, std::size_t count,
                                      std::size_t seats, Random& random) {
  std::vector<int> games;
  std::vector<double> precisions;
  for (const Standing& standing : standings) {
    const double deviation = (standing.rating.high - standing.rating.low) / 4 / kPointsForALogit;
    games.push_back(standing.games);
    precisions.push_back(standing.games == 0 ? 0 : 1 / std::max(deviation * deviation, 1e-6));
  }
  const auto claim = [&](std::size_t index) {
    return std::pair(-precisions[index], newness[standings[index].player]);
  };
  std::vector<Table> tables;
  while (tables.size() < count && standings.size() >= 2) {
    std::optional<std::size_t> leader;
    for (std::size_t index = 0; index < standings.size(); ++index) {
      if (games[index] < kLadderGames && (!leader || claim(index) > claim(*leader))) leader = index;
    }
    if (!leader) break;
    std::vector<std::uint64_t> chances(standings.size());
    std::ranges::transform(precisions, chances.begin(), [](double precision) {
      return 1 + static_cast<std::uint64_t>(1e4 / (1 + precision));
    });
    Table& table = tables.emplace_back(Table{random.below(1'000'000'000), {}});
    for (std::size_t index = *leader;; index = random.weighted(chances)) {
      table.players.push_back(standings[index].player);
      chances[index] = 0;
      ++games[index];
      precisions[index] += kPrecisionOfAGame;
      if (table.players.size() == std::min(seats, standings.size())) break;
    }
  }
  return tables;
}

}  // namespace snakepit
