#include "match/dialect_probe.h"

#include <nlohmann/json.hpp>
#include <set>

#include "game/meant_for.h"
#include "game/position_json.h"
#include "game/probes.h"
#include "match/one_move.h"

namespace snakepit {
namespace {

// What a bot has done in some probes.
struct Attempt {
  int answered = 0;
  int survived = 0;
  std::set<Move> moves{};
};

void try_probe(const std::string& probe, const Entrant& bot, const Sandbox& sandbox,
               Attempt& attempt) try {
  const SavedPosition saved = read_position(JsonField(parse_json(probe)));
  const Seat seat = saved.position.snakes.size() - 1;
  Answers answers(seat + 1);
  const std::optional<Move> move = answers[seat] = move_in(saved, seat, bot, &sandbox).answer;
  if (!move) return;
  ++attempt.answered;
  attempt.survived += saved.rules.after(saved.position, answers).snakes[seat].alive() ? 1 : 0;
  attempt.moves.insert(*move);
} catch (const InputError& error) {  // or the bot would be said not to compile
  throw std::logic_error(std::string("a ruleset's probe is wrong: ") + error.what());
}

Attempt attempt_at(std::span<const std::string> probes, const Entrant& bot,
                   const Sandbox& sandbox) {
  constexpr int kMostFaults = 2;  // each may take a whole move's time
  Attempt attempt;
  int tried = 0;
  for (const std::string& probe : probes) {
    try_probe(probe, bot, sandbox, attempt);
    if (++tried - attempt.answered == kMostFaults) break;
  }
  return attempt;
}

Dialect probed_dialect(Entrant bot, std::span<const std::string> probes, const Sandbox& sandbox) {
  const auto points_with = [&](Dialect dialect) {
    bot.dialect = dialect;
    const Attempt attempt = attempt_at(probes, bot, sandbox);
    return attempt.answered + attempt.survived;
  };
  const int usual = points_with(Dialect::usual);
  if (usual == 2 * std::ssize(probes)) return Dialect::usual;
  return points_with(Dialect::without_has_key) > usual ? Dialect::without_has_key : Dialect::usual;
}

// A bot that reads this game's input must never be named, however badly it plays. So it has to
// fail here and be faultless there, or else to show no sign of reading and have the other's words.
const Ruleset& probed_ruleset(const Entrant& bot, const Ruleset& entered, const Sandbox& sandbox) {
  const std::vector<std::string> probes = corner_probes(entered.name, bot.id);
  const Attempt own = attempt_at(probes, bot, sandbox);
  if (2 * own.survived > std::ssize(probes)) return entered;
  for (const Ruleset* other : all_rulesets()) {
    if (other != &entered && !other->input_form.english.empty() &&
        attempt_at(corner_probes(other->name, bot.id), bot, sandbox).survived == std::ssize(probes))
      return *other;
  }
  const Ruleset* meant =
      own.moves.size() <= 1 ? ruleset_meant_by(bot.source->listing(), entered) : nullptr;
  return meant != nullptr ? *meant : entered;
}

// The name that `find` gives, which is kept for this program and these probes.
std::string cached_name(const Entrant& bot, const Compiler& compiler, const std::string& probes,
                        const std::function<std::string_view()>& find) {
  const std::filesystem::path entry =
      compiler.cache().path_for({probes, std::get<Program>(bot.bot).file.filename().native()});
  std::string name = Cache::open(entry) ? read_small_file(entry) : "";
  if (name.empty()) compiler.cache().store(entry, name = find());
  return name;
}

}  // namespace

void require_web_protocol(const std::string& bot, const Ruleset& ruleset) {
  if (ruleset.answers.takes_web_bots()) return;
  throw InputError(tr("{}: a web server cannot play {}; that takes the ruleset battlesnake",
                      "{}：网络服务器不能参加 {} 规则的比赛；这需要 battlesnake 规则", bot,
                      ruleset.name));
}

bool fit_dialect(Entrant& bot, const Ruleset& ruleset, const Compiler& compiler) {
  if (bot.is_web_bot()) require_web_protocol(bot.name, ruleset);
  if (ruleset.dialect_probes == nullptr || !bot.source || !bot.source->protocol.empty())
    return false;
  const std::vector<std::string> probes = ruleset.dialect_probes(bot.id);
  bot.dialect = dialect_named(cached_name(bot, compiler, json_text(probes), [&] {
    return name_of(probed_dialect(bot, probes, compiler.sandbox()));
  }));
  return true;
}

std::optional<Message> warning_of_other_game(const Entrant& bot, const Ruleset& ruleset,
                                             const Compiler& compiler) {
  if (!bot.source || bot.is_web_bot()) return std::nullopt;
  if (ruleset.replaces.empty()) return warning_of_other_ruleset(bot.source->listing(), ruleset);
  const std::string key =
      fmt::format("{} {}", name_of(bot.dialect), json_text(corner_probes(ruleset.name, bot.id)));
  const Ruleset* meant = find_ruleset(cached_name(
      bot, compiler, key, [&] { return probed_ruleset(bot, ruleset, compiler.sandbox()).name; }));
  if (meant == nullptr || meant == &ruleset) return std::nullopt;
  return looks_written_for(*meant, ruleset);
}

}  // namespace snakepit
