#include "replay/result.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit {
namespace {

Json last_fault_json(const BotNotes& notes) {
  if (notes.faults.empty()) return nullptr;
  const auto& [tick, fault] = *notes.faults.rbegin();
  return {{"tick", tick}, {"kind", name_of(fault.kind)}, {"message", fault.message.english}};
}

}  // namespace

std::string result_json(const Replay& replay) {
  std::vector<int> moves(replay.bots.size());
  const Position last = replay.play_back([&](const Position& position, const Answers& /*answers*/) {
    for (Seat seat = 0; seat < moves.size(); ++seat)
      moves[seat] += position.snakes[seat].alive() ? 1 : 0;
  });
  Json result{{"rules", replay.setup.rules.ruleset->name},
              {"seed", last.seed},
              {"ticks", last.tick},
              {"winners", Json::array()},
              {"winner_seats", Json::array()}};
  for (Seat seat = 0; seat < moves.size(); ++seat) {
    const Snake& snake = last.snakes[seat];
    const BotNotes& notes = replay.bots[seat];
    const int rank = rank_of(last, seat);
    if (has_won(last, seat) && !replay.setup.is_cut_short) {
      result["winners"].push_back(id_text(last, seat));
      result["winner_seats"].push_back(seat);
    }
    result["snakes"].push_back(
        {{"id", id_text(last, seat)},
         {"seat", seat},
         {"name", notes.name},
         {"rank", rank},
         {"score", snake.score},
         {"length", snake.length()},
         {"alive", snake.alive()},
         {"moves", moves[seat]},
         {"cpu_ms", static_cast<double>(notes.cpu.count()) / 1000},
         {"death", death_json(last, seat)},
         {"fault", last_fault_json(notes)},
         {"faults", notes.faults.size()},
         {"runner", notes.runner},
         {"fallback", notes.fallback_reason.empty() ? Json() : Json(notes.fallback_reason)}});
    if (notes.runner == "http") {
      const auto [mean, longest] = notes.milliseconds_a_move();
      result["snakes"].back()["latency_ms"] = {{"mean", mean}, {"max", longest}};
    }
  }
  if (replay.setup.is_cut_short) result["cut_short"] = true;
  result["position"] = position_json(last, replay.setup.rules);
  return json_text(result);
}

std::string frame_json(const Rules& rules, const Position& position, const Answers* answers) {
  Json frame = Json::object();
  frame["position"] = position_json(position, rules);
  if (answers != nullptr) frame["moves"] = answers_json(*answers);
  return json_text(frame);
}

}  // namespace snakepit
