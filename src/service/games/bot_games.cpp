#include "service/games/bot_games.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace snakepit::service {

Json games_json(PlayerIndex player, std::span<const GameResult> games,
                std::span<const store::MatchId> matches, std::size_t most) {
  Json list = Json::array();
  for (std::size_t index = 0; index < games.size() && list.size() < most; ++index) {
    const GameResult& game = games[index];
    const auto own = std::ranges::find(game, player, &SeatResult::player);
    if (own == game.end()) continue;
    list.push_back({{"match", matches[index]},
                    {"place", place_in(game, *own)},
                    {"of", std::ssize(game) + own->left_out},
                    {"score", own->score},
                    {"ticks", own->ticks},
                    {"death", own->death ? Json(*own->death) : Json()},
                    {"fault", own->fault ? Json(name_of(*own->fault)) : Json()}});
  }
  return list;
}

}  // namespace snakepit::service
