#include "http/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace snakepit::http {

struct Metrics::Families {
  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>& requests = prometheus::BuildCounter()
                                                          .Name("snakepit_http_requests_total")
                                                          .Help("Requests answered")
                                                          .Register(registry);
  prometheus::Family<prometheus::Histogram>& times =
      prometheus::BuildHistogram()
          .Name("snakepit_http_request_duration_seconds")
          .Help("From a whole request to its answer")
          .Register(registry);
};

Metrics::Metrics() : families_(std::make_unique<Families>()) {}

Metrics::~Metrics() = default;

void Metrics::count_request(std::string_view route, int status,
                            std::chrono::duration<double> time) {
  static const prometheus::Histogram::BucketBoundaries seconds{0.001, 0.01, 0.1, 0.3, 1, 3, 10, 30};
  const std::string name(route);
  families_->requests.Add({{"route", name}, {"code", std::to_string(status)}}).Increment();
  families_->times.Add({{"route", name}}, seconds).Observe(time.count());
}

std::string Metrics::text(std::span<const Reading> readings) const {
  std::vector<prometheus::MetricFamily> all = families_->registry.Collect();
  for (const Reading& reading : readings) {
    prometheus::ClientMetric metric;
    metric.gauge.value = metric.counter.value = reading.value;
    const bool is_counter = reading.name.ends_with("_total");
    all.push_back({reading.name,
                   reading.help,
                   is_counter ? prometheus::MetricType::Counter : prometheus::MetricType::Gauge,
                   {metric}});
  }
  return prometheus::TextSerializer().Serialize(all);
}

}  // namespace snakepit::http
