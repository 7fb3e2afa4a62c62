#pragma once

#include "match/job.h"
#include "queue/broker.h"
#include "queue/protocol.h"
#include "queue/worker_registry.h"

namespace snakepit::queue {

// The job is no longer this worker's to play, which is not a failure.
struct Dismissed : std::exception {};

// A worker's side of one ticket: all its dealings with that job's coordinator. One thread works on
// it, and another keeps its lease.
class Assignment {
 public:
  Assignment(const Broker& broker, Ticket ticket, const std::atomic<bool>& is_stopping);

  // The coordinator's answer, or `later` if none came.
  Letter claim(const WorkerReport& worker);

  // These throw Dismissed. An empty digest stands for the job itself.
  std::string fetch(const std::string& digest);
  // Before each tick. Shows the ticks so far to whoever watches, and returns whether to play on.
  bool goes_on(const Replay& so_far);
  void deliver(const Replay& replay);

  void fail(std::string_view cause);
  void give_back();

  const Ticket& ticket() const { return ticket_; }
  // The job and the attempt, as letters name them.
  Json reference() const { return {{"job", job_}, {"attempt", attempt_}}; }
  void hear(Word word);

 private:
  enum class Insistence : bool { once, until_answered };

  std::optional<Letter> say(std::string_view wish, Letter letter, Insistence insistence);
  void send(const std::string& replay, bool is_finished);
  void check_wanted();

  const Broker& broker_;
  const Ticket ticket_;
  const std::string job_;
  const std::atomic<bool>& is_stopping_;
  int attempt_ = 0;
  std::optional<Clock::time_point> next_showing_;  // none if nobody watches
  std::atomic<Word> word_ = Word::go_on;
  std::atomic<Clock::time_point> heard_ = Clock::now();
};

}  // namespace snakepit::queue
