#include "league/game_result.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace snakepit::league {

GameResult result_of(const Replay& replay, std::span<const PlayerIndex> players) {
  const Position last = replay.play_back();
  GameResult game;
  for (Seat seat = 0; seat < players.size(); ++seat) {
    const Snake& snake = last.snakes[seat];
    const BotNotes& notes = replay.bots[seat];
    Showing& showing = game.emplace_back(
        Showing{players[seat], snake.score, snake.death ? snake.death->tick : last.tick,
                notes.cpu.count(), static_cast<int>(notes.faults.size())});
    if (!notes.faults.empty()) showing.fault = notes.faults.rbegin()->second.kind;
    if (snake.death) showing.death = snake.death->cause;
    if (snake.death && snake.death->by) showing.killer = players[*snake.death->by];
  }
  return game;
}

int place_in(const GameResult& game, const Showing& showing) {
  const auto is_better = [&](const Showing& other) { return other.score > showing.score; };
  return 1 + static_cast<int>(std::ranges::count_if(game, is_better));
}

Json game_result_json(const GameResult& game) {
  Json seats = Json::array();
  for (const Showing& showing : game) {
    Json seat{{"bot", showing.player},
              {"score", showing.score},
              {"ticks", showing.ticks},
              {"cpu_us", showing.cpu_us}};
    if (showing.fault) {
      seat["faults"] = showing.faults;
      seat["fault"] = name_of(*showing.fault);
    }
    if (showing.death) seat["death"] = kCauseNames[static_cast<std::size_t>(*showing.death)];
    if (showing.killer) seat["by"] = *showing.killer;
    seats.push_back(std::move(seat));
  }
  return seats;
}

GameResult read_game_result(const JsonField& field, std::size_t player_count) {
  const auto player = [&](const JsonField& index) {
    return static_cast<PlayerIndex>(index.integer(0, static_cast<int>(player_count) - 1));
  };
  GameResult game;
  for (const JsonField& seat : field.items(1, kMaxSeats)) {
    Showing& showing =
        game.emplace_back(Showing{player(seat["bot"]), seat["score"].integer(0, INT32_MAX),
                                  seat["ticks"].integer(0, kMaxTicks),
                                  seat["cpu_us"].wide_integer(0, INT64_MAX / 1'000'000)});
    if (const std::optional<JsonField> fault = seat.find("fault")) {
      showing.faults = seat["faults"].integer(1, kMaxTicks);
      showing.fault = static_cast<FaultKind>(fault->choice(kFaultKindNames));
    }
    if (const std::optional<JsonField> death = seat.find("death")) {
      showing.death = static_cast<Cause>(death->choice(kCauseNames));
    }
    if (const std::optional<JsonField> by = seat.find("by")) showing.killer = player(*by);
  }
  return game;
}

}  // namespace snakepit::league
