#pragma once

#include "runner/runner.h"
#include "support/support.h"
#include "toolchain/compiler.h"

namespace snakepit {

#if defined(__x86_64__)
inline constexpr bool kCanRewind = true;
#else
inline constexpr bool kCanRewind = false;
#endif

// So much time that only a bot that never ends can run out of it, however slow the host.
inline constexpr Limits kAmpleLimits{std::chrono::seconds(10), 256 * kMegabyte};

// Ends with "#line 1", so that lines count from the start of the test's own code.
inline const std::string kUsualHeaders = R"(
#define _GNU_SOURCE 1
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>
#line 1
)";

class BotTest : public testing::Test {
 protected:
  Program build(const std::string& code, Language language = Language::c) const {
    return compiler.build({language == Language::c     ? "mine.c"
                           : language == Language::cpp ? "mine.cpp"
                                                       : "mine.py",
                           language, code});
  }
  std::unique_ptr<Runner> runner_for(const Program& program, RunnerKind kind,
                                     Limits limits = kAmpleLimits) const {
    return make_runner(kind, {sandbox, program, limits, {"SNAKEPIT_ID=2019101404"}});
  }

  const Sandbox sandbox{Trust::untrusted};
  const Compiler compiler{sandbox, Cache(made(TEST_CACHE))};

 private:
  static std::filesystem::path made(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    return folder;
  }
};

inline std::string trouble_in(const Outcome& outcome) {
  const std::optional<Fault>& fault = outcome.crash ? outcome.crash : outcome.broken_limit;
  return fault ? std::string(name_of(fault->kind)) + ": " + fault->message.english : "";
}

}  // namespace snakepit
