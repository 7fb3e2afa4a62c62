#include "service/games/demo.h"

#include "game/examples.h"
#include "match/match.h"

namespace snakepit::service {
namespace {

constexpr std::uint64_t kSeed = 7;

void play_demo(Host& host, const Ruleset& ruleset, LiveGame& live) {
  std::vector<Entrant> entrants;
  std::vector<SnakeId> ids;
  const auto enter = [&](const std::string& name, decltype(Entrant::bot) bot) {
    if (ids.size() == ruleset.max_snakes) return;
    ids.emplace_back(kExampleIds[0].number() + std::ssize(ids));
    entrants.push_back({name, ids.back(), std::move(bot)});
  };
  for (const Example& example : ruleset.examples) {
    const std::string name(example.name);
    const Language language = language_of(name).value();
    if (toolchain_of(language).build != Toolchain::Build::compile) continue;  // it may be missing
    const std::string text =
        example_for(name, SnakeId(kExampleIds[0].number() + std::ssize(ids))).value();
    enter(name, host.compiler().build({name, language, text}));
  }
  for (const char* name : {"greedy", "hunter", "cautious"}) {
    const HouseBot& bot = ruleset.house_bot_like(name);
    enter("@" + std::string(bot.name), &bot);
  }
  live.complete(Match(MatchSetup::fresh({&ruleset, ruleset.defaults()}, ids, kSeed), entrants,
                      &host.sandbox(), RunnerKind::rewind, Logs::keep)
                    .finish());
}

}  // namespace

std::shared_ptr<LiveGame> Demos::of(const Ruleset& ruleset) {
  const std::lock_guard lock(mutex_);
  if (demos_.contains(&ruleset)) return demos_[&ruleset];
  auto live = demos_[&ruleset] = std::make_shared<LiveGame>();
  games_.run_in_background("the example game of " + std::string(ruleset.name),
                           [&host = host_, &ruleset, live](Cores::Lease& /*core*/) {
                             try {
                               play_demo(host, ruleset, *live);
                             } catch (const std::exception& error) {
                               live->fail(error.what());
                               throw;
                             }
                           });
  return live;
}

}  // namespace snakepit::service
