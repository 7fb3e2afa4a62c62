#pragma once

#include <mutex>
#include <thread>

#include "service/terms/site.h"

namespace snakepit::service {

inline constexpr const char* kAuthor = "me";

// Makes a course one author's own. The first local bot is theirs and each other has an account, and
// a file becomes a new version whenever it is saved.
class Workshop {
 public:
  explicit Workshop(Site& site);

  // Of a session of the author's.
  const std::string& token() const { return token_; }
  // [{"account", "place", "problem"}]
  Json describe(bool in_chinese) const;

 private:
  struct Watched {
    LocalBot bot;
    store::Account account;
    std::optional<std::string> seen{};  // at the last look
    std::optional<std::string> uploaded{};
    std::optional<Message> problem{};
  };

  void set_up(const store::Connection& db);
  void look_at(Watched& watched);

  Site& site_;
  std::string token_;
  std::vector<Watched> watched_;
  mutable std::mutex mutex_;  // for their problems
  std::jthread watcher_;
};

}  // namespace snakepit::service
