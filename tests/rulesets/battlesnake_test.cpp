// What the recorded games cannot show: chance, and the protocol.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "rulesets/battlesnake/parts.h"
#include "support/support.h"

namespace snakepit::battlesnake {
namespace {

Rules battlesnake_with(std::initializer_list<std::pair<const char*, const char*>> settings) {
  Rules rules = Rules::named("battlesnake");
  for (const auto& [name, value] : settings) rules.set(name, value);
  return rules;
}

Position start_of(const Rules& rules, std::size_t snakes, std::uint64_t seed) {
  return rules.start(std::vector<SnakeId>(snakes, kFirstMadeUpId), seed);
}

auto food_in(const Position& position) {
  return std::ranges::count(position.food, bean(1));
}

TEST(Battlesnake, StartsOnTheSpotsOfItsBoard) {
  const auto lines_used = [](const Rules& rules, std::size_t snakes, int food) {
    std::set<int> lines;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Position start = start_of(rules, snakes, seed);
      std::set<int> heads;
      for (const Snake& snake : start.snakes) {
        lines.insert({snake.head().row, snake.head().column});
        heads.insert(start.board().number_of(snake.head()));
      }
      EXPECT_EQ(heads.size(), snakes);
      EXPECT_EQ(food_in(start), food);
    }
    return lines;
  };
  EXPECT_THAT(lines_used(battlesnake_with({}), 4, 5), ElementsAre(1, 5, 9));
  EXPECT_THAT(lines_used(battlesnake_with({{"map", "empty"}}), 16, 0), ElementsAre(1, 4, 6, 9));
  EXPECT_THAT(lines_used(battlesnake_with({{"width", "7"}, {"height", "7"}}), 5, 1),
              ElementsAre(1, 3, 5));
  EXPECT_EQ(lines_used(battlesnake_with({{"width", "9"}, {"height", "4"}}), 2, 2).size(), 9U);
  EXPECT_THAT(input_error([] {
                start_of(battlesnake_with({{"width", "5"}, {"height", "5"}}), 9, 1);
              }),
              HasSubstr("no room for 9 snakes"));
}

TEST(Battlesnake, FoodComesOnePointLessOftenThanItsSettingSays) {
  const auto times_in_2000 = [](const char* chance) {
    const Rules rules = battlesnake_with({{"foodSpawnChance", chance}, {"minimumFood", "0"}});
    Position start = start_of(rules, 1, 1);
    std::ptrdiff_t times = 0;
    for (start.seed = 0; start.seed < 2000; ++start.seed)
      times += food_in(rules.after(start, {Move::up})) - food_in(start);
    return static_cast<double>(times);
  };
  EXPECT_EQ(times_in_2000("1"), 0);
  EXPECT_NEAR(times_in_2000("15"), 280, 45);
  EXPECT_NEAR(times_in_2000("100"), 1980, 14);
}

TEST(Battlesnake, RoyaleLosesOneLineAtATimeUntilNothingIsLeft) {
  const Rules rules = battlesnake_with({{"mode", "royale"},
                                        {"map", "empty"},
                                        {"shrinkEveryNTurns", "2"},
                                        {"hazardDamagePerTurn", "0"}});
  Position position = start_of(rules, 1, 5);
  std::vector<std::size_t> hazards;
  while (position.tick < 44) {
    rules.play_tick(position, Answers{static_cast<Move>(position.tick % 4)});
    hazards.push_back(state_of(position).hazards.size());
  }
  EXPECT_THAT(std::span(hazards).first(3), ElementsAre(0, 11, 11));
  EXPECT_THAT(hazards[3], testing::AnyOf(21, 22));
  EXPECT_TRUE(std::ranges::is_sorted(hazards));
  EXPECT_EQ(hazards.back(), 121U);
}

TEST(Battlesnake, SendsTheRecordedRequests) {
  const Json recorded = parse_json(contents(project_file("tests/data/battlesnake-requests.json")));
  for (const char* kind : {"start", "move"}) {
    Json request = recorded[kind];
    const ForeignGame game = read_request(JsonField(request)).value();
    Talk talk{request["game"]["id"], {}};
    Seat reader = 0;
    for (const Json& snake : request["board"]["snakes"]) {
      if (snake["id"] == request["you"]["id"]) reader = talk.voices.size();
      talk.voices.push_back({snake["name"], read_looks(json_text(snake["customizations"])),
                             std::stoi(snake["latency"].get<std::string>())});
    }
    const std::unique_ptr<Wire> wire = game.rules.wire(ids_of(game.start));
    wire->hear(talk);
    std::string input;
    wire->write_input(game.start, reader, Dialect::usual, input);
    request["you"] = request["board"]["snakes"][reader];  // with its real latency
    Json sent = parse_json(input);
    for (Json* each : {&request, &sent}) {
      Json& food = (*each)["board"]["food"];
      std::sort(food.begin(), food.end());
    }
    EXPECT_EQ(json_text(sent), json_text(request));
  }
}

TEST(Battlesnake, ReadsAnswersAsTheEngineDoes) {
  EXPECT_EQ(read_speech(R"( {"MOVE": "left", "shout": null, "more": 1} )").move, Move::left);
  EXPECT_EQ(read_speech(fmt::format(R"({{"move": "up", "shout": "{}"}})", std::string(300, 'a')))
                .shout.size(),
            256U);
  for (const char* bad : {"", "up", R"({"move": "Up"})", R"({"move": "up"} // x)", R"({"move":"})",
                          "{}", "[]", R"({"move": "up", "shout": 1})"}) {
    EXPECT_EQ(read_speech(bad).move, std::nullopt) << bad;
    EXPECT_THAT(read_speech(bad).flaw.english, Not(IsEmpty()));
  }
}

}  // namespace
}  // namespace snakepit::battlesnake
