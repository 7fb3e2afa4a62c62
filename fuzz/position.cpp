// A position of either ruleset.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

SavedPosition position_in(std::string_view text) {
  return read_position(JsonField(parse_json(text)));
}

// A typed position may stand at the format's limits, and play then takes it past them.
bool is_within_limits(const Position& position) {
  const auto numbers = position.ruleset->state.numbers;
  if (numbers && std::ranges::max(numbers(position)) > kMaxPositionCount) return false;
  return position.tick <= kMaxPositionTick &&
         std::ranges::all_of(position.snakes, [](const Snake& snake) {
           return std::max({snake.score, snake.growth, snake.shields, snake.faults}) <=
                  kMaxPositionCount;
         });
}

void check_position(std::string_view input) {
  const auto saved = accepted([&] { return position_in(input); });
  if (!saved) return;
  check_saved(saved->position, saved->rules);
  const Position later = played_on(saved->position, saved->rules, 3);
  if (is_within_limits(later)) check_saved(later, saved->rules);
}

Seeds position_seeds() {
  Seeds seeds{repository_file("tests/data/position-v1.json"),
              R"({"tick":19,"food":[[5,6,-2]],"snakes":[
{"id":"2019101404","body":[[5,5],[5,4]],"heading":2,"score":9,"growth":1,"shields":1},
{"id":"2019101405","body":[[5,7]],"heading":0,"shield_ticks":1}],"seed":1})",
              R"({"rules":"zone","tick":119,"food":[[15,16,-200]],"food_ticks":[2],"snakes":[
{"id":"2019101404","body":[[15,15],[15,14]],"heading":2,"score":29,"cooldown":1},
{"id":"2019101405","body":[[16,17]],"heading":0,"best_score":1}],"seed":1})",
              R"({"rules":"zone","tick":218,"chest":{"cell":[15,16],"worth":30},"snakes":[
{"id":"2019101404","body":[[15,15]],"heading":2},{"id":"2019101405","alive":false}],
"keys":[{"holder_seat":0,"ticks_left":2},{"cell":[14,15]}],"chest_opened":true,"seed":1})",
              R"({"rules":"zone2025","tick":204,"chest":{"cell":[15,16],"worth":30},"snakes":[
{"id":"2019101404","body":[[15,13]],"heading":2,"score":45,"growth_beans":1,"last_body":[[15,12]]},
{"id":"2019101405","body":[[15,15]],"heading":0,"cooldown":1}],"order":[1,0],"chests_seen":1,
"items":[[15,14,20,-1],[15,14,-1,1]],"keys":[{"holder_seat":0,"ticks_left":2},{"cell":[0,0]}]})"};
  for (const Ruleset* ruleset : all_rulesets()) {
    Rules rules = Rules::named(ruleset->name);
    succeeds([&] { rules.set("food_count", "3"); });
    const Position position = played_on(rules.start(some_ids(3), 1), rules, 12);
    seeds.push_back(json_text(position_json(position, rules)));
  }
  return seeds;
}

}  // namespace

void check_saved(const Position& position, const Rules& rules) {
  const SavedPosition again = position_in(json_text(position_json(position, rules)));
  require(again.rules == rules, "a saved position has the same rules");
  require(again.position == position, "a saved position is the same");
}

const Target kPosition{"position", check_position, position_seeds};

}  // namespace snakepit::fuzz
