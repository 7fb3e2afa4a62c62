#include "rating/standings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

namespace snakepit {
namespace {

double ratio(std::int64_t sum, std::int64_t count) {
  if (count == 0) return 0;
  return std::round(1000 * static_cast<double>(sum) / static_cast<double>(count)) / 1000;
}

void add_seat_result(Standing& standing, const GameResult& game, const SeatResult& seat_result) {
  ++standing.games;
  standing.wins += place_in(game, seat_result) == 1 ? 1 : 0;
  standing.faults += seat_result.faults;
  standing.score += seat_result.score;
  standing.ticks += seat_result.ticks;
  standing.cpu_us += seat_result.cpu_us;
  ++(seat_result.death ? standing.deaths[*seat_result.death] : standing.survivals);
  if (seat_result.fault) ++standing.faulty_games[static_cast<std::size_t>(*seat_result.fault)];
}

Json counts_json(std::span<const std::string_view> names, std::span<const int> counts) {
  Json json = Json::object();
  for (std::size_t index = 0; index < names.size(); ++index) {
    json[std::string(names[index])] = counts[index];
  }
  return json;
}

}  // namespace

int Standing::deaths_by(const CauseText& cause) const {
  return deaths.contains(cause.name.english) ? deaths.at(cause.name.english) : 0;
}
double Standing::mean_score() const {
  return ratio(score, games);
}
double Standing::mean_ticks() const {
  return ratio(ticks, games);
}
double Standing::survival() const {
  return ratio(survivals, games);
}
double Standing::cpu_ms_a_move() const {
  return ratio(cpu_us, 1000 * ticks);
}

std::vector<Standing> standings_of(std::size_t players, std::span<const GameResult> games) {
  return standings_of(fit_ratings(players, games), games);
}

std::vector<Standing> standings_of(std::span<const Rating> ratings,
                                   std::span<const GameResult> games) {
  std::vector<Standing> standings;
  for (const Rating& rating : ratings) {
    standings.push_back({.player = standings.size(), .rating = rating});
  }
  for (const GameResult& game : games) {
    for (const SeatResult& seat_result : game)
      add_seat_result(standings[seat_result.player], game, seat_result);
  }
  rank_by_rating(standings);
  return standings;
}

void rank_by_rating(std::vector<Standing>& standings) {
  const auto value_of = [](const Standing& standing) { return standing.rating.value; };
  std::ranges::stable_sort(standings, std::greater(), value_of);
  const auto count_above = [&](double value) {
    return static_cast<int>(std::ranges::lower_bound(standings, value, std::greater(), value_of) -
                            standings.begin());
  };
  for (Standing& standing : standings) {
    standing.rank = 1 + count_above(standing.rating.value);
    standing.best_rank = 1 + count_above(standing.rating.high);
    standing.worst_rank = std::max(count_above(standing.rating.low), standing.rank);
  }
}

Json standing_json(const Standing& standing) {
  Json deaths = Json::object();
  for (const Ruleset* ruleset : all_rulesets()) {
    for (const CauseText& cause : ruleset->causes)
      deaths[std::string(cause.name.english)] = standing.deaths_by(cause);
  }
  return {{"rank", standing.rank},
          {"rating", standing.rating.value},
          {"low", standing.rating.low},
          {"high", standing.rating.high},
          {"best_rank", standing.best_rank},
          {"worst_rank", standing.worst_rank},
          {"games", standing.games},
          {"wins", standing.wins},
          {"mean_score", standing.mean_score()},
          {"faults", standing.faults},
          {"survival", standing.survival()},
          {"mean_ticks", standing.mean_ticks()},
          {"deaths", std::move(deaths)},
          {"faulty_games", counts_json(kFaultKindNames, standing.faulty_games)},
          {"cpu_ms_a_move", standing.cpu_ms_a_move()}};
}

std::vector<Rivalry> rivalries_of(PlayerIndex player, std::span<const GameResult> games) {
  std::map<PlayerIndex, Rivalry> by_rival;
  for (const GameResult& game : games) {
    const auto own = std::ranges::find(game, player, &SeatResult::player);
    if (own == game.end()) continue;
    for (const SeatResult& other : game) {
      if (other.player == player) continue;
      Rivalry& rivalry = by_rival[other.player];
      rivalry.rival = other.player;
      ++rivalry.games;
      rivalry.losses += other.ranked_by() > own->ranked_by() ? 1 : 0;
      rivalry.deaths += own->killer == other.player ? 1 : 0;
    }
  }
  std::vector<Rivalry> rivalries;
  rivalries.reserve(by_rival.size());
  for (const auto& [rival, rivalry] : by_rival) rivalries.push_back(rivalry);
  std::ranges::stable_sort(rivalries, std::greater(), [](const Rivalry& rivalry) {
    return std::pair(2 * rivalry.losses - rivalry.games, rivalry.deaths);
  });
  return rivalries;
}

}  // namespace snakepit
