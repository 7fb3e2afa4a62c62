#include "runner/bot_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <atomic>

#include "runner/crash_site.h"

namespace snakepit {

BotProcess::BotProcess(const BotEnvironment& environment, RunnerKind kind)
    : environment_(environment),
      kind_(kind),
      output_(environment.limits().output_bytes, kWriteOnly),
      log_(kMaxLogBytes, kWriteOnly) {
  if (environment.program().kind == Program::Kind::compiled)
    mailbox_.emplace(sizeof(runtime::SharedPages));
}

void BotProcess::give_input(std::string_view input) {
  if (kind_ == RunnerKind::rewind && mailbox_) {
    auto& [mailbox, streams] = mailbox_->as<runtime::SharedPages>();
    const bool fits = input.size() <= streams.input.size();
    mailbox.has_input = fits ? 1 : 0;
    mailbox.input_bytes =
        static_cast<std::uint32_t>(input.copy(streams.input.data(), fits ? input.size() : 0));
    if (fits && process_) return;  // a new one may yet find that it cannot rewind
  }
  // A file and not a pipe, so that the input ends without our closing it.
  const std::string_view action = "give a bot its input";
  checked(pwrite(input_.get(), input.data(), input.size(), 0), action);
  if (!process_) return;
  checked(ftruncate(input_.get(), std::ssize(input)), action);
  lseek(input_.get(), 0, SEEK_SET);
}

void BotProcess::start() {
  const std::string_view action = "watch a bot";
  std::vector<int> descriptors{input_.get(), output_.write_end(), log_.write_end()};
  if (mailbox_) descriptors.push_back(mailbox_->descriptor());
  if (kind_ == RunnerKind::rewind) {
    // We keep both ends, so that no write of ours can raise SIGPIPE.
    make_nonblocking(go_.emplace().write_end);
    done_ = Descriptor(checked(eventfd(0, EFD_CLOEXEC), action));
    descriptors.insert(descriptors.end(), {go_->read_end.get(), done_.get()});
  } else if (const SharedMemory* notes = environment_.notes()) {
    descriptors.push_back(notes->descriptor());
  }
  process_.emplace(environment_.start(kind_, std::move(descriptors)));
  if (kind_ == RunnerKind::rewind) {
    guard_.emplace(environment_.sandbox().watchdog(), *process_);
    ends_ = Descriptor(checked(epoll_create1(EPOLL_CLOEXEC), action));
    // By its edges, the counter never needs reading.
    for (const int watched : {done_.get(), process_->exit_descriptor()}) {
      epoll_event event{watched == done_.get() ? EPOLLIN | EPOLLET : EPOLLIN, {.fd = watched}};
      checked(epoll_ctl(ends_.get(), EPOLL_CTL_ADD, watched, &event), action);
    }
  }
  output_.handed_over();
  log_.handed_over();
  if (mailbox_) mailbox_->close_descriptor();
}

bool BotProcess::is_rewound() const {
  return std::atomic_ref(mailbox_->as<runtime::Mailbox>().is_rewound) != 0;
}

// Leaving the streams out of it saves a switch for each write.
BotProcess::Event BotProcess::wait_for_end(int milliseconds) {
  if (!ends_) {
    pollfd exited{process_->exit_descriptor(), POLLIN, 0};
    return poll(&exited, 1, milliseconds) > 0 ? Event::exited : Event::none;
  }
  if (mailbox_) {
    if (is_rewound()) return Event::rewound;
    std::atomic_ref(mailbox_->as<runtime::Mailbox>().is_awaited) = 1;
    if (is_rewound()) return Event::rewound;
  }
  std::array<epoll_event, 2> events;
  const int count = epoll_wait(ends_.get(), events.data(), events.size(), milliseconds);
  if (count == 2 || (count == 1 && events[0].data.fd != done_.get())) return Event::exited;
  return (mailbox_ ? is_rewound() : count == 1) ? Event::rewound : Event::none;
}

BotProcess::Event BotProcess::wait() {
  std::array<pollfd, 3> events{{{ends_ ? ends_.get() : process_->exit_descriptor(), POLLIN, 0},
                                {output_.read_end(), POLLIN, 0},
                                {log_.read_end(), POLLIN, 0}}};
  poll(events.data(), events.size(), kPollMilliseconds);
  if (events[1].revents != 0) output_.drain();
  if (events[2].revents != 0) log_.drain();
  return events[0].revents != 0 ? wait_for_end(0) : Event::none;
}

BotProcess::Event BotProcess::wait_for_slow_move(Stop& stop) {
  MoveMeter meter(environment_, *process_, earlier_cpu_);
  Event event = Event::none;
  while (event == Event::none && stop == Stop::none) {
    event = wait();
    if (event == Event::none) stop = output_.overflowed() ? Stop::output : meter.check();
  }
  // One that has just finished is asleep too, and we may have been kept from looking.
  if (stop == Stop::asleep) event = wait();
  if (event != Event::none) stop = Stop::none;
  return event;
}

void BotProcess::begin(std::string_view input, std::time_t game_time) {
  if (mailbox_) {
    runtime::Mailbox& mailbox = mailbox_->as<runtime::Mailbox>() = {};
    mailbox.game_time = game_time;
    mailbox.earlier_cpu_ns = earlier_cpu_.count();
    mailbox.rewinds = kind_ == RunnerKind::rewind ? 1 : 0;
  }
  give_input(input);
  if (process_) {
    guard_->pause();
    [[maybe_unused]] const ssize_t sent =
        write(go_->write_end.get(), "", 1);  // full only if it never reads
  } else {
    start();
  }
}

Observation BotProcess::finish() {
  Observation seen;
  Event event = wait_for_end(kPollMilliseconds);
  if (event == Event::none) {
    const auto since = std::chrono::steady_clock::now();
    const Duration cpu_then = process_->cpu_time();
    event = wait_for_slow_move(seen.stop);
    seen.waited = std::chrono::steady_clock::now() - since - (process_->cpu_time() - cpu_then);
  }
  const Duration total_cpu = process_->cpu_time();
  seen.cpu = total_cpu - std::exchange(earlier_cpu_, total_cpu);
  if (mailbox_) ask_where_it_is(*process_, seen.stop);
  if (event == Event::rewound && environment_.has_threads() && is_due_a_look())
    seen.stop = environment_.excess_of(*process_);
  if (event == Event::rewound && seen.stop == Stop::none) {
    guard_->stop_past(total_cpu + environment_.cpu_budget());
  } else {
    guard_.reset();
    seen.exit = process_->finish();
  }

  collect(seen);
  return seen;
}

// The runtime may lie, so we look by ourselves whenever the bot has had a little time.
bool BotProcess::is_due_a_look() const {
  return earlier_cpu_ - cpu_at_look_ > std::chrono::milliseconds(kPollMilliseconds);
}

void BotProcess::collect(Observation& seen) {
  if (mailbox_) seen.mailbox = mailbox_->as<runtime::Mailbox>();
  const bool looks = seen.exit || !mailbox_ || seen.mailbox.used_descriptors != 0 ||
                     environment_.has_files() || is_due_a_look();
  if (is_due_a_look()) cpu_at_look_ = earlier_cpu_;
  if (looks) {
    output_.drain();
    log_.drain();
  }
  if (kind_ == RunnerKind::rewind && mailbox_) {
    const runtime::Streams& streams = mailbox_->as<runtime::SharedPages>().streams;
    const auto start_of = [](const auto& stream, std::size_t bytes) {
      return std::string_view(stream.data(), std::min(bytes, stream.size()));
    };
    output_.put_first(start_of(streams.output, seen.mailbox.output_bytes));
    log_.put_first(start_of(streams.log, seen.mailbox.log_bytes));
  }
  if (output_.overflowed()) seen.stop = Stop::output;
  if (looks && environment_.folder_is_overfull()) seen.stop = Stop::folder;
  seen.log_overflowed = log_.overflowed();
  seen.output = output_.take();
  seen.log = log_.take();
}

}  // namespace snakepit
