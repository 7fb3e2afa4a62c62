#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace snakepit::http {

// What Prometheus is told. It names no account. Safe to share between threads.
class Metrics {
 public:
  Metrics();
  ~Metrics();

  // `route` is its pattern, never the path that was asked for.
  void count_request(std::string_view route, int status, std::chrono::duration<double> time);

  // A name that ends in "_total" is a counter's.
  struct Reading {
    std::string name;
    std::string help;
    double value = 0;
  };
  // The requests so far and those readings, in Prometheus's text format.
  std::string text(std::span<const Reading> readings) const;

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace snakepit::http
