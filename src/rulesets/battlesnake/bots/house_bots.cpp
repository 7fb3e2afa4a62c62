#include <algorithm>

#include "rulesets/battlesnake/bots/model.h"

namespace snakepit::battlesnake {
namespace {

// What a bot that looks one step ahead cares for.
struct Taste {
  int room = 0;
  int food = 0;
  int prey = 0;
};

int worth_of_step(const Model& model, Heading heading, Taste taste) {
  const std::span<const Model::Player> players = model.players();
  const Model next = model.with_own_step(heading);
  const Model::Shares shares = next.shares(true);
  const bool eats = next.players()[0].length > players[0].length;
  const int steps_to_food = eats ? 0 : std::min(shares.steps_to_food, 50);
  int worth =
      taste.room * shares.room[0] - (players[0].health < 30 ? 40 : taste.food) * steps_to_food;
  if (!shares.finds_a_tail[0] && shares.room[0] < 3 * players[0].length)
    worth -= 20'000 - 50 * shares.room[0];
  int steps_to_prey = 50;
  for (std::size_t other = 1; other < players.size(); ++other) {
    const int steps = next.distance_to(other);
    if (players[other].length < players[0].length) steps_to_prey = std::min(steps_to_prey, steps);
    if (players[other].length >= players[0].length && steps <= 1) worth -= 5000;
  }
  return worth - taste.prey * steps_to_prey + next.players()[0].health / 4;
}

template <Taste kTaste>
Move look_one_step(const Rules& rules, std::string_view input, SnakeId /*own*/, Random random) {
  Model::Ground ground;
  const Model model(input, rules.settings.options.as<Options>(), ground);
  Model::Steps steps = model.steps_of(0);
  std::span headings(steps.headings.data(), steps.count);
  random.shuffle(headings);
  if (kTaste.room + kTaste.food == 0) return toward(headings[0]);
  return toward(std::ranges::max(headings, {},
                                 [&](Heading each) { return worth_of_step(model, each, kTaste); }));
}

Move search_ahead(const Rules& rules, std::string_view input, SnakeId /*own*/, Random /*random*/) {
  Model::Ground ground;
  return champion_move(Model(input, rules.settings.options.as<Options>(), ground));
}

}  // namespace

constexpr std::array<HouseBot, 5> kHouseBots{{
    {"random", "any step that does not kill at once", look_one_step<Taste{}>},
    {"cautious", "keeps room around it, and eats when it is hungry",
     look_one_step<Taste{.room = 1}>},
    {"greedy", "goes for the nearest food, unless that traps it", look_one_step<Taste{.food = 10}>},
    {"hunter", "feeds, and goes for the heads of shorter snakes",
     look_one_step<Taste{.food = 5, .prey = 10}>},
    {"champion", "searches several turns ahead, for room and length", search_ahead},
}};

}  // namespace snakepit::battlesnake
