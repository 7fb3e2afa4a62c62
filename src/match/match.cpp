#include "match/match.h"

#include <fmt/core.h>

#include "core/text.h"

namespace snakepit {
namespace {

// What time() returns before the first tick: some time from 2020 to 2023.
std::time_t start_time(std::uint64_t seed) {
  Random random(seed, {static_cast<std::uint64_t>(Stream::clock)});
  return 1'600'000'000 + static_cast<std::time_t>(random.below(100'000'000));
}

// Finer than this is noise, and would be most of a replay's size.
int to_two_figures(std::chrono::microseconds time) {
  long unit = 10;
  while (time.count() >= 100 * unit) unit *= 10;
  return static_cast<int>((time.count() + unit / 2) / unit * unit);
}

Fault wrong_output(std::string_view output) {
  const std::string_view text = trim(output);
  if (text.empty()) {
    return {FaultKind::output,
            "printed nothing; every way through main must print one move, 0 to 4"};
  }
  return {FaultKind::output,
          fmt::format("printed {} in place of one move, 0 to 4; print debugging to stderr",
                      quote(text))};
}

std::optional<Fault> fault_in(const Outcome& outcome, bool answered) {
  if (!answered && outcome.crash) return outcome.crash;
  if (answered || outcome.broken_limit) return outcome.broken_limit;
  return wrong_output(outcome.output);
}

}  // namespace

Match::Match(MatchSetup setup, Players players, Logs logs)
    : replay_{.setup = std::move(setup),
              .answers = {},
              .ending = {},
              .bots = std::vector<BotNotes>(players.size())},
      position_(replay_.setup.start),
      players_(std::move(players)),
      wire_(replay_.setup.rules.ruleset->make_wire(ids_of(position_))),
      log_room_(players_.size(), logs == Logs::keep ? kMaxLogBytesInMatch : 0),
      start_time_(start_time(position_.seed)) {
  assert(players_.size() == position_.snakes.size());
}

Match::Match(const MatchSetup& setup, std::span<const Entrant> entrants, const Sandbox* sandbox,
             RunnerKind runner, Logs logs)
    : Match(setup, make_players(entrants, setup.rules, sandbox, runner), logs) {
  for (Seat seat = 0; seat < entrants.size(); ++seat) replay_.bots[seat].name = entrants[seat].name;
}

void Match::keep_log(Seat seat, std::string log) {
  std::size_t& room = log_room_[seat];
  if (log.empty() || room == 0) return;
  room -= std::min(room, log.size());
  if (room == 0) {
    log += fmt::format("\n[the log ends here, at {} MB]\n", kMaxLogBytesInMatch / kMegabyte);
  }
  replay_.bots[seat].logs[position_.tick + 1] = std::move(log);
}

std::optional<Move> Match::ask(Seat seat) {
  Outcome outcome = players_[seat]->play(
      {input_, start_time_ + position_.tick, position_.random(Stream::house_bots, seat)});

  BotNotes& notes = replay_.bots[seat];
  const auto cpu = std::chrono::round<std::chrono::microseconds>(outcome.cpu);
  notes.cpu += cpu;
  notes.move_cpu_us.push_back(to_two_figures(cpu));
  keep_log(seat, std::move(outcome.log));

  const std::optional<Move> move = wire_->read_answer(outcome.output);
  std::optional<Fault> fault = fault_in(outcome, move.has_value());
  if (!fault) return move;
  notes.faults.emplace(position_.tick + 1, std::move(*fault));
  return std::nullopt;
}

void Match::play_tick() {
  assert(!is_over());
  Answers answers(players_.size());
  const bool same_for_all = wire_->is_same_for_all(position_);
  input_.clear();
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    if (!position_.snakes[seat].alive()) continue;
    if (input_.empty() || !same_for_all) wire_->write_input(position_, seat, input_);
    answers[seat] = ask(seat);
  }
  replay_.setup.rules.play_tick(position_, answers);
  replay_.answers.push_back(std::move(answers));
}

Replay Match::finish() {
  while (!is_over()) play_tick();
  replay_.ending = Ending::of(position_);
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    replay_.bots[seat].runner = players_[seat]->runner();
    replay_.bots[seat].fallback_reason = players_[seat]->fallback_reason();
  }
  players_.clear();
  return std::move(replay_);
}

}  // namespace snakepit
