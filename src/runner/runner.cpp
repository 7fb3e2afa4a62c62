#include "runner/runner.h"

#include <fmt/core.h>
#include <seccomp.h>

#include "runner/bot_process.h"
#include "runner/verdict.h"

namespace snakepit {
namespace {

class FreshRunner : public Runner {
 public:
  explicit FreshRunner(RunnerSetup setup) : environment_(std::move(setup)) {}

  Outcome run(std::string_view input, std::time_t game_time) override {
    if (std::optional<Outcome> refusal = refuse_oversized(environment_)) return std::move(*refusal);
    return judge(environment_, BotProcess(environment_, RunnerKind::fresh).run(input, game_time));
  }

  Files files() const override { return environment_.files(); }
  void put_files(const Files& files) override {
    for (const auto& [name, bytes] : files) environment_.folder().write(name.c_str(), bytes);
  }

  RunnerKind kind() const override { return RunnerKind::fresh; }

 protected:
  const BotEnvironment& environment() const { return environment_; }

 private:
  BotEnvironment environment_;
};

std::string call_name(std::uint32_t number) {
  const std::unique_ptr<char, void (*)(void*)> name(
      seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, static_cast<int>(number)), std::free);
  return name ? name.get() : std::to_string(number);
}

std::string describe_obstacle(const runtime::Mailbox& mailbox) {
  switch (mailbox.obstacle) {
    case runtime::Obstacle::none: return "";
    case runtime::Obstacle::host: return "this host cannot rewind a process";
    case runtime::Obstacle::process_id:
      return "it asks for its process ID, which a rewind cannot renew";
    case runtime::Obstacle::system_call:
      return fmt::format("it makes the system call {}, which a rewind cannot undo",
                         call_name(mailbox.obstacle_call));
    default: return "it arranges its memory in a way that a rewind cannot undo";
  }
}

class RewindRunner : public FreshRunner {
 public:
  using FreshRunner::FreshRunner;

  Outcome run(std::string_view input, std::time_t game_time) override {
    if (kind() == RunnerKind::fresh) return FreshRunner::run(input, game_time);
    if (std::optional<Outcome> refusal = refuse_oversized(environment()))
      return std::move(*refusal);
    if (!process_) process_.emplace(environment(), RunnerKind::rewind);
    Observation seen = process_->run(input, game_time);
    fallback_reason_ = describe_obstacle(seen.mailbox);
    if (seen.exit || !fallback_reason_.empty()) process_.reset();
    return judge(environment(), std::move(seen));
  }

  RunnerKind kind() const override {
    return fallback_reason_.empty() ? RunnerKind::rewind : RunnerKind::fresh;
  }
  std::string fallback_reason() const override { return fallback_reason_; }

 private:
  std::optional<BotProcess> process_;
  std::string fallback_reason_;
};

}  // namespace

std::unique_ptr<Runner> make_runner(RunnerKind kind, RunnerSetup setup) {
  if (kind == RunnerKind::rewind && setup.program.kind == Program::Kind::compiled) {
    return std::make_unique<RewindRunner>(std::move(setup));
  }
  return std::make_unique<FreshRunner>(std::move(setup));
}

}  // namespace snakepit
