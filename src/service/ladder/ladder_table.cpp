#include "service/ladder/ladder_table.h"

#include <algorithm>

#include "game/ruleset.h"
#include "service/games/seating.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr int kLadderGamesKept = 300;

// The order of any few in a Plackett-Luce draw follows the same model, so the rest can be left out.
GameResult among(const store::LadderGame& game, const std::map<std::string, PlayerIndex>& players) {
  const auto player_in = [&](std::size_t seat) {
    const auto found = players.find(game.players[seat]);
    return found == players.end() ? std::nullopt : std::optional(found->second);
  };
  GameResult result;
  for (SeatResult seat_result : game.result) {
    const std::optional<PlayerIndex> player = player_in(seat_result.player);
    if (!player) continue;
    for (const SeatResult& other : game.result) {
      if (player_in(other.player)) continue;
      ++seat_result.left_out;
      if (other.ranked_by() > seat_result.ranked_by()) ++seat_result.left_out_ahead;
    }
    seat_result.player = *player;
    if (seat_result.killer) seat_result.killer = player_in(*seat_result.killer);
    result.push_back(seat_result);
  }
  return result;
}

}  // namespace

std::string ladder_name(const store::PlannedSeat& seat) {
  return seat.house.empty() ? seat.account : "@" + seat.house;
}

std::string ladder_key(const store::PlannedSeat& seat) {
  return seat.house.empty() ? fmt::format("{}:{}", seat.account, seat.version) : ladder_name(seat);
}

LadderTable LadderTable::of(const store::Connection& db, const Rules& rules,
                            std::vector<store::LadderGame>& played,
                            std::vector<store::MatchId>& outdated, const LadderTable& before) {
  LadderTable table{rules};
  store::Plan everyone{rules};
  for (const store::ActiveBot& bot : store::active_bots(db, rules.ruleset->name)) {
    everyone.seats.push_back(bot.seat());
    table.uploaded.push_back(bot.created);
  }
  if (everyone.seats.empty()) return table;
  for (const HouseBot& bot : rules.ruleset->house_bots) seat_house_bot(everyone, bot.name);
  table.players = std::move(everyone.seats);
  table.uploaded.resize(table.players.size());

  std::map<std::string, PlayerIndex> indices;
  for (const store::PlannedSeat& seat : table.players)
    indices.emplace(ladder_key(seat), indices.size());
  std::vector<int> later_games(table.players.size());
  for (std::size_t left = played.size(); left > 0; --left) {
    store::LadderGame& game = played[left - 1];
    GameResult result = among(game, indices);
    bool is_needed = false;
    for (const SeatResult& seat_result : result)
      is_needed |= later_games[seat_result.player]++ < kLadderGamesKept;
    if (!is_needed) {
      outdated.push_back(std::exchange(game.match, 0));
    } else if (result.size() > 1) {
      table.matches.push_back(game.match);
      table.games.push_back(std::move(result));
    }
  }
  std::erase_if(played, [](const store::LadderGame& game) { return game.match == 0; });
  const bool is_same = table.players.size() == before.players.size() && table.games == before.games;
  table.standings = is_same ? before.standings : standings_of(table.players.size(), table.games);
  for (std::size_t place = 0; place < table.standings.size(); ++place) {
    const Standing& standing = table.standings[place];
    if (standing.games > 0) table.places[ladder_key(table.players[standing.player])] = place;
  }
  return table;
}

const Standing* LadderTable::standing_of(const std::string& key) const {
  const auto found = places.find(key);
  return found == places.end() ? nullptr : &standings[found->second];
}

}  // namespace snakepit::service
