#pragma once

#include <condition_variable>
#include <cstdint>
#include <set>

#include "queue/job_parcel.h"
#include "queue/protocol.h"
#include "queue/worker_registry.h"

namespace snakepit::queue {

// Urgent jobs have someone waiting. Bulk ones are let into the broker a few at a time, so that an
// urgent one never stands behind a whole tournament.
enum class Urgency : bool { bulk, urgent };

// A replay that a worker has sent, of the whole match or of the ticks so far.
struct Delivery {
  int attempt = 0;
  std::string bytes;
  bool is_finished = false;
};

// One job, from when it is handed in until its result is taken.
struct Entry {
  using Time = WorkerRegistry::Time;

  PackedJob job;
  Urgency urgency = Urgency::bulk;
  bool is_watched = false;
  std::optional<std::size_t> game_number{};
  bool should_stop = false;

  std::uint64_t ticket = 0;  // the number of its latest; none yet if 0
  Time ticket_seen{};
  std::chrono::seconds ticket_patience{};

  int attempt = 0;
  std::optional<WorkerReport> holder{};
  Time heard{};
  std::string incoming{};
  std::optional<Delivery> delivery{};
  bool is_delivered = false;

  int failures = 0;
  std::set<std::string> failed_on{};  // workers' IDs
  std::string last_failure{};

  std::condition_variable changed{};

  bool is_set_aside() const { return failures >= kMaxFailures; }
  // Ends the attempt, and counts it against the job.
  void fail(std::string_view cause);
};

// A coordinator's books: who holds which job, and which need a ticket. The broker may lose or
// repeat a ticket, so only what stands here counts. It has no I/O, clock or lock of its own.
class Ledger {
 public:
  using Time = WorkerRegistry::Time;

  Ledger(std::string coordinator, std::string release)
      : coordinator_(std::move(coordinator)), workers_(std::move(release)) {}

  // Returns the job's name. A tournament's games go out by their numbers, in whatever order they
  // come: they are stored in that order, so one that is left behind holds up all the rest.
  std::string open(PackedJob job, Urgency urgency, bool is_watched,
                   std::optional<std::size_t> game_number = {});
  Entry& at(const std::string& job) { return entries_.at(job); }
  void close(const std::string& job) { entries_.erase(job); }

  // These throw InputError if the letter makes no sense.
  Letter answer(const Letter& letter, std::size_t piece_bytes, Time now);
  std::optional<Letter> answer_hello(const Letter& hello, Time now);

  // Takes jobs from silent workers.
  void end_leases(Time now);
  void excuse_all(Time now);
  // True once for each stretch in which jobs wait and no worker is heard.
  bool has_begun_to_starve(Time now);
  // The jobs to put into the broker, which then count as put in.
  std::vector<std::string> tickets_due(Time now);
  void take_back_ticket(const std::string& job);

  const WorkerRegistry& workers() const { return workers_; }
  std::size_t running() const;
  std::size_t waiting() const { return entries_.size() - running(); }

 private:
  using NamedEntry = std::pair<const std::string, Entry>;

  // Those that are still to be played.
  std::vector<NamedEntry*> in_turn();
  Letter claim(const Letter& letter, Time now);
  Letter refusal(const WorkerReport& worker) const;
  // Null unless that attempt is the one under way.
  Entry* held(const std::string& job, int attempt, Time now);

  std::string coordinator_;
  WorkerRegistry workers_;
  std::map<std::string, Entry> entries_;  // in the order in which they came
  std::optional<Time> starving_at_;
  std::uint64_t opened_ = 0;
  std::uint64_t tickets_ = 0;
  std::uint64_t latest_claimed_ticket_ = 0;
};

}  // namespace snakepit::queue
