#pragma once

#include "cli/command.h"
#include "queue/broker_address.h"

namespace snakepit {

// --queue, or SNAKEPIT_QUEUE, and the files that go with it.
class QueueFlags {
 public:
  void add_to(Command& command, const std::string& help);
  // None if no queue is named. Throws InputError.
  std::optional<queue::BrokerSettings> broker() const;

 private:
  std::optional<std::string> url_;
  std::optional<std::string> ca_;
  std::optional<std::string> certificate_;
  std::optional<std::string> key_;
  std::optional<std::string> credentials_;
};

}  // namespace snakepit
