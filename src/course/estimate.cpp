#include "course/estimate.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/parallel.h"
#include "replay/replay_file.h"

namespace snakepit {
namespace {

constexpr std::size_t kMostSampled = 200;  // bots
constexpr std::size_t kLeastTimedGames = 12;
constexpr std::size_t kRoundsForSpread = 4;
constexpr double kSecondsForAGame = 0.7;
constexpr int kLeastTicks = 4;

struct TimedGame {
  GameResult result;
  double seconds = 0;
  int ticks = 0;
  bool is_whole = false;

  // What its clock time came to for each move of this seat.
  double move_seconds(const SeatResult& seat) const {
    double own = 0;
    double moves = 0;
    for (const SeatResult& each : result) {
      own += static_cast<double>(each.cpu_us) / 1e6;
      moves += each.ticks;
    }
    return static_cast<double>(seat.cpu_us) / 1e6 / std::max(seat.ticks, 1) +
           std::max(seconds - own, 0.0) / std::max(moves, 1.0);
  }
};

struct Sampler {
  const Field& field;
  const Rules& rules;
  const Sandbox* sandbox;
  Cores& cores;
  const std::function<void()>& goes_on;
  std::vector<bool> is_slow = std::vector<bool>(field.members.size());

  // A wait for a core is not counted.
  TimedGame play(const Table& table) const {
    Job job = field.job_at(table, rules);
    for (Seat seat = 0; seat < table.players.size(); ++seat) {
      if (is_slow[table.players[seat]])
        job.entrants[seat].bot = &rules.ruleset->house_bot_like("greedy");
    }
    Cores::Lease core(cores, Cores::Work::bulk);
    TimedGame game;
    const auto timed = [&](const auto& work) {
      core.hold();
      goes_on();
      const auto start = std::chrono::steady_clock::now();
      work();
      game.seconds +=
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    std::optional<JobMatch> seated;
    timed([&] { seated.emplace(job, sandbox); });
    for (Match& match = seated->match();
         !match.is_over() && (game.seconds < kSecondsForAGame || game.ticks < kLeastTicks);
         ++game.ticks)
      timed([&] { match.play_tick(); });
    game.is_whole = seated->match().is_over();
    timed([&] {
      const Replay replay = seated->finish([] { return false; });
      encode_replay(replay);
      game.result = result_of(replay, table.players);
    });
    return game;
  }

  std::vector<TimedGame> play(std::span<const Table> tables) const {
    std::vector<TimedGame> games;
    map_in_order(
        tables.size(), cores.count(), [&](std::size_t index) { return play(tables[index]); },
        [&](TimedGame game) { games.push_back(std::move(game)); });
    return games;
  }
};

// How many more ticks a snake has, that is alive after `tick`.
Range life_after(int tick, std::span<const TimedGame> games, int last_tick) {
  double sum = 0;
  double count = 0;
  double longest = 0;
  for (const TimedGame& game : games) {
    for (const SeatResult& seat : game.result) {
      const double left = (game.is_whole || seat.death ? seat.ticks : last_tick) - tick;
      if (left <= 0) continue;
      sum += left;
      count += 1;
      longest = std::max(longest, left);
    }
  }
  const double mean = sum / std::max(count, 1.0);
  // A bot that thinks tends to outlive those that do not.
  return {(3 * mean + longest) / 4, mean / 2, longest};
}

// From how much alike one bot's places are from game to game.
double spread_in(std::span<const TimedGame> games, std::size_t players) {
  std::vector<std::vector<double>> leads(players);
  double squares = 0;
  double count = 0;
  for (const TimedGame& game : games) {
    for (const SeatResult& seat : game.result) {
      double lead = 0;
      for (const SeatResult& other : game.result)
        lead += (seat.ranked_by() > other.ranked_by()) - (seat.ranked_by() < other.ranked_by());
      leads[seat.player].push_back(lead);
      squares += lead * lead;
      count += 1;
    }
  }
  double products = 0;
  double pairs = 0;
  for (const std::vector<double>& own : leads) {
    for (std::size_t one = 0; one < own.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other, pairs += 1)
        products += own[one] * own[other];
    }
  }
  constexpr double kVarianceOfLuck = 1.645;
  constexpr double kKeptByPlaces = 0.85;  // of the likeness that the scores behind them have
  const double likeness = products / std::max(pairs, 1.0) / std::max(squares / count, 1.0);
  const double skill = std::clamp(likeness / kKeptByPlaces, 0.03, 0.85);
  return std::sqrt(kVarianceOfLuck * skill / (1 - skill));
}

}  // namespace

Sample::Sample(const Field& field, const Format& format, const Sandbox* sandbox, Cores& cores,
               const std::function<void()>& goes_on)
    : bots_(field.contestants()) {
  format.check(bots_.size());
  const std::size_t sampled = std::min(bots_.size(), kMostSampled);
  const std::size_t in_a_round = (sampled + format.seats - 1) / format.seats;
  const std::size_t timed_count = std::max(in_a_round, kLeastTimedGames);
  std::vector<Table> tables = make_schedule(
      sampled, kRoundsForSpread + kLeastTimedGames / in_a_round, format.seats, format.seed);
  for (Table& table : tables) {
    for (PlayerIndex& player : table.players) player = player * bots_.size() / sampled;
  }

  Sampler sampler{field, format.rules, sandbox, cores, goes_on};
  const std::vector<TimedGame> timed = sampler.play(std::span(tables).first(timed_count));
  std::vector<TimedGame> later;
  for (const TimedGame& game : timed) {
    if (game.is_whole) later.push_back(game);
    for (const SeatResult& seat : game.result) {
      if (game.move_seconds(seat) > std::chrono::duration<double>(kQuickMove).count() / 2)
        sampler.is_slow[seat.player] = true;
    }
  }
  std::ranges::move(sampler.play(std::span(tables).subspan(timed_count)),
                    std::back_inserter(later));
  spread_ = spread_in(later, bots_.size());

  const auto count = static_cast<double>(timed.size());
  for (const TimedGame& game : timed) {
    double tick_seconds = 0;
    for (const SeatResult& seat : game.result)
      tick_seconds += game.is_whole || seat.death ? 0 : game.move_seconds(seat);
    const Range life = life_after(game.ticks, later, format.rules.settings.ticks);
    game_seconds_.likely += (game.seconds + tick_seconds * life.likely) / count;
    game_seconds_.low += (game.seconds + tick_seconds * life.low) / count;
    game_seconds_.high += (game.seconds + tick_seconds * life.high) / count;
  }
}

Json Sample::estimate(const Format& format, std::size_t cores) const {
  constexpr double kUnsteadiness = 1.33;  // of a host's speed
  format.check(bots_.size());
  const std::optional<Settling> settling = format.settling(bots_);
  const auto games_at = [&](double spread) {
    return (settling ? settling->expected_games(spread) : static_cast<double>(format.games)) *
           static_cast<double>(bots_.size()) /
           static_cast<double>(std::min(format.seats, bots_.size()));
  };
  // At the end of each batch, some cores wait for its last game.
  const auto seconds = [&](double games, double game_seconds, std::size_t on_cores) {
    const auto batches = static_cast<double>(settling ? settling->expected_batches() : 1);
    const double share = 1 / static_cast<double>(on_cores);
    return std::round(10 * game_seconds *
                      (games * share + std::min(batches, games) * (1 - share) / 2)) /
           10;
  };
  const double games = games_at(spread_);
  Json json{{"seconds", seconds(games, game_seconds_.likely, cores)},
            {"low", seconds(games_at(1.5 * spread_), game_seconds_.low / kUnsteadiness, cores)},
            {"high", seconds(games_at(spread_ / 1.5), game_seconds_.high * kUnsteadiness, cores)},
            {"games", std::lround(games)},
            {"cores", cores}};
  for (const std::size_t more : {2 * cores, 4 * cores, 16 * cores}) {
    json["with_more_cores"].push_back(
        {{"cores", more}, {"seconds", seconds(games, game_seconds_.likely, more)}});
  }
  return json;
}

}  // namespace snakepit
