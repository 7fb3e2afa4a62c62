#include "replay/film.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/death_report.h"
#include "game/position_json.h"
#include "replay/replay_file.h"

namespace snakepit {
namespace {

Json label_json(const Label& label) {
  return Json::array({label.english, label.chinese});
}

Json cells_json(const Position& position, std::span<const Cell> cells) {
  Json numbers = Json::array();
  for (const Cell cell : cells) numbers.push_back(position.board().number_of(cell));
  return numbers;
}

Json board_json(const Position& position) {
  Json board{{"rows", position.board().rows},
             {"columns", position.board().columns},
             {"layers", Json::array()}};
  if (position.ruleset->drawing.y_is_up) board["y_is_up"] = true;
  for (const Layer& layer : position.ruleset->drawing.layers) {
    board["layers"].push_back({{"name", layer.name},
                               {"label", label_json(layer.label)},
                               {"shape", Layer::kShapeNames[static_cast<std::size_t>(layer.shape)]},
                               {"colour", layer.colour},
                               {"glyph", std::string(1, layer.glyph)}});
  }
  return board;
}

Json ranks_json(const Position& position) {
  Json ranks = Json::array();
  for (Seat seat = 0; seat < position.snakes.size(); ++seat)
    ranks.push_back(rank_of(position, seat));
  return ranks;
}

// A body is most often the one before with one more cell at the front.
Json snake_change(const Snake& before, const Position& position, Seat seat) {
  const Snake& now = position.snakes[seat];
  const auto rest_is_old = [&](std::size_t fresh) {
    return now.body.size() - fresh <= before.body.size() &&
           std::equal(now.body.begin() + static_cast<long>(fresh), now.body.end(),
                      before.body.begin());
  };
  std::size_t fresh = 0;
  while (!rest_is_old(fresh)) ++fresh;
  const auto gauge = position.ruleset->drawing.gauge.value;
  return Json::array({cells_json(position, std::span(now.body).first(fresh)), now.body.size(),
                      static_cast<int>(now.heading), now.score, now.shields, now.shield_ticks,
                      gauge ? gauge(position, seat) : 0});
}

// The word that starts at `at`, which moves past it and its space. Most words have one letter, so
// this is quicker than `find`.
std::string_view take_word(std::string_view text, std::size_t& at) {
  const std::size_t start = at;
  while (at < text.size() && text[at] != ' ') ++at;
  return {text.data() + start, at++ - start};
}

Json safe_moves(const Rules& rules, const Position& before, const Answers& answers, Seat seat) {
  Json safe = Json::array();
  for (const Move move : {Move::left, Move::up, Move::right, Move::down, Move::shield}) {
    if (move == Move::shield && !rules.ruleset->answers.has_shield) continue;
    if (survives(rules, before, answers, seat, move)) safe.push_back(static_cast<int>(move));
  }
  return safe;
}

Json shown_fault(const BotNotes& notes, int tick, bool is_owner) {
  const auto fault = notes.faults.find(tick);
  if (fault == notes.faults.end()) return nullptr;
  return fault_json(is_owner ? fault->second : Fault{fault->second.kind, {}});
}

}  // namespace

Json scenery_json(const Position& position) {
  Json json{{"board", board_json(position)}, {"layers", Json::object()}};
  for (const Layer& layer : position.ruleset->drawing.layers)
    json["layers"][std::string(layer.name)] = cells_json(position, layer.cells(position));
  if (const auto field = position.ruleset->drawing.field) json["field"] = field(position);
  return json;
}

Json FilmWriter::start_line(const Replay& replay) const {
  const MatchSetup& setup = replay.setup;
  Json line{{"type", "start"}};
  line.update(rules_json(setup.rules));
  line["seed"] = std::to_string(setup.start.seed);  // JavaScript would round a large one
  line["last_tick"] = setup.last_tick;
  line["seat"] = view_.seat;
  line["is_owner"] = view_.is_owner;
  for (Seat seat = 0; seat < replay.bots.size(); ++seat) {
    line["snakes"].push_back({{"id", id_text(setup.start, seat)},
                              {"name", replay.bots[seat].name},
                              {"seen_as", wire_->id_seen_by(view_.seat, seat).text()}});
    line["snakes"].back().update(fork_notes_json(replay.bots[seat]));
  }
  const Ruleset& ruleset = *setup.rules.ruleset;
  line["board"] = board_json(setup.start);
  for (const auto& [name, obstacle] : ruleset.causes)
    line["causes"][std::string(name.english)] = {{"label", label_json(name)},
                                                 {"obstacle", label_json(obstacle)}};
  if (ruleset.drawing.gauge.value) line["gauge"] = label_json(ruleset.drawing.gauge.label);
  line["has_shield"] = ruleset.answers.has_shield;
  line["can_reverse"] = ruleset.answers.can_reverse;
  if (replay.bots[view_.seat].runner == "http") line["is_web_bot"] = true;
  return line;
}

Json FilmWriter::turn_json(const Replay& replay, const Answers& answers) const {
  Json turn{{"moves", answers_json(answers)}};
  if (!position_.snakes[view_.seat].alive()) return turn;
  const BotNotes& notes = replay.bots[view_.seat];
  const int tick = position_.tick + 1;
  const auto index = static_cast<std::size_t>(position_.tick - replay.setup.start.tick);
  turn["safe"] = safe_moves(replay.setup.rules, position_, answers, view_.seat);
  turn["cpu_us"] = index < notes.move_cpu_us.size() ? notes.move_cpu_us[index] : 0;
  if (const auto said = notes.said.find(tick);
      said != notes.said.end() && !said->second.shout.empty())
    turn["shout"] = said->second.shout;
  if (notes.faults.contains(tick)) turn["fault"] = shown_fault(notes, tick, view_.is_owner);
  if (view_.is_owner && notes.logs.contains(tick)) turn["log"] = notes.logs.at(tick);
  if (view_.is_owner && notes.is_log_full_before(tick)) turn["log_lost"] = "full";
  if (view_.is_owner && notes.is_log_dropped) turn["log_lost"] = "dropped";
  return turn;
}

Json FilmWriter::deaths_json(const Replay& replay, const Answers& answers,
                             const Position& next) const {
  Json deaths = Json::array();
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    if (!position_.snakes[seat].alive() || next.snakes[seat].alive()) continue;
    Json death = death_json(next, seat);
    death["seat"] = seat;
    death["act"] = kActNames[static_cast<std::size_t>(act_of(position_, seat, answers[seat]))];
    death["safe"] = safe_moves(replay.setup.rules, position_, answers, seat);
    death["fault"] =
        shown_fault(replay.bots[seat], next.tick, view_.is_owner && seat == view_.seat);
    deaths.push_back(std::move(death));
  }
  return deaths;
}

// In words between spaces, whatever the wire format.
Json FilmWriter::input_changes(Dialect dialect) {
  std::string input;
  if (position_.snakes[view_.seat].alive())
    wire_->write_input(position_, view_.seat, dialect, input);
  Json places = Json::array();
  Json words = Json::array();
  std::size_t count = 0;
  for (std::size_t at = 0, at_before = 0; !input.empty() && at <= input.size(); ++count) {
    const bool had_word = !input_.empty() && at_before <= input_.size();
    const std::string_view word = take_word(input, at);
    if (word == (had_word ? take_word(input_, at_before) : "0")) continue;
    places.push_back(count);
    words.push_back(word);
  }
  Json changes{{"count", count}, {"at", std::move(places)}, {"words", std::move(words)}};
  input_ = std::move(input);
  return changes;
}

Json FilmWriter::advance_to(const Replay& replay, Position next) {
  Json line{{"type", "frame"}, {"tick", next.tick}, {"food", Json::array()}};
  for (int cell = 0; cell < next.board().count(); ++cell) {
    const Food food = next.food.begin()[cell];
    if (food != position_.food.begin()[cell])
      line["food"].push_back({cell, static_cast<int>(food)});
  }
  position_.snakes.resize(next.snakes.size());
  for (Seat seat = 0; seat < next.snakes.size(); ++seat) {
    line["snakes"].push_back(snake_change(position_.snakes[seat], next, seat));
  }
  const Drawing& drawing = next.ruleset->drawing;
  layers_.resize(drawing.layers.size());
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    std::vector<Cell> cells = drawing.layers[index].cells(next);
    if (cells != layers_[index])
      line["layers"][std::string(drawing.layers[index].name)] = cells_json(next, cells);
    layers_[index] = std::move(cells);
  }
  if (drawing.field) line["field"] = drawing.field(next);
  if (next.ruleset->merit) line["ranks"] = ranks_json(next);
  position_ = std::move(next);
  replay.brief(*wire_, position_.tick);
  line["input"] = input_changes(replay.bots[view_.seat].dialect);
  const FolderHistory& history = replay.bots[view_.seat].folder;
  if (const auto change = history.changes.find(position_.tick);
      view_.is_owner && change != history.changes.end()) {
    const std::string before(memory_in(files_));
    files_ = changed(std::move(files_), change->second);
    if (memory_in(files_) != before) line["memory"] = to_base64(memory_in(files_));
  }
  return line;
}

Json FilmWriter::end_line(const Replay& replay) const {
  const std::optional<int> lost_at = replay.bots[view_.seat].folder.lost_at;
  Json winners = Json::array();
  for (Seat seat = 0; seat < replay.bots.size(); ++seat) {
    if (replay.is_decided() && has_won(position_, seat)) winners.push_back(seat);
  }
  return {{"type", "end"},
          {"winners", std::move(winners)},
          {"ranks", ranks_json(position_)},
          {"has_ended", snakepit::has_ended(position_)},
          {"is_decided", replay.is_decided()},
          {"files_lost_at", lost_at && view_.is_owner ? Json(*lost_at) : Json()}};
}

std::string FilmWriter::write(const Replay& replay, bool is_complete, int most_ticks,
                              std::size_t enough_bytes) {
  std::string lines;
  const auto add = [&](const Json& line) { lines += json_text(line) + "\n"; };
  if (!wire_) {
    wire_ = replay.setup.rules.wire(ids_of(replay.setup.start));
    position_ = replay.setup.rules.empty_position();
    add(start_line(replay));
    add(advance_to(replay, replay.setup.start));
  }
  for (; most_ticks > 0 && lines.size() < enough_bytes && position_.tick < replay.ticks_played();
       --most_ticks) {
    const Answers& answers =
        replay.answers[static_cast<std::size_t>(position_.tick - replay.setup.start.tick)];
    Position next = replay.setup.rules.after(position_, answers);
    Json turn = turn_json(replay, answers);
    Json deaths = deaths_json(replay, answers, next);
    Json line = advance_to(replay, std::move(next));
    line["turn"] = std::move(turn);
    if (!deaths.empty()) line["deaths"] = std::move(deaths);
    add(line);
  }
  if (is_complete && position_.tick == replay.ticks_played() && !std::exchange(has_ended_, true)) {
    add(end_line(replay));
  }
  return lines;
}

}  // namespace snakepit
