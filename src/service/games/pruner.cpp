#include "service/games/pruner.h"

#include <fmt/core.h>

#include <condition_variable>

#include "core/files.h"
#include "core/log.h"
#include "store/pruning.h"

namespace snakepit::service {

Pruner::Pruner(store::Database& db, std::int64_t quota_bytes)
    : db_(db),
      quota_bytes_(quota_bytes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Pruner::run(const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  constexpr int kRestingShare = 100;  // to each part of counting, however large the course grows
  std::mutex mutex;
  std::condition_variable_any never;
  std::optional<store::Connection> reader;  // its own, which sees each change
  for (std::int64_t seen = -1; !stop.stop_requested();) {
    Clock::duration rest = std::chrono::seconds(1);
    try {
      if (!reader) reader.emplace(db_.file());
      if (const std::int64_t version = reader->number("PRAGMA data_version"); version != seen) {
        const Clock::time_point start = Clock::now();
        stored_bytes_ = store::practice_replay_bytes(*reader);
        rest = std::max(rest, kRestingShare * (Clock::now() - start));
        if (stored_bytes_ > quota_bytes_) prune(*reader, stop);
        seen = version;
      }
    } catch (const std::exception& error) {
      log_failure("pruning replays", error);
      rest = std::chrono::minutes(1);
    }
    std::unique_lock lock(mutex);
    never.wait_for(lock, stop, rest, [] { return false; });
  }
}

void Pruner::prune(const store::Connection& reader, const std::stop_token& stop) {
  constexpr std::size_t kAtOnce = 50;  // uploads wait meanwhile
  const std::vector<store::MatchId> chosen = store::replays_past_quota(reader, quota_bytes_);
  int count = 0;
  for (std::size_t next = 0; next < chosen.size() && !stop.stop_requested();) {
    db_.write([&](const store::Connection& db) {
      for (const std::size_t end = std::min(next + kAtOnce, chosen.size()); next < end; ++next)
        count += store::prune_replay(db, chosen[next]) ? 1 : 0;
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(1));  // the lock is not taken in turn
  }
  if (count == 0) return;
  log_event(fmt::format("pruned {} practice replays, to keep within --replay-quota {} MB", count,
                        quota_bytes_ / std::int64_t{kMegabyte}));
}

}  // namespace snakepit::service
