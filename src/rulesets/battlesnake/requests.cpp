// What a bot is sent, and what it may answer.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"
#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {
namespace {

void add_number(std::string& text, int number) {
  if (number >= 0 && number < 10) return text.push_back(static_cast<char>('0' + number));
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

void add_point(std::string& text, Cell cell, BoardSize board) {
  add_number(text += R"({"x":)", cell.column);
  add_number(text += R"(,"y":)", board.rows - 1 - cell.row);
  text += '}';
}

void add_points(std::string& text, std::span<const Cell> cells, BoardSize board) {
  text += '[';
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) text += ',';
    add_point(text, cell, board);
  }
  text += ']';
}

// As text, since a tree of JSON for each request would cost more than the rest of a turn.
class RequestWire : public Wire {
 public:
  RequestWire(std::span<const SnakeId> ids, Settings settings)
      : ids_(ids.begin(), ids.end()), settings_(std::move(settings)) {}

  void hear(const Talk& talk) override {
    talk_ = talk;
    has_heard_ = true;
    written_tick_.reset();
  }

  void write_input(const Position& position, Seat seat, Dialect /*dialect*/,
                   std::string& input) const override {
    if (written_tick_ != position.tick) write_shared(position);
    input = shared_;
    input += snakes_[seat];
    input += "}\n";
  }

  bool is_same_for_all(const Position& /*position*/) const override { return false; }
  SnakeId id_seen_by(Seat /*reader*/, Seat seat) const override { return ids_[seat]; }
  std::optional<Message> warning(Seat /*seat*/) const override { return std::nullopt; }

 private:
  std::string game_text(const Position& position) const {
    const auto& options = settings_.options.as<Options>();
    const std::shared_ptr<const Origin>& origin = state_of(position).origin;
    return fmt::format(
        R"({{"id":{},"ruleset":{{"name":"{}","version":"cli","settings":{{"foodSpawnChance":{},)"
        R"("minimumFood":{},"hazardDamagePerTurn":{},"hazardMap":"","hazardMapAuthor":"",)"
        R"("royale":{{"shrinkEveryNTurns":{}}},"squad":{{"allowBodyCollisions":false,)"
        R"("sharedElimination":false,"sharedHealth":false,"sharedLength":false}}}}}},)"
        R"("map":{},"timeout":{},"source":""}})",
        json_string(talk_.game_id.empty() ? "local" : talk_.game_id), kModeNames[options.mode],
        options.food_spawn_chance, options.minimum_food, options.hazard_damage,
        options.shrink_every, json_string(origin ? origin->map : kMapNames[options.map]),
        settings_.move_ms);
  }

  // Its keys up to the latency, and its looks.
  std::pair<std::string, std::string> lasting_text(const Position& position, Seat seat) const {
    std::string id = id_text(position, seat);
    if (std::ranges::count(ids_, ids_[seat]) > 1 && !state_of(position).origin)
      id += fmt::format("-{}", seat);
    const Talk::Voice voice = has_heard_ ? talk_.voices[seat] : Talk::Voice{id, ""};
    return {fmt::format(R"({{"id":{},"name":{})", json_string(id), json_string(voice.name)),
            voice.looks.empty() ? R"({"color":"","head":"","tail":""})" : voice.looks};
  }

  void write_snake(const Position& position, Seat seat) const {
    const State& state = state_of(position);
    const Snake& snake = position.snakes[seat];
    const auto corpse = state.corpses.find(seat);
    const std::vector<Cell>& body = corpse == state.corpses.end() ? snake.body : corpse->second;
    const bool has_shouted = has_heard_ && !talk_.voices[seat].shout.empty();
    std::string& text = snakes_[seat] = lasting_[seat].first;
    add_number(text += R"(,"latency":")", has_heard_ ? talk_.voices[seat].milliseconds : 0);
    add_number(text += R"(","health":)", state.health[seat]);
    add_points(text += R"(,"body":)", body, position.board());
    add_point(text += R"(,"head":)", body.empty() ? snake.death.value_or(Death()).cell : body[0],
              position.board());
    add_number(text += R"(,"length":)", static_cast<int>(body.size()));
    (text += R"(,"shout":)") += has_shouted ? json_string(talk_.voices[seat].shout) : "\"\"";
    ((text += R"(,"squad":"","customizations":)") += lasting_[seat].second) += '}';
  }

  void write_shared(const Position& position) const {
    const BoardSize board = position.board();
    if (game_.empty() || !has_heard_) {
      game_ = game_text(position);
      lasting_.clear();
      for (Seat seat = 0; seat < ids_.size(); ++seat)
        lasting_.push_back(lasting_text(position, seat));
    }
    add_number(((shared_ = R"({"game":)") += game_) += R"(,"turn":)", position.tick);
    add_number(shared_ += R"(,"board":{"height":)", board.rows);
    add_number(shared_ += R"(,"width":)", board.columns);
    shared_ += R"(,"snakes":[)";
    snakes_.resize(ids_.size());
    for (Seat seat = 0; seat < ids_.size(); ++seat) {
      write_snake(position, seat);
      if (position.snakes[seat].alive())
        (shared_ += shared_.back() == '[' ? "" : ",") += snakes_[seat];
    }
    std::vector<Cell> food;
    for (const Cell cell : board) {
      if (position.food[cell] != Food::none) food.push_back(cell);
    }
    add_points(shared_ += R"(],"food":)", food, board);
    add_points(shared_ += R"(,"hazards":)", state_of(position).hazards, board);
    shared_ += R"(},"you":)";
    // Only one that is told of each turn can know that the position is still the same.
    if (has_heard_) written_tick_ = position.tick;
  }

  std::vector<SnakeId> ids_;
  Settings settings_;
  Talk talk_;
  bool has_heard_ = false;
  mutable std::string game_;
  mutable std::vector<std::pair<std::string, std::string>> lasting_;
  mutable std::optional<int> written_tick_;
  mutable std::string shared_;
  mutable std::vector<std::string> snakes_;
};

std::string first_characters(const std::string& text, int count) {
  std::size_t end = 0;
  while (end < text.size() && ((text[end] & 0xC0) == 0x80 || count-- > 0)) ++end;
  return text.substr(0, end);
}

// Nearly every answer has this form, and a parser would take a tenth of a quick game's time.
std::optional<Move> plain_move_in(std::string_view answer) {
  constexpr std::string_view kStart = R"({"move":)";
  if (!answer.starts_with(kStart) || !answer.ends_with("\"}")) return std::nullopt;
  answer.remove_prefix(kStart.size() + (answer[kStart.size()] == ' ' ? 1 : 0));
  for (const Heading heading : kHeadings) {
    if (answer[0] == '"' && answer.substr(1, answer.size() - 3) == name_of(heading))
      return toward(heading);
  }
  return std::nullopt;
}

// Ours takes comments, and the engine does not.
std::optional<Json> strict_json_in(const std::string& text) try {
  return Json::accept(text) ? std::optional(parse_json(text)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

std::unique_ptr<Wire> make_wire(std::span<const SnakeId> ids, const Settings& settings) {
  return std::make_unique<RequestWire>(ids, settings);
}

std::string read_looks(std::string_view greeting) {
  constexpr int kMostCharacters = 100;
  const Json json = parse_json(valid_utf8(greeting));
  Json looks{{"color", ""}, {"head", ""}, {"tail", ""}};
  for (const std::string& name : JsonField(json).keys()) {
    const std::string key = ascii_lower(name);
    const bool is_known =
        looks.contains(key) || key == "apiversion" || key == "author" || key == "version";
    const std::optional<JsonField> value = JsonField(json).find(name);
    if (!is_known || !value) continue;
    const std::string text = first_characters(value->text(), kMostCharacters);
    if (looks.contains(key)) looks[key] = text;
  }
  return json_text(looks);
}

Speech read_speech(std::string_view output) {
  constexpr int kMostShoutCharacters = 256;
  const auto flawed = [&](const Message& why) {
    return Speech{.flaw = tr("answered {}, {}", "回答了 {}，{}", quote(trim(output), 80), why)};
  };
  if (trim(output).empty()) return {.flaw = {"gave an empty answer", "的回答是空的"}};
  if (const std::optional<Move> move = plain_move_in(trim(output))) return {.move = move};
  const std::optional<Json> parsed = strict_json_in(valid_utf8(output));
  if (!parsed) {
    return flawed({"which is not one JSON value; print debugging to stderr",
                   "这不是一个 JSON 值；调试信息请输出到 stderr"});
  }
  const Json& json = *parsed;
  if (!json.is_object()) return flawed({"which is not a JSON object", "这不是 JSON 对象"});
  Speech speech;
  for (const auto& [name, value] : json.items()) {
    const std::string key = ascii_lower(name);
    if ((key != "move" && key != "shout") || value.is_null()) continue;
    if (!value.is_string())
      return flawed(tr("whose {} is not a string", "其中的 {} 不是字符串", key));
    const auto& text = value.get_ref<const std::string&>();
    if (key == "shout") {
      speech.shout = first_characters(text, kMostShoutCharacters);
      continue;
    }
    const auto* heading =
        std::ranges::find(kHeadings, text, [](Heading each) { return name_of(each); });
    speech.move = heading == kHeadings.end() ? std::nullopt : std::optional(toward(*heading));
  }
  if (speech.move) return speech;
  return flawed({R"(which has no "move" of "up", "down", "left" or "right")",
                 R"(其中没有取值为 "up"、"down"、"left" 或 "right" 的 "move")"});
}

}  // namespace snakepit::battlesnake
