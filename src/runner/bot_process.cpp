#include "runner/bot_process.h"

#include <fcntl.h>
#include <poll.h>

#include <csignal>

namespace snakepit {
namespace {

constexpr int kPollMilliseconds = 5;
constexpr mode_t kWriteOnly = 0222;

}  // namespace

BotProcess::BotProcess(const BotEnvironment& environment, RunnerKind kind)
    : environment_(environment),
      kind_(kind),
      output_(environment.limits().output_bytes, kWriteOnly),
      log_(kMaxLogBytes, kWriteOnly) {
  if (environment.program().kind == Program::Kind::compiled)
    mailbox_.emplace(sizeof(runtime::Mailbox));
}

// A file and not a pipe, so that the input ends without our closing it.
void BotProcess::give_input(std::string_view input) {
  const std::string_view action = "give a bot its input";
  checked(pwrite(input_.get(), input.data(), input.size(), 0), action);
  if (input.size() < input_bytes_) checked(ftruncate(input_.get(), std::ssize(input)), action);
  input_bytes_ = input.size();
  lseek(input_.get(), 0, SEEK_SET);
}

void BotProcess::start() {
  std::vector<int> descriptors{input_.get(), output_.write_end(), log_.write_end()};
  if (mailbox_) descriptors.push_back(mailbox_->descriptor());
  if (kind_ == RunnerKind::rewind) {
    // We keep all four ends, so that no write of ours can raise SIGPIPE.
    make_nonblocking(go_.emplace().write_end);
    make_nonblocking(done_.emplace().read_end);
    descriptors.insert(descriptors.end(), {go_->read_end.get(), done_->write_end.get()});
  } else if (const SharedMemory* notes = environment_.notes()) {
    descriptors.push_back(notes->descriptor());
  }
  process_.emplace(environment_.start(std::move(descriptors)));
  if (kind_ == RunnerKind::rewind) guard_.emplace(environment_.sandbox().watchdog(), *process_);
  output_.handed_over();
  log_.handed_over();
  if (mailbox_) mailbox_->close_descriptor();
}

BotProcess::Event BotProcess::wait(bool drain_streams) {
  std::array<pollfd, 4> events{{{process_->exit_descriptor(), POLLIN, 0},
                                {done_ ? done_->read_end.get() : -1, POLLIN, 0},
                                {output_.read_end(), POLLIN, 0},
                                {log_.read_end(), POLLIN, 0}}};
  poll(events.data(), drain_streams ? 4 : 2, kPollMilliseconds);
  if (events[2].revents != 0) output_.drain();
  if (events[3].revents != 0) log_.drain();
  if (events[0].revents != 0) return Event::exited;
  std::array<char, 64> bytes;
  const bool rewound = events[1].revents != 0 && read(events[1].fd, bytes.data(), bytes.size()) > 0;
  return rewound ? Event::rewound : Event::none;
}

BotProcess::Event BotProcess::wait_for_slow_move(Stop& stop) {
  MoveMeter meter(environment_, *process_, earlier_cpu_);
  Event event = Event::none;
  while (event == Event::none && stop == Stop::none) {
    event = wait(true);
    if (event == Event::none) stop = output_.overflowed() ? Stop::output : meter.check();
  }
  // One that has just finished is asleep too, and we may have been kept from looking.
  if (stop == Stop::asleep) event = wait(true);
  if (event != Event::none) stop = Stop::none;
  return event;
}

// The runtime answers SIGXCPU with a backtrace, and dies.
void BotProcess::ask_where_it_is() {
  process_->signal(SIGXCPU);
  pollfd exited{process_->exit_descriptor(), POLLIN, 0};
  poll(&exited, 1, 100);
}

Observation BotProcess::run(std::string_view input, std::time_t game_time) {
  give_input(input);
  if (mailbox_) {
    runtime::Mailbox& mailbox = mailbox_->as<runtime::Mailbox>() = {};
    mailbox.game_time = game_time;
    mailbox.earlier_cpu_ns = earlier_cpu_.count();
    mailbox.rewinds = kind_ == RunnerKind::rewind ? 1 : 0;
  }
  if (process_) {
    guard_->pause();
    [[maybe_unused]] const ssize_t sent =
        write(go_->write_end.get(), "", 1);  // full only if it never reads
  } else {
    start();
  }

  // Most moves end within the first wait. Leaving the streams out of it saves a switch for each
  // write.
  Observation seen;
  Event event = wait(false);
  if (event == Event::none) event = wait_for_slow_move(seen.stop);
  const Duration total_cpu = process_->cpu_time();
  seen.cpu = total_cpu - std::exchange(earlier_cpu_, total_cpu);
  if (mailbox_ && (seen.stop == Stop::cpu || seen.stop == Stop::asleep)) ask_where_it_is();
  if (event == Event::rewound) {
    guard_->stop_past(total_cpu + environment_.cpu_budget());
  } else {
    guard_.reset();
    seen.exit = process_->finish();
  }

  output_.drain();
  log_.drain();
  if (output_.overflowed()) seen.stop = Stop::output;
  if (environment_.folder_is_overfull()) seen.stop = Stop::folder;
  seen.log_overflowed = log_.overflowed();
  seen.output = output_.take();
  seen.log = log_.take();
  if (mailbox_) seen.mailbox = mailbox_->as<runtime::Mailbox>();
  return seen;
}

}  // namespace snakepit
