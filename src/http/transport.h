#pragma once

#include <memory>
#include <string>

#include "http/request.h"

namespace snakepit::http {

// Carries HTTP and WebSocket on one thread, which never waits for a client or for a handler.
class Transport {
 public:
  // `address` is HOST:PORT, where port 0 takes any that is free.
  explicit Transport(const std::string& address);
  ~Transport();

  // "http://127.0.0.1:8080"
  std::string url() const;
  bool is_on_loopback() const;

  // Until SIGINT or SIGTERM, and then until the requests under way are answered.
  void run(Handler& handler);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace snakepit::http
