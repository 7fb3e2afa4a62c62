// What a bot prints, in a short match of each ruleset. A form feed parts one move from the next.

#include <algorithm>

#include "core/json.h"
#include "core/text.h"
#include "match/match.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

constexpr int kMovesAsked = 3;

// docs/bots.md, said again in another way.
std::optional<Move> expected_move(std::string_view text) {
  const auto is_space = [](char letter) { return letter == ' ' || (letter >= 9 && letter <= 13); };
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (text.size() > 1 && text.front() == '0') text.remove_prefix(1);
  if (text.size() != 1 || text[0] < '0' || text[0] > '4') return std::nullopt;
  return static_cast<Move>(text[0] - '0');
}

struct Exchange {
  std::string input;
  std::string output;
};

class Parrot : public Player {
 public:
  explicit Parrot(Exchange& exchange) : exchange_(exchange) {}

  Outcome move(const Turn& turn) override {
    exchange_.input = turn.input;
    Outcome outcome;
    outcome.output = exchange_.output;
    return outcome;
  }
  Report end() override { return {"fresh"}; }

 private:
  Exchange& exchange_;
};

// The move that is spoken, if any. A bot hears of it in one line of JSON.
std::optional<Move> spoken_move(const Exchange& exchange, const AnswerFormat& format) {
  require(exchange.input.find('\n') + 1 == exchange.input.size() &&
              succeeds([&] { parse_json(exchange.input); }),
          "a bot reads one line of JSON");
  const Speech speech = format.read_speech(exchange.output);
  require(speech.move.has_value() == speech.flaw.in(false).empty(), "it has a move or a flaw");
  return speech.move;
}

void check_match(std::string_view outputs, const Ruleset& ruleset) {
  Rules rules = Rules::named(ruleset.name);
  rules.settings.ticks = kMovesAsked;
  succeeds([&] { rules.set("faults_allowed", std::to_string(kMovesAsked)); });
  succeeds([&] { rules.set("food_count", "0"); });
  Exchange exchange;
  Players players;
  players.push_back(std::make_unique<Parrot>(exchange));
  Match match(MatchSetup::fresh(rules, some_ids(1), 1), std::move(players), Logs::keep);
  const std::unique_ptr<Wire> wire = rules.wire(some_ids(1));
  std::string memory;
  do {
    const std::string_view output = outputs.substr(0, outputs.find('\f'));
    outputs.remove_prefix(std::min(output.size() + 1, outputs.size()));
    exchange.output = output;
    std::string board;
    wire->write_input(match.position(), 0, Dialect::usual, board);
    const Heading ahead = match.position().snakes[0].heading;
    match.play_tick();
    const AnswerFormat& format = ruleset.answers;
    require(format.read_speech != nullptr || exchange.input == board + memory,
            "a bot reads the board and then its memory");

    const std::string text = format.is_memory_strict
                                 ? replace_all(replace_all(output, "\r\n", "\n"), "\r", "\n")
                                 : std::string(output);
    const std::string line = format.memory_bytes > 0 ? text.substr(0, text.find('\n')) : text;
    const std::string rest = text.substr(std::min(line.size() + 1, text.size()));
    std::optional<Move> move = expected_move(line);
    if (!move && format.other_text_goes_straight && !trim(line).empty())
      move = format.read(line).value_or(toward(ahead));
    if (format.is_memory_strict && rest.size() > format.memory_bytes) move.reset();
    if (format.read_speech != nullptr) move = spoken_move(exchange, format);
    if (move) memory = rest.substr(0, format.memory_bytes);
    const BotNotes& notes = match.replay().bots[0];
    const int tick = match.position().tick;
    require(match.replay().answers.back()[0] == move, "the move is the one printed");
    require(notes.faults.contains(tick) == !move, "all else is a fault");
    require(memory_in(notes.folder.after(tick)) == memory, "the replay has the memory");
  } while (!match.is_over() && !outputs.empty());
  match.cut_short();
  const Replay replay = match.finish();
  require(replay.mismatch().empty(), "the replay verifies");
  check_saved(replay);
}

void check_answer(std::string_view input) {
  require(read_answer(input) == expected_move(input), "an answer is one of 0 to 4");
  check_match(input, *all_rulesets()[input.size() % all_rulesets().size()]);
}

Seeds answer_seeds() {
  Seeds seeds{"2\n", " 4\r\n\f1\f", "0\nremember\f5\nforget\f3", "move: 左\n",
              "1\n" + std::string(4095, 'm') + "记\f2"};
  // The length chooses the ruleset.
  for (std::size_t spaces = 0; spaces < all_rulesets().size(); ++spaces) {
    seeds.push_back(R"({"move": "up", "shout": "嘶"})" + std::string(spaces, ' ') +
                    "\f{}\f"
                    R"({"move": "left"})");
  }
  return seeds;
}

}  // namespace

const Target kAnswer{"answer", check_answer, answer_seeds};

}  // namespace snakepit::fuzz
