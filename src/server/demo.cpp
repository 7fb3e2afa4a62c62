#include "server/demo.h"

#include "match/match.h"
#include "server/examples.h"

namespace snakepit::server {
namespace {

constexpr std::uint64_t kSeed = 7;

void play_demo(Facilities& facilities, LiveGame& live) {
  std::vector<Entrant> entrants;
  std::vector<SnakeId> ids;
  const auto enter = [&](const std::string& name, decltype(Entrant::bot) bot) {
    ids.emplace_back(kExampleId.number() + std::ssize(ids));
    entrants.push_back({name, ids.back(), std::move(bot)});
  };
  for (const char* name : {"forager.c", "demo.c", "rand.c"}) {
    enter(name,
          facilities.compiler().build({name, Language::c, example_for(name, kExampleId).value()}));
  }
  for (const std::string name : {"greedy", "hunter", "cautious"})
    enter("@" + name, &house_bot(name));
  live.complete(Match(MatchSetup::fresh(Rules::standard(), ids, kSeed), entrants,
                      &facilities.sandbox(), RunnerKind::rewind, Logs::keep)
                    .finish());
}

}  // namespace

std::shared_ptr<LiveGame> start_demo(Facilities& facilities, Games& games) {
  auto live = std::make_shared<LiveGame>();
  games.run_in_background("the example game", [&facilities, live](Cores::Lease& /*core*/) {
    try {
      play_demo(facilities, *live);
    } catch (const std::exception& error) {
      live->fail(error.what());
      throw;
    }
  });
  return live;
}

}  // namespace snakepit::server
