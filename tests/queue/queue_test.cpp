// The queue's books and its letters. web/test has whole clusters.

#include <atomic>
#include <future>

#include "queue/coordinator.h"
#include "queue/worker.h"
#include "replay/replay_file.h"
#include "support/programs.h"

namespace snakepit::queue {
namespace {

using std::chrono::seconds;

Job house_job(std::uint64_t seed) {
  const std::vector<Entrant> entrants{
      {"a", SnakeId(2'020'000'001), &Rules::standard().ruleset->house_bot("greedy")},
      {"b", SnakeId(2'020'000'002), &Rules::standard().ruleset->house_bot("cautious")}};
  return Job::whole(MatchSetup::fresh(Rules::standard(), ids_of(entrants), seed), entrants);
}

class LedgerTest : public testing::Test {
 protected:
  Letter say(Json head, std::string bytes = "") {
    head["job"] = job_;
    return ledger_.answer({std::move(head), std::move(bytes)}, 100, now_);
  }
  Word claim(const std::string& worker) {
    return say({{"wish", "claim"}, {"worker", WorkerReport{worker, worker, "1", 1}.json()}}).word();
  }
  Word deliver(int attempt, std::size_t offset, const std::string& bytes) {
    return say({{"wish", "deliver"},
                {"attempt", attempt},
                {"offset", offset},
                {"size", 4},
                {"is_finished", true}},
               bytes)
        .word();
  }
  void fail(int attempt) { say({{"wish", "fail"}, {"attempt", attempt}, {"cause", "no room"}}); }

  Ledger ledger_{"c", "1"};
  Ledger::Time now_;
  std::string job_ = ledger_.open({}, Urgency::bulk, false);
};

TEST_F(LedgerTest, AJobThatIsDeliveredTwiceCountsOnce) {
  EXPECT_EQ(claim("slow"), Word::go_on);
  EXPECT_EQ(claim("other"), Word::later);
  ledger_.end_leases(now_ += kJobLease);
  EXPECT_EQ(claim("other"), Word::go_on);
  EXPECT_EQ(deliver(1, 0, "late"), Word::forget);
  for (int times = 0; times < 2; ++times) deliver(2, 0, "go");
  for (int times = 0; times < 2; ++times) deliver(2, 2, "od");
  EXPECT_EQ(std::exchange(ledger_.at(job_).delivery, {})->bytes, "good");
  deliver(2, 0, "more");
  EXPECT_FALSE(ledger_.at(job_).delivery);
  EXPECT_EQ(claim("slow"), Word::forget);
}

TEST_F(LedgerTest, TheBrokersAbsenceCostsNoAttempt) {
  claim("one");
  ledger_.excuse_all(now_ += seconds(600));
  ledger_.end_leases(now_ += seconds(1));
  EXPECT_EQ(ledger_.running(), 1);
}

TEST_F(LedgerTest, AFailedJobGoesToAnotherWorkerAndAtLastAside) {
  claim("broken");
  claim("other");
  fail(1);
  EXPECT_EQ(claim("broken"), Word::later);
  for (int attempt = 2; attempt <= kMaxFailures; ++attempt) {
    EXPECT_EQ(claim("other"), Word::go_on);
    fail(attempt);
  }
  EXPECT_TRUE(ledger_.at(job_).is_set_aside());
  EXPECT_EQ(claim("new"), Word::forget);
}

TEST_F(LedgerTest, AnUrgentJobStandsBehindOnlyAFewOthers) {
  for (int count = 0; count < 50; ++count) ledger_.open({}, Urgency::bulk, false);
  EXPECT_EQ(ledger_.tickets_due(now_).size(), 2);
  const std::string urgent = ledger_.open({}, Urgency::urgent, true);
  EXPECT_THAT(ledger_.tickets_due(now_), ElementsAre(urgent));
}

TEST_F(LedgerTest, ATournamentsGamesGoOutByNumberAndOtherJobsKeepTheirPlace) {
  ledger_.close(job_);
  const std::string third = ledger_.open({}, Urgency::bulk, false, 2);
  const std::string other = ledger_.open({}, Urgency::bulk, false);
  const std::string second = ledger_.open({}, Urgency::bulk, false, 1);
  const std::string first = ledger_.open({}, Urgency::bulk, false, 0);
  EXPECT_THAT(ledger_.tickets_due(now_), ElementsAre(first, other));
  ledger_.close(first);
  EXPECT_THAT(ledger_.tickets_due(now_), ElementsAre(second));
  ledger_.close(other);
  EXPECT_THAT(ledger_.tickets_due(now_), ElementsAre(third));
}

TEST(JobResult, MustBeThatMatchByTheRules) {
  const Job job = house_job(1);
  Replay played = play_here(nullptr)(job);
  EXPECT_EQ(why_not_result_of(job, played, true), "");
  EXPECT_THAT(why_not_result_of(house_job(2), played, true), HasSubstr("another match"));
  ++played.ending.scores[0];
  EXPECT_NE(why_not_result_of(job, played, true), "");
}

TEST(BrokerAddress, KeepsItsSecretsOutOfMessages) {
  const BrokerAddress address = BrokerAddress::parse(" NATS://u:p%40+:@[::1]/\r");
  EXPECT_EQ(address.text() + " " + address.user + " " + address.password,
            "nats://[::1]:4222 u p@+:");
  for (const char* url :
       {"u:secret@h", "nats://u:secret@h:0", "nats://u:secret@", "nats://u:secret@a,b"}) {
    EXPECT_THAT(input_error([&] { BrokerAddress::parse(url); }),
                AllOf(HasSubstr("nats://HOST:PORT"), Not(HasSubstr("secret"))));
  }
}

TEST(Worker, OfAnotherReleaseIsTurnedAwayAndPlaysNothing) {
  const TempFolder folder;
  const Running broker({"sh", "-c", R"(PATH=$PATH:/usr/sbin exec nats-server "$@")", "sh", "-js",
                        "-sd", folder.path(), "-a", "127.0.0.1", "-p", "-1", "--ports_file_dir",
                        folder.path()});
  const auto ports = folder.path() / fmt::format("nats-server_{}.ports", broker.id());
  ASSERT_TRUE(eventually([&] { return read_small_file(ports).ends_with('}'); }));
  const BrokerSettings settings{
      BrokerAddress::parse(parse_json(contents(ports))["nats"][0].get<std::string>())};
  const Sandbox sandbox(Trust::untrusted);
  const Compiler compiler(sandbox, Cache(folder.path()));

  Coordinator coordinator(settings);
  std::atomic<bool> is_played = false;
  std::future<Replay> played = std::async(std::launch::async, [&] {
    Replay replay = coordinator.play(house_job(1), {"a game"});
    is_played = true;
    return replay;
  });
  const auto work_as = [&](const std::string& release) {
    return work({settings, 1, release}, sandbox, compiler, [&] { return is_played.load(); });
  };
  EXPECT_THAT(
      input_error([&] { work_as("0.0.1/1"); }),
      AllOf(HasSubstr("turned away: this worker is snakepit 0.0.1/1"), HasSubstr(own_release())));
  EXPECT_THAT(coordinator.status().turned_away,
              ElementsAre(testing::Field(&WorkerReport::release, "0.0.1/1")));
  EXPECT_FALSE(is_played);
  work_as(own_release());
  EXPECT_EQ(encode_replay(played.get()), encode_replay(play_here(nullptr)(house_job(1))));
}

}  // namespace
}  // namespace snakepit::queue
