#include "queue/worker_registry.h"

#include <fmt/core.h>

#include "core/log.h"
#include "core/parallel.h"
#include "core/text.h"
#include "queue/protocol.h"

namespace snakepit::queue {

Json WorkerReport::json() const {
  return {{"id", id},     {"name", name}, {"release", release}, {"slots", slots},
          {"busy", busy}, {"idle", idle}, {"played", played}};
}

WorkerReport WorkerReport::read(const JsonField& field, const std::string& own_release) {
  const auto label = [&](std::string_view key) {
    return printable(cut_utf8(field[key].text(), 100));
  };
  WorkerReport report{label("id"), label("name"), label("release")};
  if (report.release != own_release) return report;
  const auto count = [&](std::string_view key) {
    return static_cast<std::size_t>(field[key].integer(0, kMaxJobs));
  };
  report.slots = count("slots");
  report.busy = count("busy");
  report.idle = count("idle");
  report.played = field["played"].unsigned_integer();
  return report;
}

bool WorkerRegistry::note(const WorkerReport& report, Time now) {
  constexpr std::size_t kTurnedAwayShown = 20;
  if (report.release == release_) {
    if (present_.insert_or_assign(report.id, Heard{report, now}).second)
      log_event(fmt::format("worker {} has joined, with --jobs {}", report.name, report.slots));
    return true;
  }
  if (std::ranges::count(turned_away_, report.id, &WorkerReport::id) > 0) return false;
  log_trouble(fmt::format("worker {} is turned away: it is snakepit {}, and this is {}",
                          report.name, report.release, release_));
  if (turned_away_.size() == kTurnedAwayShown) turned_away_.erase(turned_away_.begin());
  turned_away_.push_back(report);
  return false;
}

void WorkerRegistry::note_leaving(const std::string& id) {
  if (const auto left = present_.extract(id))
    log_event(fmt::format("worker {} has left", left.mapped().report.name));
}

void WorkerRegistry::drop_silent(Time now) {
  std::erase_if(present_, [&](const auto& each) {
    const Heard& heard = each.second;
    if (now - heard.at < kJobLease) return false;
    log_trouble(fmt::format("worker {} has gone silent", heard.report.name));
    return true;
  });
}

void WorkerRegistry::excuse_all(Time now) {
  for (auto& [id, heard] : present_) heard.at = now;
}

std::vector<WorkerReport> WorkerRegistry::present() const {
  std::vector<WorkerReport> reports;
  reports.reserve(present_.size());
  for (const auto& [id, heard] : present_) reports.push_back(heard.report);
  std::ranges::sort(reports, {}, &WorkerReport::name);
  return reports;
}

std::size_t WorkerRegistry::total(std::size_t WorkerReport::*count) const {
  std::size_t sum = 0;
  for (const auto& [id, heard] : present_) sum += heard.report.*count;
  return sum;
}

}  // namespace snakepit::queue
