#include "service/terms/past_work.h"

#include <set>

#include "core/digest.h"
#include "core/parallel.h"
#include "match/dialect_probe.h"
#include "store/roster.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMostBotsPlayed = 3000;

}  // namespace

void PastWork::add(Site& site, const Rules& rules) {
  const auto db = site.host.db().read();
  std::set<std::pair<SnakeId, std::string>> seen;
  const auto keep = [&](const Work& work, SnakeId plays_as, Source source) {
    if (!seen.emplace(work.student.id, digest(source.bytes)).second) return;
    bots.push_back(
        {std::to_string(works.size()), work.student.id.text(), plays_as, std::move(source)});
    works.push_back(work);
  };
  std::vector<store::Member> everyone = store::members(*db);
  std::ranges::copy(store::removed_members(*db), std::back_inserter(everyone));
  for (const store::Member& member : everyone) {
    // Tried versions count too, or whoever handed in first would seem to have had it first.
    for (const store::Version& version : store::versions_of(*db, member.id, rules.ruleset->name)) {
      if (member.is_staff || !version.compiled) continue;
      keep({&site,
            {SnakeId::parse(member.id), member.name, member.group},
            version.number,
            version.created},
           version.snake(), store::source_of(*db, member.id, version.number));
    }
  }
  std::vector<store::StoredTournament> tournaments = store::all_tournaments(*db);
  std::ranges::reverse(tournaments);
  for (const store::StoredTournament& tournament : tournaments) {
    if (!tournament.is_from_zip || tournament.games_in_all == 0) continue;
    const Results heading = store::tournament_heading(*db, tournament.id);
    if (heading.format.rules.ruleset != rules.ruleset) continue;
    for (const store::TournamentFile& file : store::tournament_files(*db, tournament.id)) {
      const auto bot =
          std::ranges::find(heading.contestants, file.hand_in.source.name, &Contestant::file);
      if (bot == heading.contestants.end()) continue;
      keep({&site, {bot->id, bot->name, bot->group}, 0, tournament.created}, bot->id,
           file.hand_in.source);
    }
  }
}

void PastWork::build(const Rules& rules, const Compiler& compiler, std::size_t jobs,
                     const std::stop_token& stop) {
  std::map<std::string, std::size_t> later_versions;
  std::multimap<std::size_t, similarity::Bot*> by_age;
  for (const similarity::Bot& bot : bots) ++later_versions[bot.author];
  for (similarity::Bot& bot : bots) by_age.emplace(--later_versions[bot.author], &bot);
  std::vector<similarity::Bot*> chosen;
  for (const auto& [age, bot] : by_age) {
    if (age == 0 || chosen.size() < kMostBotsPlayed) chosen.push_back(bot);
  }
  std::size_t next = 0;
  map_in_order(
      chosen.size(), jobs,
      [&](std::size_t index) -> std::optional<Entrant> {
        try {
          if (stop.stop_requested()) return std::nullopt;
          Entrant entrant = Entrant::built(compiler, chosen[index]->source, chosen[index]->id);
          fit_dialect(entrant, *rules.ruleset, compiler);
          return entrant;
        } catch (const InputError&) {
          return std::nullopt;  // an old one that today's compiler refuses still has its source
        }
      },
      [&](std::optional<Entrant> entrant) { chosen[next++]->entrant = std::move(entrant); });
}

}  // namespace snakepit::service
