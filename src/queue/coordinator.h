#pragma once

#include <cstdint>
#include <thread>

#include "queue/broker.h"
#include "queue/ledger.h"

namespace snakepit::queue {

// How many jobs of one tournament are worth handing in at once. Each holds a sleeping thread.
inline constexpr std::size_t kJobsAtOnce = 256;

// How a job is to be handed out and followed. Both calls come on the thread that waits for it.
struct JobRequest {
  std::string name;  // for the teacher: "game 17 of tournament 3"
  Urgency urgency = Urgency::bulk;
  // Asked a few times a second. It may throw to abandon the job, or say no to cut it short.
  std::function<bool()> goes_on = [] { return true; };
  // If given, it gets the ticks so far, now and then, and the whole at the end. `is_retake` tells
  // that another worker has begun again, so that they may differ from those shown before.
  std::function<void(const Replay&, bool is_retake)> show{};
  std::optional<std::size_t> game_number{};  // in its tournament
};

struct SetAside {
  std::string name;
  std::string cause;
  std::int64_t at = 0;  // Unix seconds
};

struct QueueStatus {
  std::string address;
  bool is_connected = false;
  std::size_t waiting = 0;
  std::size_t running = 0;
  std::size_t set_aside_count = 0;
  std::vector<WorkerReport> workers{};
  std::vector<WorkerReport> turned_away{};
  std::vector<SetAside> set_aside{};  // the latest
};

// Hands jobs to workers through a broker. Safe to share between threads. It keeps nothing on a
// disk: after a restart, whoever wanted a job hands it in again.
class Coordinator {
 public:
  explicit Coordinator(const BrokerSettings& settings, std::string release = own_release());
  ~Coordinator();

  // Waits for however long no worker or broker is there. Throws if the job is set aside.
  Replay play(const Job& job, const JobRequest& request);

  QueueStatus status() const;

 private:
  Replay await(const std::string& name, const Job& job, const JobRequest& request);
  [[noreturn]] void set_aside(const JobRequest& request, const std::string& cause);
  void read_letters(const std::stop_token& stop, const Mailbox& mailbox, bool are_hellos);
  void hand_out_tickets(const std::stop_token& stop);

  const std::string name_ = new_name();
  const Broker broker_;
  const Mailbox letters_;
  const Mailbox hellos_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Ledger ledger_;
  std::vector<SetAside> set_aside_;
  std::size_t set_aside_count_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace snakepit::queue
