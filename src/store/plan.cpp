#include "store/plan.h"

#include <limits>
#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit::store {
namespace {

constexpr int kAnyNumber = std::numeric_limits<int>::max();

Json seat_json(const PlannedSeat& seat) {
  if (!seat.house.empty()) return {{"id", seat.id.text()}, {"house", seat.house}};
  if (seat.is_from_zip)
    return {{"id", seat.id.text()}, {"account", seat.account}, {"from_zip", true}};
  return {{"id", seat.id.text()},
          {"account", seat.account},
          {"version", seat.is_by_hand() ? Json() : Json(seat.version)}};
}

PlannedSeat read_seat(const JsonField& field) {
  const SnakeId id = read_id(field["id"]);
  if (const std::optional<JsonField> house = field.find("house")) return {id, house->text(), ""};
  const std::optional<JsonField> version = field.find("version");
  return {id, "", field["account"].text(), version ? version->integer(1, kAnyNumber) : 0,
          field.find("from_zip").has_value()};
}

}  // namespace

Json plan_json(const Plan& plan) {
  Json json = rules_json(plan.rules);
  json["seed"] = plan.seed;
  for (const PlannedSeat& seat : plan.seats) json["seats"].push_back(seat_json(seat));
  json["play_out"] = plan.play_out;
  json["fork"] = nullptr;
  if (const std::optional<Fork>& fork = plan.fork) {
    json["fork"] = {{"match", fork->match}, {"tick", fork->tick}, {"move", move_json(fork->move)}};
  }
  return json;
}

Plan read_plan(const JsonField& root) {
  Plan plan{.rules = read_rules(root),
            .seed = root["seed"].unsigned_integer(),
            .play_out = root["play_out"].boolean()};
  for (const JsonField& seat : root["seats"].items(1)) plan.seats.push_back(read_seat(seat));
  if (const std::optional<JsonField> fork = root.find("fork")) {
    const std::optional<JsonField> move = fork->find("move");
    plan.fork = {(*fork)["match"].integer(1, kAnyNumber), (*fork)["tick"].integer(0, kMaxTicks),
                 move ? std::optional(read_move(*move)) : std::nullopt};
  }
  return plan;
}

}  // namespace snakepit::store
