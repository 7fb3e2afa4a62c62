// How busy the server is: for the teacher's page, and for Prometheus.

#include <nlohmann/json.hpp>
#include <sstream>

#include "api/route.h"

namespace snakepit::api {
namespace {

// Of all courses together.
struct Load {
  service::GameQueue::Counts games;
  std::uintmax_t database = 0;
  std::uintmax_t free = 0;
  std::int64_t replays = 0;
  std::int64_t quota = 0;
};

Load load_of(const Call& call) {
  Load load{.games = {}, .free = space(call.site.host.db().file()).available};
  for (Site* site : call.campus.terms.sites()) {
    const service::GameQueue::Counts games = site->queue.counts();
    load.games.waiting += games.waiting;
    load.games.running += games.running;
    load.database += file_size(site->host.db().file());
    load.replays += site->pruner.stored_bytes();
    load.quota += site->pruner.quota_bytes();
  }
  return load;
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
  const Load load = load_of(call);
  const queue::Coordinator* workers = site.host.workers();
  return json_response({{"release", queue::own_release()},
                        {"jobs", site.queue.core_count()},
                        {"games_waiting", load.games.waiting},
                        {"games_running", load.games.running},
                        {"database_bytes", load.database},
                        {"free_bytes", load.free},
                        {"practice_replay_bytes", load.replays},
                        {"replay_quota_bytes", load.quota},
                        {"queue", workers != nullptr ? queue_json(workers->status()) : Json()}});
}

Response metrics_page(const Call& call) {
  Site& site = call.site;
  std::vector<http::Metrics::Reading> readings;
  const auto add = [&](const char* name, const char* help, auto value) {
    readings.push_back({name, help, static_cast<double>(value)});
  };
  const Load load = load_of(call);
  add("snakepit_games_waiting", "Practice games that have not begun", load.games.waiting);
  add("snakepit_games_running", "Practice games under way", load.games.running);
  add("snakepit_database_bytes", "The size of the database", load.database);
  add("snakepit_disk_free_bytes", "Room left for the data folder", load.free);
  add("snakepit_practice_replay_bytes", "What counts towards --replay-quota", load.replays);
  add("process_resident_memory_bytes", "Without bots and compilers", resident_bytes());
  if (const queue::Coordinator* workers = site.host.workers()) {
    const queue::QueueStatus status = workers->status();
    add("snakepit_broker_up", "Whether the broker is reached", status.is_connected ? 1 : 0);
    add("snakepit_workers", "Workers heard from lately", status.workers.size());
    add("snakepit_jobs_waiting", "Games that wait for a worker", status.waiting);
    add("snakepit_jobs_running", "Games that a worker has", status.running);
    add("snakepit_jobs_set_aside_total", "Games that kept failing", status.set_aside_count);
  }
  return {200, "text/plain; version=0.0.4; charset=utf-8", call.campus.metrics.text(readings)};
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
