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

// One line of the cases. It is cut up as text, since the tests' own JSON code is not optimised.
class RecordedTurn {
 public:
  explicit RecordedTurn(std::string_view line) : line_(line) {}

  int number() const { return std::stoi(std::string(between("turn", "moves"))); }
  Json moves() const { return parse_json(between("moves", "after")); }
  Json eliminated() const {
    return parse_json(
        line_.substr(start_of("eliminated"), line_.size() - start_of("eliminated") - 1));
  }
  std::string request(bool is_after) const {
    return fmt::format(
        R"({{"game":{{"ruleset":{{"name":{},"settings":{}}},"map":{}}},"turn":{},"board":{}}})"
        "\n",
        between("mode", "map"), between("settings", "before"), between("map", "settings"),
        number() + (is_after ? 1 : 0),
        is_after ? between("after", "eliminated") : between("before", "turn"));
  }

 private:
  std::size_t start_of(std::string_view key) const {
    return line_.find(fmt::format("\"{}\":", key)) + key.size() + 3;
  }
  std::string_view between(std::string_view key, std::string_view next) const {
    return line_.substr(start_of(key), start_of(next) - next.size() - 4 - start_of(key));
  }

  std::string_view line_;
};

// None once no snake is left.
std::optional<ForeignGame> board_in(const std::string& request) {
  if (request.find(R"("snakes":[])") != std::string::npos) return std::nullopt;
  return read_request(JsonField(parse_json(request)));
}

void expect_same_snakes(const Position& played, const std::optional<ForeignGame>& recorded) {
  Seat next = 0;
  for (Seat seat = 0; seat < played.snakes.size(); ++seat) {
    if (!played.snakes[seat].alive()) continue;
    const Position& wanted = recorded.value().start;
    ASSERT_EQ(id_text(played, seat), id_text(wanted, next));
    ASSERT_TRUE(played.snakes[seat].body == wanted.snakes.at(next).body);
    ASSERT_EQ(state_of(played).health[seat], state_of(wanted).health[next++]);
  }
  ASSERT_EQ(next, recorded ? recorded->start.snakes.size() : 0);
}

void expect_turn(const RecordedTurn& turn, ForeignGame game,
                 const std::optional<ForeignGame>& after) {
  Position& position = game.start;
  const Json moves = turn.moves();
  Answers answers;
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const std::optional<JsonField> move = JsonField(moves).find(id_text(position, seat));
    answers.push_back(
        read_speech(fmt::format(R"({{"move":"{}"}})", move ? move->text() : "")).move);
  }
  ++position.tick;
  Tick tick{position, game.rules.settings, answers};
  play_moves(tick);

  expect_same_snakes(position, after);
  for (const Cell cell : after ? position.board() : BoardSize())
    ASSERT_TRUE(position.food[cell] == Food::none || after->start.food[cell] != Food::none);
  std::set<std::string> lost;
  std::set<std::string> recorded;
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    if (const std::optional<Death>& death = position.snakes[seat].death) {
      lost.insert(fmt::format("{} {} {}", id_text(position, seat),
                              position.ruleset->text_of(death->cause).name.english,
                              death->by ? id_text(position, *death->by) : ""));
    }
  }
  const Json eliminated = turn.eliminated();
  for (const JsonField& each : JsonField(eliminated).items())
    recorded.insert(
        fmt::format("{} {} {}", each["id"].text(), each["cause"].text(), each["by"].text()));
  ASSERT_EQ(lost, recorded);
}

void expect_file_to_end_in(const std::string& file, const std::optional<ForeignGame>& last) {
  ForeignGame game = read_game_file(file).value();
  for (const Answers& answers : game.answers) game.rules.play_tick(game.start, answers);
  expect_same_snakes(game.start, last);
  if (last) {
    EXPECT_EQ(game.start.tick, last->start.tick);
    EXPECT_TRUE(game.start.food == last->start.food);
  }
}

TEST(BattlesnakeCases, EveryTurnAgreesAndEachGameOpensAsAFile) {
  const std::string text = unpacked(project_file("tests/data/battlesnake-games.jsonl.xz"));
  const std::vector<std::string_view> lines = split_lines(text);
  ASSERT_EQ(lines.size(), 7418U);
  std::string file;
  std::optional<ForeignGame> before;
  for (std::size_t index = 0; index < lines.size() && !HasFailure(); ++index) {
    SCOPED_TRACE(fmt::format("line {}", index + 1));
    const RecordedTurn turn(lines[index]);
    if (turn.number() == 0) before = board_in(file = turn.request(false));
    std::optional<ForeignGame> after = board_in(turn.request(true));
    expect_turn(turn, before.value(), after);
    file += turn.request(true);
    if (index + 1 == lines.size() || RecordedTurn(lines[index + 1]).number() == 0)
      expect_file_to_end_in(file, after);
    before = std::move(after);
  }
}

}  // namespace
}  // namespace snakepit::battlesnake
