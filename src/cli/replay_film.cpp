#include "cli/replay_film.h"

#include <fmt/core.h>

#include <filesystem>

#include "cli/report.h"
#include "toolchain/web_address.h"

namespace snakepit {
namespace {

constexpr std::size_t kTicksBetweenCheckpoints = 32;

std::string describe_move(const Snake& snake, std::optional<Move> move, const BotNotes& notes,
                          int tick, std::size_t index) {
  if (!snake.alive()) return "";
  std::string text = fmt::format(
      "{} {} {}", snake.id.text(),
      notes.forced_ticks.contains(tick) ? "was forced to play" : "answered",
      move ? fmt::format("{} ({})", static_cast<int>(*move), name_of(*move)) : "nothing valid");
  if (index < notes.move_cpu_us.size() && notes.move_cpu_us[index] > 0) {
    text += fmt::format(" in {} ms", notes.move_cpu_us[index] / 1000.0);
  }
  if (notes.name_on(tick) != notes.name) text += ", as " + notes.name_on(tick);
  return text;
}

}  // namespace

std::string ReplayFilm::title() const {
  return fmt::format("{}  seed {}", replay_.setup.rules.ruleset->name, replay_.setup.start.seed);
}

std::string ReplayFilm::name(Seat seat) const {
  const BotNotes& notes = replay_.bots[seat];
  if (is_web_address(notes.name)) return notes.name.substr(notes.name.find("//") + 2);
  return notes.runner == "file" ? notes.name
                                : std::filesystem::path(notes.name).filename().string();
}

Position ReplayFilm::position_at(std::size_t index) {
  const std::size_t nearest = std::min(index / kTicksBetweenCheckpoints, checkpoints_.size() - 1);
  Position position = checkpoints_[nearest];
  for (std::size_t played = nearest * kTicksBetweenCheckpoints; played < index;) {
    replay_.setup.rules.play_tick(position, replay_.answers[played++]);
    if (played == checkpoints_.size() * kTicksBetweenCheckpoints) checkpoints_.push_back(position);
  }
  return position;
}

std::optional<Frame> ReplayFilm::frame(int index) {
  const auto played = static_cast<std::size_t>(index);
  while (replay_.answers.size() < played) {
    if (!play_on_ || !play_on_()) return std::nullopt;
  }
  const std::vector<std::string> nothing(replay_.bots.size());
  Frame frame{position_at(played), {}, nothing, nothing};
  if (played == 0) return frame;

  const Position before = position_at(played - 1);
  const Answers& answers = replay_.answers[played - 1];
  frame.events = events_of(replay_, before, answers);
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    const BotNotes& notes = replay_.bots[seat];
    frame.moves[seat] =
        describe_move(before.snakes[seat], answers[seat], notes, frame.position.tick, played - 1);
    if (const auto log = notes.logs.find(frame.position.tick); log != notes.logs.end()) {
      frame.logs[seat] = log->second;
    } else if (before.snakes[seat].alive()) {
      frame.logs[seat] = why_no_log(notes, frame.position.tick).value_or("");
    }
  }
  return frame;
}

}  // namespace snakepit
