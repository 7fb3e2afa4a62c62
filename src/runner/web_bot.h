#pragma once

#include <memory>

#include "runner/runner.h"

namespace snakepit {

// The connections of some web bots, whose requests are under way at once. One thread uses it and
// them at a time.
class WebSession;
std::shared_ptr<WebSession> make_web_session();

// A bot that is a web server. Its outcome's `cpu` is the time of the round trip.
class WebBot {
 public:
  struct Manners {
    std::chrono::milliseconds timeout;
    bool takes_turns = false;  // with all others in this process that do
  };

  WebBot(std::shared_ptr<WebSession> session, WebAddress address, Manners manners);
  WebBot(const WebBot&) = delete;
  WebBot& operator=(const WebBot&) = delete;
  ~WebBot();

  // What it says of itself, with any status.
  Outcome get();
  // `receive` must follow.
  void post(std::string_view step, std::string_view json);
  Outcome receive();

 private:
  struct Transfer;

  std::shared_ptr<WebSession> session_;
  WebAddress address_;
  Manners manners_;
  std::unique_ptr<Transfer> transfer_;
};

}  // namespace snakepit
