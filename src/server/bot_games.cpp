#include "server/bot_games.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace snakepit::server {

Json games_json(league::PlayerIndex player, std::span<const league::GameResult> games,
                std::span<const store::MatchId> matches, std::size_t most) {
  Json list = Json::array();
  for (std::size_t index = 0; index < games.size() && list.size() < most; ++index) {
    const league::GameResult& game = games[index];
    const auto own = std::ranges::find(game, player, &league::Showing::player);
    if (own == game.end()) continue;
    list.push_back(
        {{"match", matches[index]},
         {"place", league::place_in(game, *own)},
         {"of", game.size()},
         {"score", own->score},
         {"ticks", own->ticks},
         {"death", own->death ? Json(kCauseNames[static_cast<std::size_t>(*own->death)]) : Json()},
         {"fault", own->fault ? Json(name_of(*own->fault)) : Json()}});
  }
  return list;
}

}  // namespace snakepit::server
