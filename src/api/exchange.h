#pragma once

#include "http/metrics.h"
#include "http/request.h"

namespace snakepit::api {

// Only inside a catch block.
http::Response response_to_exception(const http::Request& request);

// A request on its way to its answer, which is then counted and, if it changed something, logged.
class Exchange {
 public:
  Exchange(http::Request request, std::function<void(http::Response)> respond,
           http::Metrics& metrics);

  const http::Request& request() const { return request_; }
  void note_route(std::string_view pattern) { route_ = pattern; }
  void note_caller(std::string account) { caller_ = std::move(account); }

  // `work` returns a response, or none if it has arranged for one. What it throws is answered too.
  void answer_with(const std::function<std::optional<http::Response>()>& work);

 private:
  http::Request request_;
  std::function<void(http::Response)> respond_;
  http::Metrics& metrics_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string_view route_;
  std::string caller_ = "a visitor";
};

}  // namespace snakepit::api
