#include "service/ladder/ladder.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "core/log.h"
#include "league/matchmaking.h"
#include "service/games/planned_match.h"
#include "store/course.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kLadderSeats = 10;
constexpr std::chrono::milliseconds kLookAgain(500);
constexpr std::chrono::minutes kRestAfterFailure(1);

}  // namespace

Ladder::Ladder(Host& host, GameQueue& games) : host_(host), games_(games) {
  thread_.submit("", [this] { run(); });
}

std::shared_ptr<const LadderTable> Ladder::table(const Rules& rules) const {
  const std::lock_guard lock(mutex_);
  const auto found = tables_.find(rules.ruleset);
  const bool is_current = found != tables_.end() && found->second->rules == rules;
  return is_current ? found->second : std::make_shared<const LadderTable>(LadderTable{rules});
}

void Ladder::wake() {
  const std::lock_guard lock(mutex_);
  has_news_ = true;
  changed_.notify_all();
}

void Ladder::reload() {
  is_outdated_ = true;
  wake();
}

void Ladder::stop() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
    changed_.notify_all();
  }
  thread_.stop();
}

bool Ladder::rest(std::chrono::milliseconds time) {
  std::unique_lock lock(mutex_);
  return !changed_.wait_for(lock, time, [&] { return is_stopping_; });
}

void Ladder::run() {
  for (bool has_work = true; rest(has_work ? std::chrono::milliseconds(0) : kLookAgain);) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return has_work || has_news_ || is_stopping_; });
      has_news_ = has_work = false;
    }
    try {
      if (is_outdated_.exchange(false)) seasons_.clear();
      for (const Ruleset* ruleset : all_rulesets()) {
        has_work |= advance(store::rules_in_force(*host_.db().read(), ruleset->name));
      }
    } catch (const Abandoned&) {
      has_work = true;
    } catch (const std::exception& error) {
      if (!games_.is_stopping()) log_failure("the ladder", error);
      has_work = rest(kRestAfterFailure);
    }
  }
}

// Plays a few games. Returns whether there were any to play.
bool Ladder::advance(const Rules& rules) {
  auto season = seasons_.find(rules.ruleset);
  if (season == seasons_.end() || season->second.rules != rules) {
    season = seasons_
                 .insert_or_assign(rules.ruleset,
                                   Season{rules, store::ladder_games(*host_.db().read(), rules)})
                 .first;
  }
  const bool is_on =
      store::is_ladder_on(*host_.db().read()) && !store::is_closed(*host_.db().read());
  // While it is off, its table stays as it was after the last game.
  if (!is_on && season->second.is_rated) return false;
  const std::shared_ptr<const LadderTable> table = refresh(season->second);
  season->second.is_rated = true;
  if (!is_on) return false;

  std::vector<Standing> able = table->standings;
  std::erase_if(able, [&](const Standing& each) {
    return unplayable_.contains(ladder_key(table->players[each.player]));
  });
  Random random(std::random_device{}());
  const std::vector<Table> tables =
      next_ladder_tables(able, table->uploaded, 4 + able.size() / 10,
                         std::min(kLadderSeats, rules.ruleset->usual_snakes), random);
  for (const Table& next : tables) play(season->second, *table, next);
  return !tables.empty();
}

std::shared_ptr<const LadderTable> Ladder::refresh(Season& season) {
  std::vector<store::MatchId> outdated;
  const std::shared_ptr<const LadderTable> before = this->table(season.rules);
  auto table = std::make_shared<const LadderTable>(
      LadderTable::of(*host_.db().read(), season.rules, season.played, outdated, *before));
  if (is_outdated_) throw Abandoned();  // or a corrected ID's games would look unneeded
  {
    const std::lock_guard lock(mutex_);
    tables_[season.rules.ruleset] = table;
  }
  std::vector<bool> has_played(table->players.size());
  for (std::size_t game = 0; game < table->games.size() && !before->players.empty(); ++game) {
    if (!before->matches.empty() && table->matches[game] <= before->matches[0]) break;
    for (const SeatResult& seat_result : table->games[game]) has_played[seat_result.player] = true;
  }
  if (outdated.empty() && std::ranges::count(has_played, true) == 0) return table;
  host_.db().write([&](const store::Connection& db) {
    for (const store::MatchId match : outdated) store::drop_ladder_game(db, match);
    for (const Standing& standing : table->standings) {
      const store::PlannedSeat& seat = table->players[standing.player];
      if (!has_played[standing.player]) continue;
      store::note_rating(db, season.rules, ladder_name(seat),
                         {seat.version, standing.games, std::time(nullptr), standing.rating});
    }
  });
  return table;
}

void Ladder::play(Season& season, const LadderTable& table, const Table& next) {
  // It holds no core: it waits whenever anything else runs.
  const auto wait_until_idle = [&] {
    while (!games_.is_idle()) {
      if (!rest(kLookAgain)) throw Abandoned();
    }
    if (games_.is_stopping() || is_outdated_) throw Abandoned();
    return true;
  };
  wait_until_idle();
  store::Plan plan{.rules = season.rules, .seed = next.seed, .play_out = true};
  store::LadderGame game;
  std::vector<Entrant> entrants;
  for (const PlayerIndex player : next.players) {
    const store::PlannedSeat& seat = plan.seats.emplace_back(table.players[player]);
    game.players.push_back(ladder_key(seat));
    try {
      entrants.push_back(entrants_of(host_, {season.rules, 0, {seat}})[0]);
    } catch (const NoLongerCompiles& error) {
      if (unplayable_.insert(game.players.back()).second) log_failure("the ladder", error);
      return;
    }
  }
  const Job job = Job::whole(MatchSetup::fresh(plan.rules, ids_of(entrants), plan.seed), entrants);
  const Replay replay =
      host_.workers() != nullptr
          ? games_.runner().play_for("a ladder game", job, [&] { return rest({}); })
          : JobMatch(job, &host_.sandbox()).finish(wait_until_idle);
  wait_until_idle();
  std::vector<PlayerIndex> seats(entrants.size());
  std::iota(seats.begin(), seats.end(), 0);
  game.result = result_of(replay, seats);
  const PackedMatch packed(replay);
  host_.db().write([&](const store::Connection& db) {
    // Every match has an owner, though nobody controls this one.
    game.match = store::add_match(db, table.players[0].account, store::MatchKind::ladder, plan);
    packed.save(db, game.match);
    store::add_ladder_game(db, season.rules, game);
  });
  season.played.push_back(std::move(game));
  season.is_rated = false;
}

}  // namespace snakepit::service
