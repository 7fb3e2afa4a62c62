#pragma once

#include <cstdint>

#include "service/ladder/ladder.h"

namespace snakepit::service {

// The roster: who may sign up, until when each may hand in, and what they have handed in.
class Students {
 public:
  Students(Host& host, Ladder& ladder) : host_(host), ladder_(ladder) {}

  Json list(const Caller& caller, const RulesetName& ruleset) const;
  // How a class list reads, and what it would change.
  Json preview(const Caller& caller, std::string_view file_name, std::string_view bytes) const;
  void add(const Caller& caller, const JsonField& entries);
  void remove(const Caller& caller, const std::string& id);
  void correct_id(const Caller& caller, const std::string& wrong, SnakeId id);
  void extend(const Caller& caller, const std::string& id, std::optional<std::int64_t> deadline,
              const RulesetName& name);

 private:
  Host& host_;
  Ladder& ladder_;
};

}  // namespace snakepit::service
