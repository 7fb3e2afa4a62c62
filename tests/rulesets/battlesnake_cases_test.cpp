// Games that the official command line played.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/text.h"
#include "rulesets/battlesnake/parts.h"
#include "support/support.h"
#include "support/unpacked.h"

namespace snakepit::battlesnake {
namespace {

const std::vector<Json>& recorded_turns() {
  static const std::vector<Json> turns = [] {
    const std::string text = unpacked(project_file("tests/data/battlesnake-games.jsonl.xz"));
    std::vector<Json> all;
    for (const std::string_view line : split_lines(text)) all.push_back(parse_json(line));
    return all;
  }();
  return turns;
}

Json request_for(const Json& line, bool is_after) {
  return {{"game",
           {{"ruleset", {{"name", line["mode"]}, {"settings", line["settings"]}}},
            {"map", line["map"]}}},
          {"turn", line["turn"].get<int>() + (is_after ? 1 : 0)},
          {"board", line[is_after ? "after" : "before"]}};
}

Json sent(const Position& position, const Settings& settings, Seat seat) {
  std::vector<SnakeId> ids;
  for (const Snake& snake : position.snakes) ids.push_back(snake.id);
  std::string input;
  make_wire(ids, settings)->write_input(position, seat, {}, input);
  return parse_json(input);
}

std::string bodies_and_health(const Json& board) {
  std::string text;
  for (const Json& snake : board["snakes"])
    text += json_text(Json::array({snake["id"], snake["health"], snake["body"]}));
  return text;
}

std::set<std::string> texts_of(const Json& list) {
  std::set<std::string> texts;
  for (const Json& item : list) texts.insert(json_text(item));
  return texts;
}

TEST(BattlesnakeCases, EveryTurnAgrees) {
  ASSERT_EQ(recorded_turns().size(), 7418U);
  for (const Json& line : recorded_turns()) {
    SCOPED_TRACE(fmt::format("game {}, turn {}", line["game"].dump(), line["turn"].dump()));
    const Json request = request_for(line, false);
    ForeignGame game = read_request(JsonField(request)).value();
    Position& position = game.start;
    Answers answers;
    for (const Json& snake : line["before"]["snakes"]) {
      const Json answer{{"move", line["moves"][snake["id"].get<std::string>()]}};
      answers.push_back(read_speech(json_text(answer)).move);
    }
    ++position.tick;
    Tick tick{position, game.rules.settings, answers};
    play_moves(tick);

    const Json board = sent(position, game.rules.settings, 0)["board"];
    ASSERT_EQ(bodies_and_health(board), bodies_and_health(line["after"]));
    ASSERT_TRUE(std::ranges::includes(texts_of(line["after"]["food"]), texts_of(board["food"])));
    Json lost = Json::array();
    for (Seat seat = 0; seat < answers.size(); ++seat) {
      const std::optional<Death>& death = position.snakes[seat].death;
      if (!death) continue;
      lost.push_back({{"id", id_text(position, seat)},
                      {"cause", position.ruleset->text_of(death->cause).name.english},
                      {"by", death->by ? id_text(position, *death->by) : ""}});
    }
    ASSERT_EQ(texts_of(lost), texts_of(line["eliminated"]));
  }
}

TEST(BattlesnakeCases, AGameFileReplaysToItsLastBoard) {
  std::string file;
  for (const Json& line : recorded_turns()) {
    if (file.empty()) file = json_text(request_for(line, false)) + "\n";
    file += json_text(request_for(line, true)) + "\n";
    if (&line != &recorded_turns().back() && (&line)[1]["game"] == line["game"]) continue;
    SCOPED_TRACE("game " + line["game"].dump());
    ForeignGame game = read_game_file(std::exchange(file, "")).value();
    for (const Answers& answers : game.answers) game.rules.play_tick(game.start, answers);
    const Json board = sent(game.start, game.rules.settings, 0)["board"];
    EXPECT_EQ(game.start.tick, line["turn"].get<int>() + 1);
    EXPECT_EQ(bodies_and_health(board), bodies_and_health(line["after"]));
    EXPECT_EQ(texts_of(board["food"]), texts_of(line["after"]["food"]));
  }
}

}  // namespace
}  // namespace snakepit::battlesnake
