#include "queue/coordinator.h"

#include <ctime>

#include "core/error.h"
#include "core/log.h"
#include "core/on_exit.h"
#include "replay/replay_file.h"

namespace snakepit::queue {
namespace {

constexpr milliseconds kGlance(100);
constexpr milliseconds kAskAgain(250);

// As far as it had come before it was handed in.
Replay stopped_unplayed(const Job& job) {
  Replay replay = job.past;
  replay.setup.cut_short(replay.ticks_played());
  replay.ending = Ending::of(replay.play_back());
  return replay;
}

// Throws InputError.
Replay checked_replay(const Job& job, const Delivery& delivery, bool was_stopped) {
  Replay replay = decode_replay(delivery.bytes);
  if (const std::string why = why_not_result_of(job, replay, delivery.is_finished); !why.empty())
    throw InputError(tr("{}", "结果与任务不符：{}", why));
  if (!was_stopped && replay.setup.last_tick != job.past.setup.last_tick)
    throw InputError(Message{"it cut the match short", "它提前结束了对局"});
  return replay;
}

}  // namespace

Coordinator::Coordinator(const BrokerSettings& settings, std::string release)
    : broker_(settings, "snakepit coordinator"),
      letters_(broker_.mailbox(subject_for(name_))),
      hellos_(broker_.mailbox(kHelloSubject)),
      ledger_(name_, std::move(release)) {
  threads_.emplace_back(
      [this](const std::stop_token& stop) { read_letters(stop, letters_, false); });
  threads_.emplace_back([this](const std::stop_token& stop) { read_letters(stop, hellos_, true); });
  threads_.emplace_back([this](const std::stop_token& stop) { hand_out_tickets(stop); });
}

Coordinator::~Coordinator() {
  for (std::jthread& thread : threads_) thread.request_stop();
  threads_.clear();
}

Replay Coordinator::play(const Job& job, const JobRequest& request) {
  PackedJob packed = pack_job(job);
  std::unique_lock lock(mutex_);
  const std::string name = ledger_.open(std::move(packed), request.urgency, request.show != nullptr,
                                        request.game_number);
  lock.unlock();
  changed_.notify_one();
  const OnExit closer([&] {
    const std::lock_guard again(mutex_);
    ledger_.close(name);
    changed_.notify_one();
  });
  return await(name, job, request);
}

Replay Coordinator::await(const std::string& name, const Job& job, const JobRequest& request) {
  for (int shown_attempt = 0;;) {
    const bool goes_on = request.goes_on();
    broker_.check_welcome();
    std::unique_lock lock(mutex_);
    Entry& entry = ledger_.at(name);
    const bool was_stopped = entry.should_stop = entry.should_stop || !goes_on;
    if (was_stopped && !entry.holder) {
      lock.unlock();
      Replay replay = stopped_unplayed(job);
      if (request.show) request.show(replay, shown_attempt != 0);
      return replay;
    }
    entry.changed.wait_for(lock, kAskAgain, [&] { return entry.delivery || entry.is_set_aside(); });
    if (entry.is_set_aside()) set_aside(request, entry.last_failure);
    const std::optional<Delivery> delivery = std::exchange(entry.delivery, std::nullopt);
    lock.unlock();
    if (!delivery) continue;
    try {
      Replay replay = checked_replay(job, *delivery, was_stopped);
      const int before = std::exchange(shown_attempt, delivery->attempt);
      if (request.show) request.show(replay, before != 0 && before != shown_attempt);
      if (delivery->is_finished) return replay;
    } catch (const InputError& error) {
      lock.lock();
      if (entry.holder && entry.attempt == delivery->attempt)
        entry.fail(std::string("its replay is wrong: ") + error.what());
    }
  }
}

void Coordinator::set_aside(const JobRequest& request, const std::string& cause) {
  constexpr std::size_t kSetAsideShown = 50;
  if (set_aside_.size() == kSetAsideShown) set_aside_.erase(set_aside_.begin());
  set_aside_.push_back({request.name, cause, std::time(nullptr)});
  ++set_aside_count_;
  throw std::runtime_error(fmt::format("{} is set aside after {} failures, the last on {}",
                                       request.name, kMaxFailures, cause));
}

void Coordinator::read_letters(const std::stop_token& stop, const Mailbox& mailbox,
                               bool are_hellos) {
  while (!stop.stop_requested()) {
    const std::optional<Mail> message = mailbox.next(kGlance);
    if (!message || message->reply_to.empty()) continue;
    std::optional<Letter> reply;
    try {
      const Letter letter = Letter::open(message->bytes);
      const std::size_t piece = piece_bytes(broker_.max_message_bytes());
      const std::lock_guard lock(mutex_);
      reply = are_hellos ? ledger_.answer_hello(letter, Clock::now())
                         : ledger_.answer(letter, piece, Clock::now());
    } catch (const std::exception& error) {
      log_failure("a worker's message", error);
      if (!are_hellos) reply = Letter::saying(Word::forget);
    }
    if (reply) broker_.send(message->reply_to, reply->sealed());
  }
}

void Coordinator::hand_out_tickets(const std::stop_token& stop) {
  bool is_failing = false;
  std::unique_lock lock(mutex_);
  for (; !stop.stop_requested(); changed_.wait_for(lock, kGlance)) {
    if (!broker_.is_connected()) {
      ledger_.excuse_all(Clock::now());
      continue;
    }
    ledger_.end_leases(Clock::now());
    if (ledger_.has_begun_to_starve(Clock::now())) {
      log_trouble("games are waiting, and there is no worker; start `snakepit worker --queue " +
                  broker_.address() + "`");
    }
    for (std::vector<std::string> due; !(due = ledger_.tickets_due(Clock::now())).empty();) {
      lock.unlock();
      const auto refused = std::ranges::find_if_not(
          due, [&](const std::string& job) { return broker_.add_ticket(job); });
      const bool has_failed = refused != due.end();
      const std::string cause = has_failed && broker_.is_connected() ? broker_.make_stream() : "";
      if (!std::exchange(is_failing, has_failed) && has_failed)
        log_trouble("the broker does not take jobs; trying until it does. " + cause);
      lock.lock();
      for (auto job = refused; job != due.end(); ++job) ledger_.take_back_ticket(*job);
      if (has_failed) break;
    }
  }
}

QueueStatus Coordinator::status() const {
  const bool is_connected = broker_.is_connected();
  const std::lock_guard lock(mutex_);
  return {broker_.address(),
          is_connected,
          ledger_.waiting(),
          ledger_.running(),
          set_aside_count_,
          ledger_.workers().present(),
          ledger_.workers().turned_away(),
          set_aside_};
}

}  // namespace snakepit::queue
