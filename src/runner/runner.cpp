#include "runner/runner.h"

#include <fmt/core.h>
#include <seccomp.h>

#include "runner/bot_process.h"
#include "runner/persistent_runner.h"
#include "runner/verdict.h"

namespace snakepit {
namespace {

class FreshRunner : public Runner {
 public:
  explicit FreshRunner(RunnerSetup setup) : environment_(std::move(setup)) {}

  Outcome run(std::string_view input, std::time_t game_time) final {
    if (std::optional<Outcome> refusal = refuse_oversized(environment_)) return std::move(*refusal);
    const Files before = environment_.files();
    for (int reruns = 0;; ++reruns, ++reruns_) {
      Observation seen = observe(input, game_time);
      if (reruns == kMostRerunsOfAMove || !is_in_doubt(seen)) {
        Outcome outcome = judge(environment_, std::move(seen));
        outcome.reruns = reruns;
        return outcome;
      }
      environment_.put_files(before);
    }
  }
  Files files() const override { return environment_.files(); }
  void put_files(const Files& files) override { environment_.put_files(files); }
  RunnerKind kind() const override { return RunnerKind::fresh; }

 protected:
  const BotEnvironment& environment() const { return environment_; }
  virtual Observation observe(std::string_view input, std::time_t game_time) {
    BotProcess process(environment_, RunnerKind::fresh);
    process.begin(input, game_time);
    return process.finish();
  }

 private:
  // Few, or a bot could buy time by timing out on purpose.
  static constexpr int kMostRerunsOfAMove = 2;
  static constexpr int kMostRerunsOfAMatch = 8;

  // A bot that shares its core loses its caches, and is charged for that. One stall in a match may
  // also have come from outside a virtual machine, where we cannot see it.
  bool is_in_doubt(const Observation& seen) const {
    const bool is_over =
        seen.cpu > environment_.cpu_budget() && (seen.stop == Stop::none || seen.stop == Stop::cpu);
    const bool was_disturbed = seen.waited > environment_.limits().cpu / 10;
    return is_over && environment_.notes() == nullptr && reruns_ < kMostRerunsOfAMatch &&
           (was_disturbed || reruns_ == 0);
  }

  BotEnvironment environment_;
  int reruns_ = 0;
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

  bool begin_if_quick(std::string_view input, std::time_t game_time) override {
    has_begun_ = process_ && was_quick_ && !environment().has_files();
    if (has_begun_) process_->begin(input, game_time);
    return has_begun_;
  }
  void rest() override { process_.reset(); }
  RunnerKind kind() const override {
    return fallback_reason_.empty() ? RunnerKind::rewind : RunnerKind::fresh;
  }
  std::string fallback_reason() const override { return fallback_reason_; }

 private:
  Observation observe(std::string_view input, std::time_t game_time) override {
    if (kind() == RunnerKind::fresh) return FreshRunner::observe(input, game_time);
    if (!process_) process_.emplace(environment(), RunnerKind::rewind);
    if (!std::exchange(has_begun_, false)) process_->begin(input, game_time);
    Observation seen = process_->finish();
    was_quick_ = seen.cpu + seen.waited < kQuickMove;
    fallback_reason_ = describe_obstacle(seen.mailbox);
    if (seen.exit || !fallback_reason_.empty()) process_.reset();
    return seen;
  }

  std::optional<BotProcess> process_;
  bool was_quick_ = false;
  bool has_begun_ = false;
  std::string fallback_reason_;
};

}  // namespace

std::unique_ptr<Runner> make_runner(RunnerKind kind, RunnerSetup setup) {
  const Program& program = setup.program;
  setup.persists = setup.persists || kind == RunnerKind::persistent;
  if (setup.persists) return make_persistent_runner(std::move(setup));
  if (kind == RunnerKind::rewind &&
      (program.kind == Program::Kind::compiled || toolchain_of(program.language).rewinds)) {
    return std::make_unique<RewindRunner>(std::move(setup));
  }
  return std::make_unique<FreshRunner>(std::move(setup));
}

}  // namespace snakepit
