#include "service/terms/veterans.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "game/examples.h"
#include "match/dialect_probe.h"

namespace snakepit::service {
namespace {

constexpr std::int64_t kFirstVeteranId = 2'099'600'601;
constexpr int kProofTicks = 20;  // the teacher is waiting
constexpr int kCandidatesForEach = 3;

// Throws as the compiler does.
auto first_moves(Host& host, const Rules& rules, const Source& source, SnakeId id) {
  Entrant bot = Entrant::built(host.compiler(), source, id);
  fit_dialect(bot, *rules.ruleset, host.compiler());
  MatchSetup setup = MatchSetup::fresh(rules, std::vector{id}, 1);
  setup.last_tick = std::min(setup.last_tick, kProofTicks);
  return play_here(&host.sandbox())(Job::whole(std::move(setup), {bot})).answers;
}

std::optional<Source> under_other_id(Host& host, const Rules& rules, const Source& source,
                                     SnakeId own, SnakeId made_up) try {
  if (source.language == Language::url) return std::nullopt;  // it is its owner's to take down
  Source renamed = source;
  renamed.name = made_up.text() + std::filesystem::path(source.name).extension().string();
  if (source.language != Language::zip)
    renamed.bytes = with_id(decode_text(source.bytes), own, made_up, *rules.ruleset);
  if (first_moves(host, rules, source, own) != first_moves(host, rules, renamed, made_up))
    return std::nullopt;
  return renamed;
} catch (const InputError&) {
  return std::nullopt;
}

void add_best_of(Site& site, const Caller& caller, store::TournamentId id, int count,
                 std::vector<Veteran>& veterans) {
  const Results heading = store::tournament_heading(*site.host.db().read(), id);
  const Rules& rules = heading.format.rules;
  const std::string ruleset(rules.ruleset->name);
  if (std::ranges::count(veterans, ruleset, &Veteran::rules) > 0) return;
  std::map<std::string, HandIn> files;
  for (store::TournamentFile& file : store::tournament_files(*site.host.db().read(), id))
    files[file.hand_in.source.name] = file.hand_in;
  int found = 0;
  int tried = 0;
  for (const Json& rank : site.tournaments.ranks(caller, id)) {
    if (found == count || tried++ == kCandidatesForEach * count) return;
    const Contestant& bot = heading.contestants[rank["bot"].get<std::size_t>()];
    const HandIn& file = files.at(bot.file);
    const SnakeId made_up(kFirstVeteranId + found);
    if (std::optional<Source> source = under_other_id(site.host, rules, file.source,
                                                      file.plays_as.value_or(bot.id), made_up)) {
      veterans.push_back({ruleset, made_up, std::move(*source)});
      ++found;
    }
  }
}

}  // namespace

std::vector<Veteran> best_bots(Site& site, const Caller& caller, int count) {
  std::vector<Veteran> veterans;
  for (const store::StoredTournament& each : store::all_tournaments(*site.host.db().read())) {
    if (count > 0 && each.state == store::JobState::done)
      add_best_of(site, caller, each.id, count, veterans);
  }
  return veterans;
}

}  // namespace snakepit::service
