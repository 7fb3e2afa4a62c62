#include "service/tournaments/tournament_runs.h"

#include <algorithm>
#include <set>
#include <thread>

#include "core/log.h"
#include "core/parallel.h"
#include "service/games/planned_match.h"
#include "service/tournaments/sheets.h"
#include "store/tournaments.h"

namespace snakepit::service {
namespace {

class TournamentRun {
 public:
  TournamentRun(Host& host, GameQueue& games, store::StoredTournament stored)
      : host_(host),
        games_(games),
        stored_(std::move(stored)),
        heading_(store::tournament_heading(*host.db().read(), stored_.id)),
        choices_(store::tournament_choices(*host.db().read(), stored_.id)) {}

  void play() {
    await_builds();
    build_field();
    if (stored_.needs_review) return record_field(0, store::JobState::review);
    Schedule schedule = enter_field();
    std::vector<store::MatchId> matches;
    std::vector<GameResult> played =
        store::tournament_results(*host_.db().read(), stored_.id, matches).games;
    for (std::vector<Table> tables; !(tables = schedule.next(played)).empty();)
      play_batch(tables, played);
    draw_up_sheet(host_.db(), stored_.id);
    log_event(fmt::format("tournament {} is done, after {} games", stored_.id, played.size()));
  }

 private:
  // Packed, since thousands may wait behind one slow game.
  struct Played {
    PackedMatch match;
    GameResult result;
  };

  void play_batch(std::span<const Table> tables, std::vector<GameResult>& played) const {
    const std::size_t first = played.size();
    host_.db().write([&](const store::Connection& db) {
      store::set_games_in_all(db, stored_.id, first + tables.size());
    });
    map_in_order(
        tables.size(), host_.workers() != nullptr ? queue::kJobsAtOnce : games_.core_count(),
        [&](std::size_t index, const std::stop_token& stop) {
          return play_table(first + index, tables[index], stop);
        },
        [&](const Played& game) {
          save(played.size(), tables[played.size() - first], game);
          played.push_back(game.result);
        });
  }

  bool is_wanted() const {
    return store::find_tournament(*host_.db().read(), stored_.id)->state ==
           store::JobState::running;
  }

  void go_on_or_abandon() const {
    if (games_.is_stopping() || !is_wanted()) throw Abandoned();
  }

  void await_builds() {
    if (stored_.is_from_zip || stored_.games_in_all > 0) return;
    const auto awaited = [&] { return store::builds_awaited(*host_.db().read(), stored_.id); };
    if (const std::int64_t count = awaited(); count > 0)
      log_event(
          fmt::format("tournament {} waits for {} uploads to be compiled", stored_.id, count));
    while (awaited() > 0) {
      go_on_or_abandon();
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    host_.db().write(
        [&](const store::Connection& db) { store::drop_unused_versions(db, stored_.id); });
  }

  // Once games have begun, the bots are those that began them.
  Claims claims() {
    const auto db = host_.db().read();
    std::map<std::string, SnakeId> entered;
    for (const Contestant& bot : heading_.contestants) entered[bot.file] = bot.id;
    const bool has_begun = stored_.games_in_all > 0;
    HandIns hand_ins;
    for (store::TournamentFile& file : store::tournament_files(*db, stored_.id)) {
      if (file.version > 0) versions_[*file.hand_in.id] = file.version;
      const auto bot = entered.find(file.hand_in.source.name);
      if (has_begun && bot == entered.end()) continue;
      if (has_begun) file.hand_in.id = bot->second;
      hand_ins.found.push_back(std::move(file.hand_in));
    }
    if (has_begun) return claims_on(std::move(hand_ins), {}, {});
    return claims_on(std::move(hand_ins), store::tournament_roster(*db, stored_.id), choices_);
  }

  void build_field() {
    field_.admit(claims(), *heading_.format.rules.ruleset, host_.compiler(), games_.core_count(),
                 [&](std::size_t /*total*/) { go_on_or_abandon(); });
    go_on_or_abandon();
    if (stored_.games_in_all > 0) return;
    // What an earlier review said of these files is replaced.
    const std::vector<std::string> paths = store::tournament_paths(*host_.db().read(), stored_.id);
    const std::set<std::string_view> judged(paths.begin(), paths.end());
    std::erase_if(heading_.rejected,
                  [&](const Rejection& left) { return judged.contains(left.file); });
    std::ranges::copy(field_.rejected, std::back_inserter(heading_.rejected));
    heading_.contestants = field_.contestants();
    heading_.doubts = field_.doubts;
  }

  // The teacher may have stopped it and chosen other files while these were built.
  void record_field(std::size_t games, store::JobState state) {
    host_.db().write([&](const store::Connection& db) {
      const store::StoredTournament now = store::find_tournament(db, stored_.id).value();
      if (now.state != store::JobState::running || now.needs_review != stored_.needs_review ||
          store::tournament_choices(db, stored_.id) != choices_)
        throw Abandoned();
      store::set_contestants(db, stored_.id, heading_, games);
      store::set_tournament_state(db, stored_.id, state);
    });
  }

  Schedule enter_field() {
    const std::vector<Contestant> contestants = field_.contestants();
    if (stored_.games_in_all > 0) {
      if (!std::ranges::equal(contestants, heading_.contestants, {}, &Contestant::file,
                              &Contestant::file)) {
        throw InputError(
            Message{"not the same bots compile as when it began; start a new tournament",
                    "能通过编译的程序与比赛开始时不同了；请开始新的比赛"});
      }
      return {heading_.format, contestants};
    }
    // Too few bots get no schedule, and the teacher still needs to see why each file was left out.
    if (contestants.size() < 2) record_field(0, store::JobState::running);
    Schedule schedule(heading_.format, contestants);
    record_field(schedule.next({}).size(), store::JobState::running);
    return schedule;
  }

  // Classmates may watch it, so its replay names no files.
  Played play_table(std::size_t number, const Table& table, const std::stop_token& stop) const {
    Job job = field_.job_at(table, heading_.format.rules);
    for (Seat seat = 0; seat < job.entrants.size(); ++seat) {
      job.past.bots[seat].name = job.entrants[seat].name =
          heading_.contestants[table.players[seat]].id.text();
    }
    const Replay replay = games_.runner().play_for(
        fmt::format("game {} of tournament {}", number + 1, stored_.id), job,
        [&] { return !stop.stop_requested() && is_wanted(); }, number);
    return {PackedMatch(replay), result_of(replay, table.players)};
  }

  void save(std::size_t number, const Table& table, const Played& played) const {
    if (games_.is_stopping()) throw Abandoned();
    host_.db().write([&](const store::Connection& db) {
      store::Plan plan{.rules = heading_.format.rules, .seed = table.seed, .play_out = true};
      for (const PlayerIndex player : table.players) {
        const SnakeId id = heading_.contestants[player].id;
        const auto version = versions_.find(id);
        const bool is_stored = version != versions_.end();
        plan.seats.push_back({field_.members[player].entrant.id, "",
                              store::present_id(db, stored_.id, id).text(),
                              is_stored ? version->second : 0, !is_stored});
      }
      const store::MatchId match =
          store::add_match(db, stored_.teacher, store::MatchKind::tournament, plan);
      played.match.save(db, match);
      store::add_tournament_game(db, stored_.id, number, match, played.result);
    });
  }

  Host& host_;
  GameQueue& games_;
  store::StoredTournament stored_;
  Results heading_;
  Choices choices_;
  Field field_;
  std::map<SnakeId, int> versions_;
};

std::optional<store::StoredTournament> next_tournament(const store::Connection& db) {
  const std::vector<store::StoredTournament> all = store::all_tournaments(db);
  const auto oldest = std::find_if(
      all.rbegin(), all.rend(),
      [](const store::StoredTournament& each) { return each.state == store::JobState::running; });
  return oldest == all.rend() ? std::nullopt : std::optional(*oldest);
}

}  // namespace

void run_tournaments(Host& host, GameQueue& games) {
  games.run_long(GameQueue::LongJob::tournament, "tournaments", [&host, &games] {
    while (!games.is_stopping()) {
      const std::optional<store::StoredTournament> next = next_tournament(*host.db().read());
      if (!next) return;
      const std::string name = fmt::format("tournament {}", next->id);
      games.runner().run_to_end(
          name,
          [&] {
            TournamentRun(host, games, *store::find_tournament(*host.db().read(), next->id)).play();
          },
          [&](const store::Connection& db, const char* cause) {
            store::set_tournament_state(db, next->id, store::JobState::failed, cause);
          });
    }
  });
}

}  // namespace snakepit::service
