#include "queue/worker.h"

#include <unistd.h>

#include <set>
#include <thread>

#include "core/digest.h"
#include "core/log.h"
#include "core/on_exit.h"
#include "queue/assignment.h"
#include "queue/job_parcel.h"

namespace snakepit::queue {
namespace {

constexpr milliseconds kListenTime(100);
constexpr milliseconds kTicketWait(1000);
constexpr milliseconds kPutBackDelay(1000);
constexpr milliseconds kFirstRest(250);
constexpr milliseconds kLongestRest(30'000);

std::string process_name() {
  std::array<char, 65> host{};
  gethostname(host.data(), host.size() - 1);
  return fmt::format("{}:{}", host.data(), getpid());
}

class Worker {
 public:
  Worker(const WorkerSettings& settings, const Sandbox& sandbox, const Compiler& compiler)
      : sandbox_(sandbox),
        compiler_(compiler),
        cores_(settings.slots),
        report_{new_name(), process_name(), settings.release, settings.slots},
        broker_(settings.broker, "snakepit worker " + report_.name),
        inbox_("snakepit.worker." + report_.id) {}

  std::size_t run(const std::function<bool()>& should_stop) {
    const Mailbox replies = broker_.mailbox(inbox_);
    {
      std::vector<std::jthread> slots;
      const OnExit stopper([&] { is_stopping_ = true; });
      while (slots.size() < report_.slots)
        slots.emplace_back([this, counter = broker_.ticket_counter()] { run_slot(counter); });
      log_event(fmt::format("worker {} takes games from {}, {} at once", report_.name,
                            broker_.address(), report_.slots));
      for (Clock::time_point next_hello; !should_stop() && !is_stopping_;) {
        broker_.check_welcome();
        if (broker_.is_connected() && Clock::now() >= next_hello) {
          say_hello();
          next_hello = Clock::now() + kHelloInterval;
        }
        if (const std::optional<Mail> reply = replies.next(kListenTime)) read_reply(*reply);
      }
    }
    if (!refusal_.empty()) throw InputError(tr("turned away: {}", "被拒绝加入：{}", refusal_));
    say_hello();
    return report_.played;
  }

 private:
  // In as many letters as the broker's limit needs.
  void say_hello() {
    constexpr std::size_t kReferenceBytes = 100;
    const std::size_t most = piece_bytes(broker_.max_message_bytes()) / kReferenceBytes;
    const std::lock_guard lock(mutex_);
    auto next = under_way_.begin();
    do {
      Json jobs = Json::array();
      for (; next != under_way_.end() && jobs.size() < most; ++next) {
        (*next)->ticket().keep();
        jobs.push_back((*next)->reference());
      }
      const Letter hello{{{"worker", report_.json()},
                          {"is_leaving", is_stopping_.load()},
                          {"jobs", std::move(jobs)}}};
      broker_.send(kHelloSubject, hello.sealed(), inbox_);
    } while (next != under_way_.end());
  }

  void read_reply(const Mail& message) try {
    const Letter reply = Letter::open(message.bytes);
    if (reply.word() == Word::refused) return be_refused(reply);
    const std::lock_guard lock(mutex_);
    for (const JsonField& job : reply["jobs"].items()) {
      const Json reference{{"job", job["job"].json()}, {"attempt", job["attempt"].json()}};
      for (Assignment* assignment : under_way_) {
        if (assignment->reference() == reference)
          assignment->hear(static_cast<Word>(job["word"].choice(kWordNames)));
      }
    }
  } catch (const InputError& error) {
    log_failure("a coordinator's message", error);
  }

  void be_refused(const Letter& reply) {
    const std::lock_guard lock(mutex_);
    refusal_ = reply["why"].text();
    is_stopping_ = true;
  }

  template <typename Change>
  WorkerReport change_report(Change change) {
    const std::lock_guard lock(mutex_);
    change();
    report_.busy = under_way_.size();
    return report_;
  }

  // A slot rests after a failure, longer each time, so that sound workers get the jobs.
  void run_slot(const TicketCounter& counter) {
    for (milliseconds rest{}; !is_stopping_;) {
      change_report([&] { ++report_.idle; });
      std::optional<Ticket> ticket;
      while (!ticket && !is_stopping_) ticket = counter.next(kTicketWait);
      const WorkerReport report = change_report([&] { --report_.idle; });
      if (!ticket) return;
      try {
        if (take(std::move(*ticket), report)) rest = {};
      } catch (const std::exception& error) {
        log_failure("a game failed here", error);
        rest = std::clamp(2 * rest, kFirstRest, kLongestRest);
        for (const auto until = Clock::now() + rest; Clock::now() < until && !is_stopping_;)
          std::this_thread::sleep_for(kListenTime);
      }
    }
  }

  // Returns whether it played the job.
  bool take(Ticket ticket, const WorkerReport& report) {
    Assignment assignment(broker_, std::move(ticket), is_stopping_);
    const Letter reply = is_stopping_ ? Letter::saying(Word::later) : assignment.claim(report);
    if (reply.word() == Word::refused) be_refused(reply);
    if (reply.word() == Word::go_on || reply.word() == Word::cut_short) return hold(assignment);
    let_go(assignment.ticket(), reply.word() == Word::forget);
    return false;
  }

  void let_go(const Ticket& ticket, bool is_spent) const {
    if (is_spent) return ticket.tear_up();
    ticket.put_back(is_stopping_ ? milliseconds(1) : kPutBackDelay);
  }

  bool hold(Assignment& assignment) {
    change_report([&] { under_way_.insert(&assignment); });
    const OnExit release([&] { change_report([&] { under_way_.erase(&assignment); }); });
    try {
      play(assignment);
    } catch (const Dismissed&) {
      assignment.give_back();
      let_go(assignment.ticket(), !is_stopping_);
      return false;
    } catch (const std::exception& error) {
      is_stopping_ ? assignment.give_back() : assignment.fail(error.what());
      let_go(assignment.ticket(), false);
      throw;
    }
    assignment.ticket().tear_up();
    change_report([&] { ++report_.played; });
    return true;
  }

  void play(Assignment& assignment) const {
    const Job job = unpack_job(assignment.fetch(""), [&](const std::string& name, Source source) {
      source.bytes = source_named(name, assignment);
      try {
        return Entrant::built(compiler_, source);
      } catch (const InputError& error) {  // whose text is for the bot's owner alone
        log_failure("compiling", error);
        throw std::runtime_error(source.name + " does not compile there; see that worker's log");
      }
    });
    Cores::Lease core(cores_);
    JobMatch seated(job, &sandbox_);
    seated.match().play_on(core);
    assignment.deliver(seated.finish([&] { return assignment.goes_on(seated.match().replay()); }));
  }

  std::string source_named(const std::string& name, Assignment& assignment) const {
    const std::filesystem::path entry = compiler_.cache().path_for({"source", name});
    const Descriptor cached = Cache::open(entry);
    std::string bytes =
        cached ? read_file(fmt::format("/proc/self/fd/{}", cached.get()), kMaxParcelBytes) : "";
    if (digest(bytes) == name) return bytes;
    bytes = assignment.fetch(name);
    if (digest(bytes) != name) throw std::runtime_error("a source was damaged on its way");
    compiler_.cache().store(entry, bytes);
    return bytes;
  }

  const Sandbox& sandbox_;
  const Compiler& compiler_;
  mutable Cores cores_;
  WorkerReport report_;
  const Broker broker_;
  const std::string inbox_;
  std::mutex mutex_;
  std::set<Assignment*> under_way_;
  std::string refusal_;
  std::atomic<bool> is_stopping_ = false;
};

}  // namespace

std::size_t work(const WorkerSettings& settings, const Sandbox& sandbox, const Compiler& compiler,
                 const std::function<bool()>& should_stop) {
  return Worker(settings, sandbox, compiler).run(should_stop);
}

}  // namespace snakepit::queue
