// How the server is activity: for the teacher's page, and for Prometheus.

#include <nlohmann/json.hpp>
#include <sstream>

#include "api/route.h"

namespace snakepit::api {
namespace {

struct DiskUse {
  std::uintmax_t database = 0;
  std::uintmax_t free = 0;
};

DiskUse disk_use(Site& site) {
  return {file_size(site.host.db().file()), space(site.host.db().file()).available};
}

std::size_t resident_bytes() {
  std::size_t pages = 0;
  std::istringstream(read_small_file("/proc/self/statm")) >> pages >> pages;
  return pages * static_cast<std::size_t>(getpagesize());
}

Json queue_json(const queue::QueueStatus& status) {
  Json json{{"broker", status.address},  {"is_connected", status.is_connected},
            {"waiting", status.waiting}, {"running", status.running},
            {"workers", Json::array()},  {"turned_away", Json::array()},
            {"set_aside", Json::array()}};
  for (const queue::WorkerReport& each : status.workers) {
    json["workers"].push_back(
        {{"name", each.name}, {"jobs", each.slots}, {"busy", each.busy}, {"played", each.played}});
  }
  for (const queue::WorkerReport& each : status.turned_away)
    json["turned_away"].push_back({{"name", each.name}, {"release", each.release}});
  for (const queue::SetAside& each : status.set_aside)
    json["set_aside"].push_back({{"name", each.name}, {"cause", each.cause}, {"at", each.at}});
  return json;
}

Response server_status(const Call& call) {
  Site& site = call.site;
  const service::GameQueue::Counts games = site.queue.counts();
  const DiskUse disk = disk_use(site);
  const queue::Coordinator* workers = site.host.workers();
  return json_response({{"release", queue::own_release()},
                        {"jobs", site.queue.core_count()},
                        {"games_waiting", games.waiting},
                        {"games_running", games.running},
                        {"database_bytes", disk.database},
                        {"free_bytes", disk.free},
                        {"practice_replay_bytes", site.pruner.stored_bytes()},
                        {"replay_quota_bytes", site.pruner.quota_bytes()},
                        {"queue", workers != nullptr ? queue_json(workers->status()) : Json()}});
}

Response metrics_page(const Call& call) {
  Site& site = call.site;
  std::vector<http::Metrics::Reading> readings;
  const auto add = [&](const char* name, const char* help, auto value) {
    readings.push_back({name, help, static_cast<double>(value)});
  };
  const service::GameQueue::Counts games = site.queue.counts();
  const DiskUse disk = disk_use(site);
  add("snakepit_games_waiting", "Practice games that have not begun", games.waiting);
  add("snakepit_games_running", "Practice games under way", games.running);
  add("snakepit_database_bytes", "The size of the database", disk.database);
  add("snakepit_disk_free_bytes", "Room left for the data folder", disk.free);
  add("snakepit_practice_replay_bytes", "What counts towards --replay-quota",
      site.pruner.stored_bytes());
  add("process_resident_memory_bytes", "Without bots and compilers", resident_bytes());
  if (const queue::Coordinator* workers = site.host.workers()) {
    const queue::QueueStatus status = workers->status();
    add("snakepit_broker_up", "Whether the broker is reached", status.is_connected ? 1 : 0);
    add("snakepit_workers", "Workers heard from lately", status.workers.size());
    add("snakepit_jobs_waiting", "Games that wait for a worker", status.waiting);
    add("snakepit_jobs_running", "Games that a worker has", status.running);
    add("snakepit_jobs_set_aside_total", "Games that kept failing", status.set_aside_count);
  }
  return {200, "text/plain; version=0.0.4; charset=utf-8", site.metrics.text(readings)};
}

}  // namespace

std::span<const Route> status_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/metrics", Access::anyone, metrics_page},
      {"GET", "/api/status", Access::teacher, server_status},
  });
  return kRoutes;
}

}  // namespace snakepit::api
