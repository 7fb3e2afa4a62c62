#include "match/dialect_probe.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "match/match.h"

namespace snakepit {
namespace {

constexpr int kPointsForAnswering = 1;
constexpr int kPointsForSurviving = 2;

int points_in(const std::string& probe, const Entrant& bot, const Sandbox& sandbox) try {
  const SavedPosition saved = read_position(JsonField(parse_json(probe)));
  std::vector<Entrant> entrants;
  for (const SnakeId id : ids_of(saved.position)) entrants.push_back({"", id, ByHand{}});
  entrants.back() = bot;
  Match match({saved.rules, saved.position, saved.position.tick + 1}, entrants, &sandbox,
              RunnerKind::fresh, Logs::drop);
  match.play_tick();
  if (!match.replay().bots.back().faults.empty()) return 0;
  return match.position().snakes.back().alive() ? kPointsForSurviving : kPointsForAnswering;
} catch (const InputError& error) {  // or the bot would be said not to compile
  throw std::logic_error(std::string("a ruleset's probe is wrong: ") + error.what());
}

Dialect probed_dialect(Entrant bot, std::span<const std::string> probes, const Sandbox& sandbox) {
  const auto points_with = [&](Dialect dialect) {
    constexpr int kMostFaults = 2;  // each may take a whole move's time
    bot.dialect = dialect;
    int sum = 0;
    int faults = 0;
    for (const std::string& probe : probes) {
      const int points = points_in(probe, bot, sandbox);
      sum += points;
      if (points == 0 && ++faults == kMostFaults) break;
    }
    return sum;
  };
  const int usual = points_with(Dialect::usual);
  if (usual == kPointsForSurviving * std::ssize(probes)) return Dialect::usual;
  return points_with(Dialect::without_has_key) > usual ? Dialect::without_has_key : Dialect::usual;
}

}  // namespace

bool fit_dialect(Entrant& bot, const Ruleset& ruleset, const Compiler& compiler) {
  if (ruleset.dialect_probes == nullptr || !bot.source || !bot.source->protocol.empty())
    return false;
  const std::vector<std::string> probes = ruleset.dialect_probes(bot.id);
  const std::filesystem::path entry = compiler.cache().path_for(
      {json_text(probes), std::get<Program>(bot.bot).file.filename().native()});
  if (Cache::open(entry)) {
    if (const std::string name = read_small_file(entry); !name.empty()) {
      bot.dialect = dialect_named(name);
      return true;
    }
  }
  bot.dialect = probed_dialect(bot, probes, compiler.sandbox());
  compiler.cache().store(entry, name_of(bot.dialect));
  return true;
}

}  // namespace snakepit
