#include "replay/replay.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/error.h"

namespace snakepit {
namespace {

// Finer than this is noise, and would be most of a replay's size.
int to_two_figures(std::chrono::microseconds time) {
  long unit = 10;
  while (time.count() >= 100 * unit) unit *= 10;
  return static_cast<int>((time.count() + unit / 2) / unit * unit);
}

// An address may hold a secret, in its query or before its host.
std::string public_name(const BotNotes& notes) {
  if (notes.runner != "http") return notes.name;
  const std::string name = notes.name.substr(0, notes.name.find('?'));
  return name.substr(name.rfind('@') + 1);
}

void check_tick(const Replay& replay, int tick) {
  if (tick >= replay.setup.start.tick && tick <= replay.ticks_played()) return;
  throw InputError(tr("this match has ticks {} to {}, and no tick {}",
                      "这局比赛只有第 {} 到 {} 秒，没有第 {} 秒", replay.setup.start.tick,
                      replay.ticks_played(), tick));
}

}  // namespace

MatchSetup MatchSetup::fresh(const Rules& rules, std::span<const SnakeId> ids, std::uint64_t seed) {
  return {rules, rules.start(ids, seed), rules.settings.ticks};
}

bool MatchSetup::is_over(const Position& position) const {
  return position.tick >= last_tick || has_ended(position) ||
         (focus && !position.snakes[*focus].alive());
}

void MatchSetup::cut_short(int tick) {
  last_tick = tick;
  is_cut_short = true;
}

// Stored replays hold this number, so what goes into it can never change.
Ending Ending::of(const Position& position) {
  Ending ending{.tick = position.tick, .scores = {}};
  const auto mix = [&](std::initializer_list<int> values) {
    for (const int value : values) {
      ending.fingerprint = Random(ending.fingerprint ^ static_cast<std::uint64_t>(value)).next();
    }
  };
  for (const Food food : position.food) mix({static_cast<int>(food)});
  for (const Snake& snake : position.snakes) {
    ending.scores.push_back(snake.score);
    mix({snake.length(), static_cast<int>(snake.heading), snake.score, snake.growth, snake.shields,
         snake.shield_ticks, snake.faults});
    for (const Cell cell : snake.body) mix({cell.row, cell.column});
    if (snake.death) mix({snake.death->tick, static_cast<int>(snake.death->cause)});
  }
  if (const auto numbers = position.ruleset->state.numbers) {
    for (const int number : numbers(position)) mix({number});
  }
  return ending;
}

const std::string& BotNotes::name_on(int tick) const {
  const auto earlier = earlier_names.lower_bound(tick);
  return earlier == earlier_names.end() ? name : earlier->second;
}

std::pair<double, double> BotNotes::milliseconds_a_move() const {
  if (move_cpu_us.empty()) return {};
  const std::int64_t mean = cpu.count() / std::ssize(move_cpu_us);
  return {static_cast<double>(mean) / 1000, std::ranges::max(move_cpu_us) / 1000.0};
}

bool BotNotes::is_log_full_before(int tick) const {
  return !logs.empty() && logs.rbegin()->first < tick &&
         logs.rbegin()->second.ends_with(kLogFullMark);
}

void BotNotes::forget_private() {
  fallback_reason.clear();
  for (auto& [tick, fault] : faults) fault.message = {};
  logs.clear();
  is_log_dropped = true;
  folder = {};
}

Replay Replay::unplayed(MatchSetup setup) {
  std::vector<BotNotes> bots(setup.start.snakes.size());
  return {.setup = std::move(setup), .answers = {}, .ending = {}, .bots = std::move(bots)};
}

void Replay::append(TickRecord record) {
  Answers& given = answers.emplace_back(record.size());
  const int tick = ticks_played();
  for (Seat seat = 0; seat < record.size(); ++seat) {
    if (!record[seat]) continue;
    SeatRecord& did = *record[seat];
    BotNotes& notes = bots[seat];
    given[seat] = did.answer;
    notes.cpu += did.cpu;
    notes.move_cpu_us.push_back(to_two_figures(did.cpu));
    if (did.fault) notes.faults.emplace(tick, std::move(*did.fault));
    if (!did.log.empty()) notes.logs.emplace(tick, std::move(did.log));
    if (did.folder) notes.folder.changes.emplace(tick, std::move(*did.folder));
    const auto milliseconds = static_cast<int>(did.cpu.count() / 1000);
    if (setup.rules.ruleset->answers.is_conversation() && (milliseconds > 0 || !did.shout.empty()))
      notes.said[tick] = {milliseconds, std::move(did.shout)};
    if (did.folder_lost) notes.folder.lost_at = tick;
  }
}

void Replay::brief(Wire& wire, int tick) const {
  if (!setup.rules.ruleset->answers.is_conversation()) return;
  Talk talk{game_id, {}};
  for (const BotNotes& notes : bots) {
    Talk::Voice& voice = talk.voices.emplace_back(Talk::Voice{public_name(notes), notes.looks});
    if (const auto said = notes.said.find(tick); said != notes.said.end()) {
      voice.milliseconds = said->second.milliseconds;
      voice.shout = said->second.shout;
    }
  }
  wire.hear(talk);
}

Replay Replay::until(int tick) const {
  check_tick(*this, tick);
  Replay past = *this;
  past.ending = {};
  past.answers.resize(static_cast<std::size_t>(tick - setup.start.tick));
  const auto cut = [&](auto& by_tick) { by_tick.erase(by_tick.upper_bound(tick), by_tick.end()); };
  for (BotNotes& notes : past.bots) {
    std::vector<int>& times = notes.move_cpu_us;
    times.resize(std::min(times.size(), past.answers.size()));
    notes.cpu = std::chrono::microseconds(std::accumulate(times.begin(), times.end(), 0L));
    cut(notes.faults);
    cut(notes.logs);
    cut(notes.said);
    cut(notes.forced_ticks);
    cut(notes.folder.changes);
    if (notes.folder.lost_at > tick) notes.folder.lost_at.reset();
  }
  return past;
}

Position Replay::play_back(
    const std::function<void(const Position&, const Answers&)>& visit) const {
  Position position = setup.start;
  for (const Answers& given : answers) {
    if (visit) visit(position, given);
    setup.rules.play_tick(position, given);
  }
  return position;
}

Position Replay::position_at(int tick) const {
  const int first = setup.start.tick;
  check_tick(*this, tick);
  Position position = setup.start;
  while (position.tick < tick) {
    setup.rules.play_tick(position, answers[static_cast<std::size_t>(position.tick - first)]);
  }
  return position;
}

std::string Replay::mismatch() const {
  std::string problem;
  const Position last = play_back([&](const Position& position, const Answers& given) {
    bool possible = !setup.is_over(position);
    for (Seat seat = 0; seat < given.size(); ++seat) {
      possible = possible && (position.snakes[seat].alive() || !given[seat]);
    }
    if (!possible && problem.empty()) {
      problem = fmt::format("tick {} has a move that nobody was asked for", position.tick + 1);
    }
  });
  if (!problem.empty()) return problem;
  if (!setup.is_over(last))
    return fmt::format("the moves stop at tick {}, before the end", last.tick);
  const Ending played = Ending::of(last);
  if (played.scores != ending.scores) {
    return fmt::format("the moves give the scores {}, and the stored ones are {}",
                       fmt::join(played.scores, " "), fmt::join(ending.scores, " "));
  }
  return played == ending ? "" : "the moves lead to another last position than the stored one";
}

}  // namespace snakepit
