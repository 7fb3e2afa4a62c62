#include "match/cores.h"

#include <atomic>

#include "match/match.h"
#include "support/support.h"

namespace snakepit {
namespace {

TEST(Cores, AreHeldByNoMoreThanThereAre) {
  Cores cores(2);
  std::atomic<int> inside = 0;
  std::atomic<bool> crowded = false;
  std::vector<std::jthread> threads(6);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 20; ++round) {
        Cores::Lease lease(cores);
        lease.hold();
        if (++inside > 2) crowded = true;
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        --inside;
      }
    });
  }
  threads.clear();
  EXPECT_FALSE(crowded);
}

TEST(Cores, GoToWhoeverHasHadLeast) {
  Cores cores(1);
  Cores::Lease blocker(cores);
  blocker.hold();
  std::string order;
  std::vector<std::jthread> threads;
  for (const char name : std::string("sSqQ")) {
    threads.emplace_back([&, name] {
      Cores::Lease lease(cores);
      if (name == 's' || name == 'S') {
        lease.expect(std::chrono::seconds(name == 's' ? 100 : 1));
      }
      lease.hold();
      order += name;
    });
    ASSERT_TRUE(eventually([&] { return cores.waiting() == threads.size(); }));
  }
  blocker.release();
  threads.clear();
  EXPECT_EQ(order, "qQSs");
}

// It claims to be slow, and from its second move on waits until another thinks with it.
class Sociable : public Player {
 public:
  explicit Sociable(std::atomic<int>& arrived) : arrived_(arrived) {}
  Outcome move(const Turn& /*turn*/) override {
    const int number = ++arrived_;
    const bool has_company = number <= 2 || eventually([&] { return arrived_ == 4; });
    Outcome outcome;
    outcome.output = has_company ? "1" : "alone";
    outcome.cpu = std::chrono::milliseconds(50);
    return outcome;
  }
  Report end() override { return {"house"}; }

 private:
  std::atomic<int>& arrived_;
};

TEST(Cores, ThatAreIdleLetTheSeatsOfAGameThinkAtOnce) {
  std::atomic<int> arrived = 0;
  Players players;
  while (players.size() < 2) players.push_back(std::make_unique<Sociable>(arrived));
  MatchSetup setup =
      MatchSetup::fresh(Rules::standard(), std::array{SnakeId(2019101401), SnakeId(2019101402)}, 1);
  setup.last_tick = 2;
  Cores cores(2);
  Cores::Lease core(cores);
  Match match(setup, std::move(players), Logs::drop);
  match.play_on(core);
  for (const BotNotes& bot : match.finish().bots) EXPECT_THAT(bot.faults, IsEmpty());
}

}  // namespace
}  // namespace snakepit
