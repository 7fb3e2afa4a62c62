#include "service/finals/reel.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "replay/film.h"

namespace snakepit::service {
namespace {

Json for_the_stage(Json line) {
  if (line["type"] == "start") {
    line["seed"] = "";
    std::size_t seat = 0;
    for (Json& snake : line["snakes"]) {
      const std::string id = std::to_string(seat++);
      snake = {{"id", id}, {"name", ""}, {"seen_as", id}};
    }
  }
  if (line.contains("input"))
    line["input"] = {{"count", 0}, {"at", Json::array()}, {"words", Json::array()}};
  if (line.contains("turn")) line["turn"] = Json{{"moves", line["turn"]["moves"]}};
  return line;
}

GameCourse course_of(const Replay& replay) {
  GameCourse course;
  const auto note = [&](const Position& position) {
    std::vector<int>& merits = course.merits.emplace_back();
    for (Seat seat = 0; seat < position.snakes.size(); ++seat)
      merits.push_back(merit_in(position, seat));
  };
  const Position last =
      replay.play_back([&](const Position& position, const Answers&) { note(position); });
  note(last);
  for (const Snake& snake : last.snakes)
    course.deaths.push_back(snake.death ? std::optional(snake.death->tick) : std::nullopt);
  return course;
}

}  // namespace

Reel::Reel(const Replay& replay)
    : lines_(replay.answers.size() + 1), deciding_(deciding_tick(course_of(replay))) {
  const std::string film = FilmWriter({}).write(replay, true);
  std::size_t tick = 0;
  for (const std::string_view text : split_lines(film)) {
    const Json line = for_the_stage(parse_json(text));
    tick = line.value("tick", tick);
    const std::string quoted = json_string(json_text(line) + "\n");
    lines_.at(tick).append(quoted, 1, quoted.size() - 2);
  }
}

std::string Reel::whole_json() const {
  std::string film;
  std::vector<int> milliseconds;
  std::vector<bool> slow;
  for (int tick = 0; tick <= last_tick(); ++tick) {
    film += lines(tick);
    milliseconds.push_back(pace(tick).milliseconds);
    slow.push_back(pace(tick).is_slow);
  }
  return fmt::format(R"({{"film":"{}","ms":{},"slow":{}}})", film, json_text(milliseconds),
                     json_text(slow));
}

}  // namespace snakepit::service
