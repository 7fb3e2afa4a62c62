#pragma once

#include "http/metrics.h"
#include "service/accounts/accounts.h"
#include "service/courses/course.h"
#include "service/courses/students.h"
#include "service/games/games.h"
#include "service/games/pruner.h"
#include "service/submissions/comparisons.h"
#include "service/submissions/kept_positions.h"
#include "service/submissions/submissions.h"
#include "service/tournaments/tournaments.h"

namespace snakepit::api {

// The services, each after those that it uses.
struct Site {
  Site(const service::Options& options, bool on_loopback)
      : is_on_loopback(on_loopback),
        host(options),
        queue(host, options.cores),
        pruner(host.db(), options.replay_quota_bytes) {}

  const bool is_on_loopback;
  http::Metrics metrics;
  service::Host host;
  service::GameQueue queue;
  service::Pruner pruner;
  service::Accounts accounts{host.db()};
  service::Games games{host, queue};
  service::Ladder ladder{host, queue};
  service::Course course{host, ladder};
  service::Students students{host, ladder};
  service::Builds builds{host, queue, ladder};
  service::Submissions submissions{host, queue, ladder, builds};
  service::KeptPositions positions{host, queue};
  service::Comparisons comparisons{host, queue};
  service::Tournaments tournaments{host, queue, builds};
};

}  // namespace snakepit::api
