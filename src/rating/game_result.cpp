#include "rating/game_result.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace snakepit {
namespace {

// A stored result does not name its ruleset.
std::string_view read_cause(const JsonField& field) {
  std::vector<std::string_view> names;
  for (const Ruleset* ruleset : all_rulesets()) {
    for (const auto& [name, obstacle] : ruleset->causes) {
      if (name.english == field.text()) return name.english;
      if (std::ranges::count(names, name.english) == 0) names.push_back(name.english);
    }
  }
  return names[field.choice(names)];
}

}  // namespace

GameResult result_of(const Replay& replay, std::span<const PlayerIndex> players) {
  const Position last = replay.play_back();
  GameResult game;
  for (Seat seat = 0; seat < players.size(); ++seat) {
    const Snake& snake = last.snakes[seat];
    const BotNotes& notes = replay.bots[seat];
    SeatResult& seat_result = game.emplace_back(
        SeatResult{players[seat], snake.score, snake.death ? snake.death->tick : last.tick,
                   notes.cpu.count(), static_cast<int>(notes.faults.size())});
    if (!notes.faults.empty()) seat_result.fault = notes.faults.rbegin()->second.kind;
    if (snake.death) seat_result.death = last.ruleset->text_of(snake.death->cause).name.english;
    if (last.ruleset->merit) seat_result.merit = merit_in(last, seat);
    if (snake.death && snake.death->by) seat_result.killer = players[*snake.death->by];
  }
  return game;
}

int place_in(const GameResult& game, const SeatResult& seat_result) {
  const auto is_better = [&](const SeatResult& other) {
    return other.ranked_by() > seat_result.ranked_by();
  };
  return 1 + seat_result.left_out_ahead + static_cast<int>(std::ranges::count_if(game, is_better));
}

Json game_result_json(const GameResult& game) {
  Json seats = Json::array();
  for (const SeatResult& seat_result : game) {
    Json seat{{"bot", seat_result.player},
              {"score", seat_result.score},
              {"ticks", seat_result.ticks},
              {"cpu_us", seat_result.cpu_us}};
    if (seat_result.fault) {
      seat["faults"] = seat_result.faults;
      seat["fault"] = name_of(*seat_result.fault);
    }
    if (seat_result.death) seat["death"] = *seat_result.death;
    if (seat_result.merit) seat["merit"] = *seat_result.merit;
    if (seat_result.killer) seat["by"] = *seat_result.killer;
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
    SeatResult& seat_result =
        game.emplace_back(SeatResult{player(seat["bot"]), seat["score"].integer(0, INT32_MAX),
                                     seat["ticks"].integer(0, kMaxTicks),
                                     seat["cpu_us"].wide_integer(0, INT64_MAX / 1'000'000)});
    if (const std::optional<JsonField> fault = seat.find("fault")) {
      seat_result.faults = seat["faults"].integer(1, kMaxTicks);
      seat_result.fault = static_cast<FaultKind>(fault->choice(kFaultKindNames));
    }
    if (const std::optional<JsonField> death = seat.find("death"))
      seat_result.death = read_cause(*death);
    if (const std::optional<JsonField> merit = seat.find("merit"))
      seat_result.merit = merit->integer(-INT32_MAX, INT32_MAX);
    if (const std::optional<JsonField> by = seat.find("by")) seat_result.killer = player(*by);
  }
  return game;
}

}  // namespace snakepit
