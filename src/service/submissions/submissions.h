#pragma once

#include <cstdint>
#include <ctime>
#include <nlohmann/json.hpp>

#include "service/common/rate_limit.h"
#include "service/submissions/builds.h"

namespace snakepit::service {

// Students' bots, and the versions of each.
class Submissions {
 public:
  Submissions(Host& host, GameQueue& games, Ladder& ladder, Builds& builds)
      : host_(host), games_(games), ladder_(ladder), builds_(builds) {}

  enum class Verdict : std::uint8_t { compiles, does_not_compile, disk_is_full, host_failed };
  struct Judged {
    Verdict verdict;
    Json report;
  };
  struct Wishes {
    bool only_tries;  // it does not become active, and so counts for nothing
    bool reuses;      // a version that has the same bytes stands for it
  };
  // It is called on another thread, with the means to read how the build went. It must not throw.
  using WhenBuilt = std::function<void(const std::function<Judged()>&)>;

  // The file is stored as a version when this returns, and is compiled and tried afterwards.
  // Without a `protocol`, that is found by trying the bot.
  // Call this and `go_back` in the order in which they arrived.
  void upload(const Caller& caller, std::string_view file_name, std::string_view bytes,
              const RulesetName& ruleset, std::string_view protocol, WhenBuilt when_built,
              Wishes wishes = {});
  void go_back(const Caller& caller, const std::string& id, int number);
  void set_label(const Caller& caller, const std::string& id, int number, const JsonField& body);

  Json class_bots(const Caller& caller, const RulesetName& ruleset) const;
  Json describe_bot(const Caller& caller, const std::string& id, const RulesetName& name) const;
  Json describe_version(const Caller& caller, const std::string& id, int number) const;
  // How its active version does at the milestones, on seeds that are not the held-back ones.
  Json progress(const Caller& caller, const std::string& id) const;
  File source(const Caller& caller, const std::string& id, int number) const;

 private:
  void check_allowance(const std::string& account);

  Host& host_;
  GameQueue& games_;
  Ladder& ladder_;
  Builds& builds_;
  std::int64_t started_ = std::time(nullptr);
  RateLimit uploads_{60, std::chrono::seconds(5), {"uploads", "上传"}};
};

}  // namespace snakepit::service
