#pragma once

#include "http/metrics.h"
#include "service/terms/copies.h"
#include "service/terms/logins.h"
#include "service/terms/workshop.h"

namespace snakepit::api {

using service::Site;

// All that one server has.
struct Campus {
  Campus(const service::Options& options, bool on_loopback)
      : is_on_loopback(on_loopback), terms(options) {
    if (options.is_for_one()) workshop.emplace(terms.find(1, ""));
  }

  const bool is_on_loopback;
  http::Metrics metrics;
  service::Terms terms;
  service::Logins logins{terms};
  service::Copies copies{terms};
  std::optional<service::Workshop> workshop;
};

}  // namespace snakepit::api
