#pragma once

#include <sys/types.h>

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "support/support.h"
#include "toolchain/language.h"

namespace snakepit {

struct Circumstances {
  std::string input{};
  std::map<std::string, std::string> environment{};
  std::filesystem::path folder{};
  std::optional<uid_t> user{};
  std::vector<const char*> missing_calls{};  // these fail with ENOSYS, as on an older host
};

struct Finished {
  int status;  // 128 and the signal, if one ended it
  std::string out;
  std::string err;

  nlohmann::json json() const;
};

// A real process, which is killed with this object.
class Running {
 public:
  explicit Running(const Words& command, const Circumstances& circumstances = {});
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  pid_t id() const { return pid_; }
  Finished finish();

 private:
  TempFolder streams_;
  pid_t pid_;
};

Finished run(const Words& command, const Circumstances& circumstances = {});
Finished snakepit(Words arguments, const Circumstances& circumstances = {});

// The living processes whose working folder is, or was, below `folder`.
std::vector<pid_t> processes_in(const std::filesystem::path& folder);

}  // namespace snakepit
