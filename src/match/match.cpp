#include "match/match.h"

#include <fmt/core.h>

#include <atomic>
#include <numeric>

#include "match/reading.h"
#include "match/web_player.h"

namespace snakepit {
namespace {

// What time() returns before the first tick: some time from 2020 to 2023.
std::time_t start_time(std::uint64_t seed) {
  Random random(seed, {static_cast<std::uint64_t>(Stream::clock)});
  return 1'600'000'000 + static_cast<std::time_t>(random.below(100'000'000));
}

}  // namespace

Match::Match(Replay past, Players players, Logs logs)
    : replay_(std::move(past)),
      position_(replay_.play_back()),
      players_(std::move(players)),
      wire_(replay_.setup.rules.wire(ids_of(position_))),
      logs_(logs),
      rooms_(players_.size(),
             logs == Logs::keep ? Room{kMaxLogBytesInMatch, kMaxFolderHistoryBytes} : Room{}),
      memories_(players_.size()),
      start_time_(start_time(position_.seed)),
      inputs_(players_.size()),
      last_cpu_(players_.size()) {
  assert(players_.size() == position_.snakes.size());
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    BotNotes& notes = replay_.bots[seat];
    notes.dialect = players_[seat]->dialect();
    if (!players_[seat]->is_remote()) continue;
    remote_.push_back(seat);
    notes.runner = "http";
    notes.looks = players_[seat]->looks();
  }
  if (!remote_.empty()) replay_.game_id = new_game_id();
}

Match::Match(MatchSetup setup, Players players, Logs logs)
    : Match(Replay::unplayed(std::move(setup)), std::move(players), logs) {}

Match::Match(Replay past, Players players)
    : Match(std::move(past), std::move(players), Logs::keep) {
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    const BotNotes& notes = replay_.bots[seat];
    Room& room = rooms_[seat];
    // What the past has used stays used, or playing on again and again could grow without end.
    for (const auto& [tick, log] : notes.logs) room.log -= std::min(room.log, log.size());
    if (notes.is_log_full_before(position_.tick + 1)) room.log = 0;
    for (const auto& [tick, change] : notes.folder.changes) {
      room.folder -= std::min(room.folder - 1, bytes_in(change));
    }
    if (notes.folder.lost_at) room.folder = 0;
    room.last_folder = notes.folder.after(position_.tick);
    memories_[seat] = memory_in(room.last_folder);
    Files files = room.last_folder;
    files.erase(kMemoryName);
    players_[seat]->begin(files);
  }
}

Match::Match(const MatchSetup& setup, std::span<const Entrant> entrants, const Sandbox* sandbox,
             RunnerKind runner, Logs logs)
    : Match(setup, make_players(entrants, setup.rules, sandbox, runner), logs) {
  for (Seat seat = 0; seat < entrants.size(); ++seat) replay_.bots[seat].name = entrants[seat].name;
}

std::string Match::fit_log(Seat seat, std::string log) {
  std::size_t& room = rooms_[seat].log;
  if (!log.empty() && logs_ == Logs::drop) replay_.bots[seat].is_log_dropped = true;
  if (log.empty() || room == 0) return "";
  room -= std::min(room, log.size());
  if (room == 0) log += kLogFullMark;
  return log;
}

void Match::note_folder(Seat seat, SeatRecord& record) {
  Room& room = rooms_[seat];
  if (room.folder == 0) return;
  Files files = players_[seat]->files();
  if (!memories_[seat].empty()) files[kMemoryName] = memories_[seat];
  if (files == room.last_folder) return;
  FolderChange change = change_between(room.last_folder, files);
  room.folder -= std::min(room.folder, bytes_in(change));
  room.last_folder = std::move(files);
  record.folder_lost = room.folder == 0;
  if (!record.folder_lost) record.folder = std::move(change);
}

Turn Match::turn_of(Seat seat) const {
  return {inputs_[seat], start_time_ + position_.tick, position_.random(Stream::house_bots, seat)};
}

SeatRecord Match::ask(Seat seat) {
  Outcome outcome = players_[seat]->move(turn_of(seat));
  if (!players_[seat]->is_remote()) last_cpu_[seat] = outcome.cpu;
  if (outcome.is_log_cut) {
    outcome.log += fmt::format(
        "\n[the log was cut: a move may print {0} KB and draw {1} KB / "
        "日志已截断：每步最多打印 {0} KB、绘图 {1} KB]\n",
        kMaxLogTextBytes / kKilobyte, kMaxDrawingBytes / kKilobyte);
  }
  Reading reading =
      read_outcome(outcome, position_.ruleset->answers, position_.snakes[seat].heading);
  if (reading.memory) memories_[seat] = std::move(*reading.memory);
  SeatRecord record;
  record.cpu = std::chrono::round<std::chrono::microseconds>(outcome.cpu);
  record.log = fit_log(seat, std::move(outcome.log) + reading.note);
  note_folder(seat, record);
  if (reading.fault) players_[seat]->recover();
  record.fault = std::move(reading.fault);
  record.shout = std::move(reading.shout);
  record.answer = reading.move;
  return record;
}

void Match::hold_core() {
  if (core_ == nullptr) return;
  core_->expect(std::reduce(last_cpu_.begin(), last_cpu_.end()));
  core_->hold([&] {
    for (const std::unique_ptr<Player>& player : players_) player->rest();
  });
}

void Match::tell_remote(Player::News news) {
  replay_.brief(*wire_, position_.tick);
  for (const Seat seat : remote_) {
    if (news == Player::News::start && !position_.snakes[seat].alive()) continue;
    std::string input;
    wire_->write_input(position_, seat, Dialect::usual, input);
    players_[seat]->tell(news, input);
  }
}

// Before any bot here, or the time that we took to look would be theirs.
void Match::ask_remote(TickRecord& record) {
  if (core_ != nullptr) core_->release();
  if (!std::exchange(has_told_start_, true)) tell_remote(Player::News::start);
  for (const Seat seat : remote_) {
    if (position_.snakes[seat].alive()) players_[seat]->start_thinking(turn_of(seat));
  }
  for (const Seat seat : remote_) {
    if (position_.snakes[seat].alive()) record[seat] = ask(seat);
  }
  hold_core();
}

void Match::write_inputs() {
  replay_.brief(*wire_, position_.tick);
  const bool same_for_all = wire_->is_same_for_all(position_);
  std::optional<Seat> written;
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    if (!position_.snakes[seat].alive()) continue;
    const Dialect dialect = replay_.bots[seat].dialect;
    if (same_for_all && written && replay_.bots[*written].dialect == dialect) {
      inputs_[seat] = inputs_[*written];
    } else {
      wire_->write_input(position_, seat, dialect, inputs_[seat]);
      written = seat;
    }
  }
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    if (position_.snakes[seat].alive()) inputs_[seat] += memories_[seat];
  }
}

void Match::ask_at_once(std::span<const Seat> seats, std::size_t helpers, TickRecord& record) {
  std::atomic<std::size_t> next = 0;
  const auto ask_next = [&] {
    const std::size_t index = next++;
    if (index < seats.size()) record[seats[index]] = ask(seats[index]);
    return next < seats.size();
  };
  const auto on_idle_core = [&] {
    for (Cores::Lease idle(core_->cores()); idle.hold_if_idle() && ask_next();) idle.release();
  };
  if (!helpers_) helpers_ = std::make_unique<Helpers>();
  helpers_->run(helpers, on_idle_core, [&] {
    while (ask_next()) core_->hold();
  });
}

TickRecord Match::ask() {
  assert(!is_over());
  hold_core();
  write_inputs();
  TickRecord record(players_.size());
  if (!remote_.empty()) ask_remote(record);
  std::vector<Seat> thinking;
  std::vector<Seat> others;
  std::size_t slow = 0;
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    if (!position_.snakes[seat].alive() || record[seat]) {
      last_cpu_[seat] = {};
      continue;
    }
    (players_[seat]->start_thinking(turn_of(seat)) ? thinking : others).push_back(seat);
    slow += last_cpu_[seat] > kQuickMove ? 1 : 0;
  }
  // By the time that the last has answered, most have.
  for (; !thinking.empty(); thinking.pop_back()) record[thinking.back()] = ask(thinking.back());
  const std::size_t idle = core_ != nullptr && slow > 1 ? core_->cores().idle() : 0;
  if (idle > 0) {
    ask_at_once(others, std::min(slow - 1, idle), record);
  } else {
    for (const Seat seat : others) {
      hold_core();
      record[seat] = ask(seat);
    }
  }
  return record;
}

void Match::apply(TickRecord record) {
  replay_.append(std::move(record));
  replay_.setup.rules.play_tick(position_, replay_.answers.back());
}

Replay Match::finish() {
  while (!is_over()) play_tick();
  replay_.ending = Ending::of(position_);
  if (has_told_start_) tell_remote(Player::News::end);
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    Player::Report report = players_[seat]->end();
    replay_.bots[seat].runner = std::move(report.runner);
    replay_.bots[seat].fallback_reason = std::move(report.fallback_reason);
  }
  players_.clear();
  return std::move(replay_);
}

}  // namespace snakepit
