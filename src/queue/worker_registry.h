#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "core/json.h"

namespace snakepit::queue {

// What a worker says of itself.
struct WorkerReport {
  std::string id;  // new at each start
  std::string name;
  std::string release;
  std::size_t slots = 0;
  std::size_t busy = 0;
  std::size_t idle = 0;  // a slot that rests after a failure is neither
  std::size_t played = 0;

  Json json() const;
  // Of another release, it reads only the first three, which every release must send.
  static WorkerReport read(const JsonField& field, const std::string& own_release);
};

// The workers that a coordinator has heard from lately. It has no clock of its own.
class WorkerRegistry {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit WorkerRegistry(std::string release) : release_(std::move(release)) {}

  const std::string& release() const { return release_; }

  // Returns whether it is of our release.
  bool note(const WorkerReport& report, Time now);
  void note_leaving(const std::string& id);
  void drop_silent(Time now);
  // The silence so far was the broker's, not theirs.
  void excuse_all(Time now);

  std::vector<WorkerReport> present() const;
  std::vector<WorkerReport> turned_away() const { return turned_away_; }
  std::size_t total(std::size_t WorkerReport::*count) const;

 private:
  struct Heard {
    WorkerReport report;
    Time at;
  };

  std::string release_;
  std::map<std::string, Heard> present_;  // by ID
  std::vector<WorkerReport> turned_away_;
};

}  // namespace snakepit::queue
