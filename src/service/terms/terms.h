#pragma once

#include <deque>
#include <mutex>

#include <cstdint>
#include "service/terms/site.h"

namespace snakepit::service {

// The server's courses, each in its term. They share nothing but the machine: each has its own
// accounts, and a login is good in those where the ID has that password.
class Terms {
 public:
  explicit Terms(const Options& options);

  Machine& machine() { return machine_; }
  // Newest first. They last as long as this does.
  std::vector<Site*> sites() const;

  // That course, or else the newest that the token is good in, open ones first. Throws a Refusal.
  Site& find(std::optional<std::int64_t> course, std::string_view token) const;
  // Throws a Refusal if its term is over.
  static void require_open(Site& site);

  // The open ones, and the others that the caller has a place in.
  Json list(const Caller& caller) const;
  // A new course with the settings of `from`. Returns its number.
  int start(Site& from, const Caller& caller, const JsonField& body);
  // Its name, its term and whether that is over.
  void change(Site& site, const Caller& caller, const JsonField& body);

 private:
  Machine machine_;
  std::mutex starting_;
  mutable std::mutex mutex_;
  std::deque<std::unique_ptr<Site>> sites_;
};

}  // namespace snakepit::service
