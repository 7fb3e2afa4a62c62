#pragma once

#include <mutex>

#include "server/builds.h"
#include "server/demo.h"
#include "server/games.h"
#include "server/ladder.h"
#include "server/metrics.h"
#include "server/pruner.h"
#include "server/rate_limit.h"
#include "server/sheets.h"

namespace snakepit::server {

// All that the routes share.
struct Site {
  Site(const ServerOptions& options, bool on_loopback)
      : facilities(options),
        games(facilities, options.cores),
        ladder(facilities, games),
        pruner(facilities.db(), options.replay_quota_bytes),
        is_on_loopback(on_loopback) {}

  store::Database& db() { return facilities.db(); }

  Facilities facilities;
  Games games;
  Ladder ladder;
  Pruner pruner;
  Sheets sheets;
  Metrics metrics;
  const bool is_on_loopback;
  Demos demos{facilities, games};
  Builds builds{facilities, games, ladder};  // after the metrics, which its answers count in

  // In the link that makes a teacher's account. Empty once it is used.
  std::string teacher_code;
  std::mutex teacher_code_mutex;

  // All are by account, never by address, which a whole class may share.
  RateLimit wrong_secrets{
      10, std::chrono::seconds(30), {"wrong passwords or codes", "输错密码或注册码"}};
  RateLimit logins{100, std::chrono::seconds(1), {"logins", "登录"}};
  RateLimit uploads{60, std::chrono::seconds(5), {"uploads", "上传"}};
  RateLimit comparisons{30, std::chrono::seconds(60), {"comparisons", "比较"}};
  RateLimit new_games{200, std::chrono::seconds(1), {"new games", "开局"}};
};

}  // namespace snakepit::server
