#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace snakepit {

inline constexpr std::size_t kMaxJobs = 1024;

// The cores that we may run on.
std::size_t available_cores();

namespace detail {

void run_in_order(std::size_t count, std::size_t jobs, std::size_t window,
                  const std::function<void(std::size_t, const std::stop_token&)>& produce,
                  const std::function<void(std::size_t)>& consume);

}  // namespace detail

// Calls `produce(0)` to `produce(count - 1)` on up to `jobs` threads, and hands the results to
// `consume` in that order, on this thread. Only a few results wait at any time. The first exception
// in that order stops the rest and is thrown here. A `produce` that may wait long can take a stop
// token too.
template <typename Produce, typename Consume>
void map_in_order(std::size_t count, std::size_t jobs, Produce produce, Consume consume) {
  const auto make = [&](std::size_t index, [[maybe_unused]] const std::stop_token& stop) {
    if constexpr (std::is_invocable_v<Produce, std::size_t>) {
      return produce(index);
    } else {
      return produce(index, stop);
    }
  };
  std::vector<std::optional<decltype(make(0, std::stop_token()))>> waiting(8 * jobs);
  detail::run_in_order(
      count, jobs, waiting.size(),
      [&](std::size_t index, const std::stop_token& stop) {
        waiting[index % waiting.size()].emplace(make(index, stop));
      },
      [&](std::size_t index) {
        auto& result = waiting[index % waiting.size()];
        consume(std::move(*result));
        result.reset();
      });
}

}  // namespace snakepit
