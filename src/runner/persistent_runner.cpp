#include "runner/persistent_runner.h"

#include <poll.h>

#include <csignal>

#include "runner/crash_site.h"
#include "runner/verdict.h"

namespace snakepit {
namespace {

constexpr std::chrono::seconds kMostStartUpCpu(5);
constexpr std::chrono::seconds kLongestStartUp(60);
constexpr mode_t kReadOnly = 0444;

// One process of such a bot.
class Conversation {
 public:
  explicit Conversation(const BotEnvironment& environment)
      : environment_(environment),
        output_(environment.limits().output_bytes, kWriteOnly),
        log_(kMaxLogBytes, kWriteOnly),
        process_(start()),
        guard_(std::in_place, environment.sandbox().watchdog(), process_) {
    await_start_up();
  }

  void ask(std::string_view input, std::time_t game_time) {
    if (mailbox_) mailbox_->as<runtime::Mailbox>().game_time = game_time;
    // A last number ends only with what follows it.
    (unsent_ = input) += input.ends_with('\n') ? "" : "\n";
    send();
    guard_->pause();
    process_.signal(SIGCONT);
  }

  Observation await_answer() {
    Observation seen;
    output_.drain();
    if (!is_done()) wait(std::chrono::milliseconds(kPollMilliseconds));
    if (!is_done()) seen.stop = await_slow_answer();
    if (seen.stop == Stop::none && !has_exited_) process_.signal(SIGSTOP);
    const Duration total_cpu = process_.cpu_time();
    seen.cpu = total_cpu - std::exchange(earlier_cpu_, total_cpu);
    if (mailbox_) ask_where_it_is(process_, seen.stop);
    if (seen.stop == Stop::none) seen.stop = excess();
    // A timer of its own could wake it.
    guard_->stop_past(total_cpu + environment_.cpu_budget());
    if (has_exited_ || seen.stop != Stop::none || seen.cpu > environment_.cpu_budget()) {
      guard_.reset();
      seen.exit = process_.finish();
      // Our own blow is no crash.
      if (!has_exited_) seen.exit->signal = 0;
      if (mailbox_) seen.mailbox = mailbox_->as<runtime::Mailbox>();
    }
    log_.drain();
    seen.log_overflowed = log_.overflowed();
    seen.log = log_.take();
    seen.output = output_.take();
    seen.output.resize(std::min(seen.output.find('\n'), seen.output.size()));
    return seen;
  }

 private:
  Process start() {
    // We keep both ends of the input, so that no write of ours can raise SIGPIPE.
    make_nonblocking(input_.write_end);
    std::vector<int> descriptors{input_.read_end.get(), output_.write_end(), log_.write_end()};
    if (environment_.program().kind == Program::Kind::compiled) {
      mailbox_.emplace(sizeof(runtime::SharedPages)).as<runtime::Mailbox>().persists = 1;
      descriptors.push_back(mailbox_->descriptor());
    }
    if (const SharedMemory* notes = environment_.notes())
      descriptors.push_back(notes->descriptor());
    Process process = environment_.start(RunnerKind::persistent, std::move(descriptors));
    output_.handed_over();
    log_.handed_over();
    if (mailbox_) mailbox_->close_descriptor();
    return process;
  }

  // It has started when it has nothing left to do. What passes the limits counts for its first
  // move.
  void await_start_up() {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + kLongestStartUp;
    for (Duration pause = 100us; !has_exited_; pause = std::min<Duration>(2 * pause, 4ms)) {
      wait(pause);
      const Process::Scheduling scheduling = process_.scheduling();
      const Duration cpu = process_.cpu_time();
      // Threads may hand work to each other while we look from one to the next.
      const bool is_still = std::exchange(earlier_cpu_, cpu) == cpu || process_.thread_count() == 1;
      const bool is_idle = is_still && !scheduling.wants_cpu && !scheduling.waits_for_disk;
      if (is_idle) output_.take();  // a greeting is no answer
      if (is_idle || cpu > kMostStartUpCpu || std::chrono::steady_clock::now() > deadline ||
          environment_.excess_of(process_) != Stop::none || environment_.folder_is_overfull())
        return;
    }
  }

  bool is_done() const {
    return has_exited_ || output_.overflowed() || output_.text().find('\n') != std::string::npos;
  }

  void send() {
    const ssize_t sent = write(input_.write_end.get(), unsent_.data(), unsent_.size());
    if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
  }

  void wait(Duration longest) {
    std::array<pollfd, 4> events{{{process_.exit_descriptor(), POLLIN, 0},
                                  {output_.read_end(), POLLIN, 0},
                                  {log_.read_end(), POLLIN, 0},
                                  {unsent_.empty() ? -1 : input_.write_end.get(), POLLOUT, 0}}};
    const timespec timeout{0, longest.count()};
    ppoll(events.data(), events.size(), &timeout, nullptr);
    has_exited_ = events[0].revents != 0;
    if (events[1].revents != 0 || has_exited_) output_.drain();
    if (events[2].revents != 0) log_.drain();
    if (events[3].revents != 0) send();
  }

  Stop await_slow_answer() {
    MoveMeter meter(environment_, process_, earlier_cpu_);
    for (Stop stop = Stop::none;; stop = meter.check()) {
      // One that has just answered is asleep too, and we may have been kept from looking.
      if (stop != Stop::none && stop != Stop::asleep) return stop;
      wait(std::chrono::milliseconds(kPollMilliseconds));
      if (is_done()) return Stop::none;
      if (stop == Stop::asleep) return stop;
    }
  }

  Stop excess() {
    if (output_.overflowed()) return Stop::output;
    const bool is_due = earlier_cpu_ - cpu_at_look_ > std::chrono::milliseconds(kPollMilliseconds);
    if ((is_due || environment_.limits().has_folder) && environment_.folder_is_overfull())
      return Stop::folder;
    if (!is_due) return Stop::none;
    cpu_at_look_ = earlier_cpu_;
    return environment_.excess_of(process_);
  }

  const BotEnvironment& environment_;
  Pipe input_{kReadOnly};
  std::string unsent_;
  Capture output_;
  Capture log_;
  std::optional<SharedMemory> mailbox_;
  Process process_;
  std::optional<Watchdog::Guard> guard_;
  bool has_exited_ = false;
  Duration earlier_cpu_{};
  Duration cpu_at_look_{};
};

class PersistentRunner : public Runner {
 public:
  explicit PersistentRunner(RunnerSetup setup) : environment_(std::move(setup)) {}

  bool begin_if_quick(std::string_view input, std::time_t game_time) override {
    has_begun_ = conversation_ && was_quick_;
    if (has_begun_) conversation_->ask(input, game_time);
    return has_begun_;
  }

  Outcome run(std::string_view input, std::time_t game_time) override {
    if (std::optional<Outcome> refusal = refuse_oversized(environment_)) return std::move(*refusal);
    const bool has_answered = conversation_.has_value();
    Observation seen = observe(input, game_time);
    // It was suspended on its way out, after the answer before.
    if (has_answered && seen.exit && seen.stop == Stop::none && seen.exit->signal == 0 &&
        seen.exit->status == 0 && seen.output.empty() && seen.cpu < kQuickMove * 10)
      seen = observe(input, game_time);
    return judge(environment_, std::move(seen));
  }

  void start_anew() override { conversation_.reset(); }
  Files files() const override { return environment_.files(); }
  void put_files(const Files& files) override { environment_.put_files(files); }
  RunnerKind kind() const override { return RunnerKind::persistent; }

 private:
  Observation observe(std::string_view input, std::time_t game_time) {
    environment_.set_warm(conversation_.has_value());
    if (!conversation_) conversation_.emplace(environment_);
    if (!std::exchange(has_begun_, false)) conversation_->ask(input, game_time);
    Observation seen = conversation_->await_answer();
    was_quick_ = seen.cpu < kQuickMove;
    if (seen.exit) conversation_.reset();
    return seen;
  }

  BotEnvironment environment_;
  std::optional<Conversation> conversation_;
  bool was_quick_ = false;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<Runner> make_persistent_runner(RunnerSetup setup) {
  return std::make_unique<PersistentRunner>(std::move(setup));
}

}  // namespace snakepit
