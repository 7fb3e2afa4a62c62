#include "cli/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "cli/console.h"
#include "core/text.h"
#include "game/death_report.h"

namespace snakepit {
namespace {

std::string label_of(const Replay& replay, Seat seat) {
  return fmt::format("{} {}", id_text(replay.setup.start, seat),
                     replace_all(replay.bots[seat].name, "\n", " "));
}

std::string describe(int tick, const Fault& fault) {
  return fmt::format("Tick {}: {} fault: {}.", tick, name_of(fault.kind), fault.message.english);
}

// A fault that removes a snake says all that its death report would.
std::vector<std::string> events_of_seat(const Replay& replay, const Position& before,
                                        const Position& after, const Answers& answers, Seat seat) {
  std::vector<std::string> events;
  const auto fault = replay.bots[seat].faults.find(after.tick);
  if (fault != replay.bots[seat].faults.end())
    events.push_back(describe(after.tick, fault->second));
  const std::optional<Death>& death = after.snakes[seat].death;
  if (death && death->tick == after.tick && (events.empty() || death->cause != Cause::fault)) {
    events.push_back(death_report(replay.setup.rules, before, answers, seat));
    if (replay.bots[seat].runner == "file" && replay.bots[seat].logs.contains(after.tick))
      events.back() += " The file does not hold that move, so it is a guess.";
  }
  return events;
}

// By seat: what happened on the last tick on which anything did.
std::vector<std::vector<std::string>> last_events(const Replay& replay) {
  std::vector<std::vector<std::string>> last(replay.bots.size());
  replay.play_back([&](const Position& before, const Answers& answers) {
    const Position after = replay.setup.rules.after(before, answers);
    for (Seat seat = 0; seat < last.size(); ++seat) {
      std::vector<std::string> events = events_of_seat(replay, before, after, answers, seat);
      if (!events.empty()) last[seat] = std::move(events);
    }
  });
  return last;
}

void print_fork(const Replay& replay, Seat seat) {
  const BotNotes& notes = replay.bots[seat];
  for (const auto& [tick, name] : notes.earlier_names)
    console::say(fmt::format("Up to tick {}, seat {} was played by {}.", tick, seat, name));
  for (const int tick : notes.forced_ticks)
    console::say(fmt::format("On tick {}, the move of seat {} was forced.", tick, seat));
}

}  // namespace

std::optional<std::string> why_no_log(const BotNotes& notes, int tick) {
  if (notes.is_log_dropped) return "[this replay does not hold the bot's log]";
  if (notes.is_log_full_before(tick)) return "[the log had reached the limit for one match]";
  return std::nullopt;
}

std::vector<std::string> events_of(const Replay& replay, const Position& before,
                                   const Answers& answers) {
  const Position after = replay.setup.rules.after(before, answers);
  std::vector<std::string> events;
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    for (const std::string& event : events_of_seat(replay, before, after, answers, seat)) {
      events.push_back(fmt::format("{}  {}", id_text(before, seat), event));
    }
  }
  return events;
}

void print_result(const Replay& replay) {
  const Position last = replay.play_back();
  std::vector<Seat> order(last.snakes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Seat seat) { return rank_of(last, seat); });

  console::say(fmt::format("{}, seed {}, {} ticks\n", replay.setup.rules.ruleset->name, last.seed,
                           last.tick));
  console::say("rank  score  length  state  cpu ms  seat  bot");
  std::vector<std::string> winners;
  for (const Seat seat : order) {
    const Snake& snake = last.snakes[seat];
    const int rank = rank_of(last, seat);
    if (has_won(last, seat)) winners.push_back(label_of(replay, seat));
    console::say(fmt::format("{:>4}  {:>5}  {:>6}  {:<5}  {:>6.1f}  {:>4}  {}", rank, snake.score,
                             snake.length(), snake.alive() ? "alive" : "dead",
                             static_cast<double>(replay.bots[seat].cpu.count()) / 1000, seat,
                             label_of(replay, seat)),
                 rank == 1 ? console::Tone::strong : console::Tone::plain);
  }
  for (const Seat seat : order) {
    print_fork(replay, seat);
    if (replay.bots[seat].runner != "http") continue;
    const auto [mean, longest] = replay.bots[seat].milliseconds_a_move();
    console::say(
        fmt::format("Seat {} has its latency for cpu ms: {:.1f} a move, and at most {:.1f}.", seat,
                    mean, longest));
  }
  const std::vector<std::vector<std::string>> events = last_events(replay);
  for (const Seat seat : order) {
    if (events[seat].empty()) continue;
    const std::map<int, Fault>& faults = replay.bots[seat].faults;
    console::say(
        fmt::format("\n{}\n  {}", label_of(replay, seat), fmt::join(events[seat], "\n  ")));
    if (!faults.empty() &&
        events[seat].front() != describe(faults.begin()->first, faults.begin()->second)) {
      console::say(fmt::format("  Faults in all: {}. The first: {}", faults.size(),
                               describe(faults.begin()->first, faults.begin()->second)));
    }
  }
  if (!replay.is_decided()) {
    console::say(replay.answers.empty() ? "\nNo result: no tick was played."
                                        : "\nNo result: the game was stopped before its end.",
                 console::Tone::strong);
    return;
  }
  if (winners.empty()) return console::say("\nNobody won.", console::Tone::strong);
  console::say(
      fmt::format("\n{}: {}", winners.size() == 1 ? "Winner" : "Winners", fmt::join(winners, ", ")),
      console::Tone::strong);
}

void SeriesReport::add(const Replay& replay) {
  const Position last = replay.play_back();
  if (games_++ == 0)
    title_ = fmt::format("{}, from seed {}", replay.setup.rules.ruleset->name, last.seed);
  seats_.resize(last.snakes.size());
  for (Seat seat = 0; seat < seats_.size(); ++seat) {
    Tally& tally = seats_[seat];
    const std::map<int, Fault>& faults = replay.bots[seat].faults;
    tally.label = label_of(replay, seat);
    tally.wins += replay.is_decided() && has_won(last, seat) ? 1 : 0;
    tally.survivals += last.snakes[seat].alive() ? 1 : 0;
    tally.faults += faults.size();
    tally.scores += last.snakes[seat].score;
    tally.ranks += rank_of(last, seat);
    if (tally.first_fault.empty() && !faults.empty()) {
      tally.first_fault = fmt::format("Seed {}. {}", last.seed,
                                      describe(faults.begin()->first, faults.begin()->second));
    }
  }
}

void SeriesReport::print() const {
  const auto games = static_cast<double>(games_);
  console::say(fmt::format("{}, {} games\n", title_, games_));
  console::say("  wins  mean rank  mean score  survived  faults  bot");
  std::vector<Tally> tallies = seats_;
  std::ranges::stable_sort(tallies, {}, &Tally::ranks);
  for (const Tally& tally : tallies) {
    console::say(fmt::format("{:>6}  {:>9.2f}  {:>10.1f}  {:>7.0f}%  {:>6}  {}", tally.wins,
                             tally.ranks / games, tally.scores / games,
                             100 * static_cast<double>(tally.survivals) / games, tally.faults,
                             tally.label));
  }
  for (const Tally& tally : tallies) {
    if (tally.faults > 0) console::say(fmt::format("\n{}\n  {}", tally.label, tally.first_fault));
  }
}

}  // namespace snakepit
