// Logged requests and the official command line's game files.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"
#include "game/position_json.h"
#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {
namespace {

constexpr std::size_t kMostSegments = 100'000;

std::vector<Cell> read_points(const std::optional<JsonField>& list, BoardSize board,
                              int margin = 0) {
  std::vector<Cell> cells;
  if (!list) return cells;
  for (const JsonField& point : list->items(0, kMostHazards)) {
    cells.emplace_back(board.rows - 1 - point["y"].integer(-margin, board.rows - 1 + margin),
                       point["x"].integer(-margin, board.columns - 1 + margin));
  }
  return cells;
}

// Some maps list hazards off the board, where no head can feel them.
std::vector<Cell> read_hazards(const JsonField& board_field, BoardSize board) {
  std::vector<Cell> cells = read_points(board_field.find("hazards"), board, kMaxBoardSide);
  std::erase_if(cells, [&](Cell cell) { return !board.contains(cell); });
  return cells;
}

std::optional<Heading> heading_between(Cell from, Cell to, BoardSize board, bool wraps) {
  for (const Heading heading : kHeadings) {
    if (step(from, heading, board, wraps) == to) return heading;
  }
  return std::nullopt;
}

Rules rules_in(const JsonField& root) {
  Rules rules = Rules::named("battlesnake");
  const auto take = [&](std::string_view setting, const std::optional<JsonField>& object,
                        const char* key) {
    if (const std::optional<JsonField> value = object ? object->find(key) : std::nullopt)
      at_place(value->path(), [&] { rules.set(setting, value->spelling()); });
  };
  const auto inside = [](const std::optional<JsonField>& object, const char* key) {
    return object ? object->find(key) : std::nullopt;
  };
  const auto is_among = [](const std::optional<JsonField>& name,
                           std::span<const std::string_view> names) {
    return name && std::ranges::count(names, name->text()) > 0;
  };
  const std::optional<JsonField> game = root.find("game");
  const std::optional<JsonField> ruleset = inside(game, "ruleset");
  const std::optional<JsonField> settings = inside(ruleset, "settings");
  for (const char* key : {"width", "height"})
    rules.set(key, std::to_string(root["board"][key].integer(1, kMaxBoardSide)));
  for (const char* key : {"foodSpawnChance", "minimumFood", "hazardDamagePerTurn"})
    take(key, settings, key);
  // Outside royale this may be 0, and so may a timeout that was left to the engine.
  const auto is_set = [](const std::optional<JsonField>& value) {
    return value && value->json() != 0;
  };
  const std::optional<JsonField> royale = inside(settings, "royale");
  if (is_set(inside(royale, "shrinkEveryNTurns")))
    take("shrinkEveryNTurns", royale, "shrinkEveryNTurns");
  if (is_set(inside(game, "timeout"))) take("move_ms", game, "timeout");
  if (is_among(inside(ruleset, "name"), kModeNames)) take("mode", ruleset, "name");
  if (is_among(inside(game, "map"), kMapNames)) take("map", game, "map");
  return rules;
}

Snake read_logged_snake(const JsonField& field, BoardSize board, bool wraps) {
  field["body"].items(1, kMostSegments);
  Snake snake{
      .id = {}, .body = read_points(field["body"], board), .heading = Heading::up, .death = {}};
  snake.score = snake.length();
  for (std::size_t index = snake.body.size() - 1; index > 0; --index) {
    if (snake.body[index] == snake.body[index - 1]) continue;
    const std::optional<Heading> heading =
        heading_between(snake.body[index], snake.body[index - 1], board, wraps);
    if (!heading)
      field["body"].reject(
          tr("cell {} is not next to the one before it", "第 {} 格与前一格不相邻", index));
    snake.heading = *heading;
  }
  return snake;
}

// Works out the moves between the boards of a game file, which holds none.
class MoveFinder {
 public:
  explicit MoveFinder(ForeignGame& game)
      : game_(game), origin_(*state_of(game.start).origin), position_(game.start) {}

  void follow(const JsonField& request) {
    const JsonField board = request["board"];
    request["turn"].integer(position_.tick + 1, position_.tick + 1);
    Board<Food> food(position_.board());
    for (const Cell cell : read_points(board.find("food"), food.extent())) food[cell] = bean(1);
    find_moves(request, food);
    Origin::Turn turn;
    for (const Cell cell : food.extent()) {
      if (food[cell] != position_.food[cell]) turn.new_food.push_back(cell);
    }
    position_.food = food;
    std::vector<Cell> hazards = read_hazards(board, food.extent());
    if (std::exchange(position_.state.as<State>().hazards, hazards) != hazards)
      turn.hazards = std::move(hazards);
    if (turn != Origin::Turn()) origin_.turns[position_.tick] = std::move(turn);
    origin_.last_turn = position_.tick;
  }

  void finish() { game_.start.state.as<State>().origin = std::make_shared<const Origin>(origin_); }
  bool is_over() const { return has_ended(position_); }

 private:
  struct Seen {
    std::vector<Cell> body;  // empty if it is gone
    int health = 0;
  };

  Seat seat_of(const JsonField& snake) const {
    const auto found = std::ranges::find(origin_.ids, snake["id"].text().substr(0, kMostIdBytes));
    if (found == origin_.ids.end())
      snake["id"].reject(Message{"this snake was not in the first turn", "第一回合里没有这条蛇"});
    return static_cast<Seat>(found - origin_.ids.begin());
  }

  std::optional<Position> outcome_if_it_fits(const Answers& answers, std::span<const Seen> seen,
                                             const Board<Food>& food) const {
    Position next = position_;
    ++next.tick;
    Tick tick{next, game_.rules.settings, answers};
    play_moves(tick);
    for (Seat seat = 0; seat < seen.size(); ++seat) {
      const bool has_other_health =
          !seen[seat].body.empty() && state_of(next).health[seat] != seen[seat].health;
      if (next.snakes[seat].body != seen[seat].body || has_other_health) return std::nullopt;
    }
    for (const Cell cell : food.extent()) {
      if (next.food[cell] != Food::none && food[cell] == Food::none) return std::nullopt;
    }
    return next;
  }

  void find_moves(const JsonField& request, const Board<Food>& food) {
    constexpr std::size_t kMostTries = 4096;
    const bool wraps = game_.rules.settings.options.as<Options>().wraps();
    std::vector<Seen> seen(position_.snakes.size());
    Answers answers(seen.size());
    const auto note_move = [&](const JsonField& snake) {
      const Seat seat = seat_of(snake);
      std::vector<Cell> body = read_points(snake["body"], food.extent(), 1);
      if (position_.snakes[seat].alive() && !body.empty()) {
        if (const auto heading =
                heading_between(position_.snakes[seat].head(), body[0], food.extent(), wraps))
          answers[seat] = toward(*heading);
      }
      return body;
    };
    if (request.find("you")) note_move(request["you"]);  // it is shown even as it dies
    for (const JsonField& snake : request["board"]["snakes"].items(0, kMostSnakes))
      seen[seat_of(snake)] = {note_move(snake), snake["health"].integer(0, kFullHealth)};
    std::vector<Seat> unknown;
    for (Seat seat = 0; seat < seen.size(); ++seat) {
      if (position_.snakes[seat].alive() && !answers[seat]) unknown.push_back(seat);
    }

    // Straight on is tried first, and reversing last. Where too many die, that one is all that is
    // left.
    constexpr std::array<unsigned, 4> kTurns{0, 1, 3, 2};
    const std::size_t ways = std::size_t{1} << (2 * unknown.size());
    std::vector<std::pair<Answers, Position>> fitting;
    for (std::size_t tried = 0; tried < std::min(ways, kMostTries) && fitting.size() < 2; ++tried) {
      std::size_t way = ways > kMostTries ? ways - 1 - tried : tried;
      for (const Seat seat : unknown) {
        answers[seat] = static_cast<Move>(
            (static_cast<unsigned>(position_.snakes[seat].heading) + kTurns[way % 4]) % 4);
        way /= 4;
      }
      if (std::optional<Position> next = outcome_if_it_fits(answers, seen, food))
        fitting.emplace_back(answers, std::move(*next));
    }
    if (fitting.empty()) {
      throw InputError(
          Message{"no moves lead from the turn before to this board, by the rules of its mode",
                  "按这个模式的规则，从上一回合走不到这个局面"});
    }
    game_.answers.push_back(fitting[0].first);
    position_ = fitting[0].second;
    for (const Seat seat : unknown) {
      if (fitting.size() > 1) game_.guessed.emplace_back(position_.tick, seat);
    }
  }

  ForeignGame& game_;
  Origin origin_;
  Position position_;
};

}  // namespace

std::optional<ForeignGame> read_request(const JsonField& root) {
  if (!root.json().is_object() || !root.find("board")) return std::nullopt;
  const Rules rules = rules_in(root);
  const auto& options = rules.settings.options.as<Options>();
  ForeignGame game{rules, rules.empty_position()};
  Position& position = game.start;
  const JsonField board = root["board"];
  position.tick = count_or_zero(root, "turn", kMaxPositionTick);
  for (const Cell cell : read_points(board.find("food"), position.board()))
    position.food[cell] = bean(1);
  const std::optional<JsonField> map = root.find("game") ? root["game"].find("map") : std::nullopt;
  Origin origin{{}, map ? map->text() : std::string(kMapNames[0])};
  State state{.hazards = read_hazards(board, position.board())};
  for (const JsonField& field : board["snakes"].items(1, kMostSnakes)) {
    const std::string id = field["id"].text().substr(0, kMostIdBytes);
    if (std::ranges::count(origin.ids, id) > 0)
      field["id"].reject(Message{"another snake has this ID", "另一条蛇也用了这个 ID"});
    state.health[position.snakes.size()] = field["health"].integer(1, kFullHealth);
    position.snakes.push_back(read_logged_snake(field, position.board(), options.wraps()));
    position.snakes.back().id = SnakeId(kFirstMadeUpId.number() + std::ssize(origin.ids));
    origin.ids.push_back(id);
    game.names.push_back(printable(field.find("name") ? field["name"].text() : id));
  }
  state.is_solo = options.is_solo() || position.snakes.size() == 1;
  state.origin = std::make_shared<const Origin>(std::move(origin));
  position.state = AnyValue::of(std::move(state));
  return game;
}

std::optional<ForeignGame> read_game_file(std::string_view text) {
  if (!trim(text).starts_with('{') || text.find("\"board\"") == std::string_view::npos)
    return std::nullopt;
  std::optional<ForeignGame> game;
  std::optional<MoveFinder> finder;
  std::size_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    at_place(fmt::format("line {}", ++number), [&] {
      if (trim(line).empty()) return;
      const Json json = parse_json(line);
      const JsonField root(json);
      if (!root.find("board") || (finder && finder->is_over())) return;
      if (!game) {
        game = read_request(root);
        finder.emplace(*game);
      } else if (game->answers.size() < kMaxTicks) {
        finder->follow(root);
      } else {
        throw InputError(tr("a game has up to {} turns", "一局最多 {} 回合", kMaxTicks));
      }
    });
  }
  if (finder) finder->finish();
  return game;
}

std::string write_game_file(std::span<const std::string> inputs, const Position& last) {
  const Json request = parse_json(inputs.back());
  std::string text = json_text(request["game"]) + "\n";
  for (const std::string& input : inputs) text += input;
  const Json& living = request["board"]["snakes"];
  const bool has_winner = has_ended(last) && !living.empty();
  return text +
         json_text({{"winnerId", has_winner ? living[0]["id"] : Json("")},
                    {"winnerName", has_winner ? living[0]["name"] : Json("")},
                    {"isDraw", has_ended(last) && !has_winner && last.snakes.size() > 1}}) +
         "\n";
}

}  // namespace snakepit::battlesnake
