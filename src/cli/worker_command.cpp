#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <memory>

#include "cli/console.h"
#include "cli/queue_flags.h"
#include "core/log.h"
#include "core/parallel.h"
#include "queue/protocol.h"
#include "queue/watchdog.h"
#include "queue/worker.h"

namespace snakepit {
namespace worker_command {

constexpr const char* kExamples =
    R"(It needs no files of the server's, and may be started and stopped at any time.

Examples:
  snakepit worker --queue nats://10.0.0.1:4222
  SNAKEPIT_QUEUE=tls://class:PASSWORD@arena.example.edu:4222 snakepit worker --queue-ca ca.pem)";

constexpr std::chrono::seconds kLongestHang(30);

struct Options {
  QueueFlags queue;
  std::optional<std::uint64_t> jobs;
  bool trusted = false;
  bool json = false;
};

std::atomic<bool> is_signalled = false;

// A second signal ends us at once.
void stop_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int) { is_signalled = true; };
  action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

Status run(const Options& options) {
  const std::optional<queue::BrokerSettings> broker = options.queue.broker();
  if (!broker)
    throw InputError(Message{"a worker needs --queue nats://HOST:PORT, or SNAKEPIT_QUEUE",
                             "工作节点需要 --queue nats://HOST:PORT，或环境变量 SNAKEPIT_QUEUE"});
  const Sandbox sandbox(options.trusted ? Trust::trusted : Trust::untrusted);
  tool_for(Language::c);  // now, and not on every job, if there is no compiler
  stop_on_signals();
  const Compiler compiler = Compiler(sandbox).calling_anywhere();  // the sender has checked hosts
  // The NATS client has no time limit for a TLS handshake, and holds its lock meanwhile.
  queue::Watchdog watchdog(kLongestHang, [address = broker->address.text()] {
    log_trouble(fmt::format("{}: the connection to the broker has hung for {} s; start again",
                            address, kLongestHang.count()));
    std::_Exit(static_cast<int>(Status::failed));
  });
  const auto should_stop = [&] {
    watchdog.feed();
    return is_signalled.load();
  };
  const std::size_t played =
      queue::work({*broker, options.jobs.value_or(available_cores()), queue::own_release()},
                  sandbox, compiler, should_stop);
  log_event(fmt::format("stopped, after {} games", played));
  if (options.json) console::emit(fmt::format("{{\"played\":{}}}\n", played));
  return Status::done;
}

}  // namespace worker_command

void add_worker_command(CLI::App& parent) {
  using namespace worker_command;
  Command command(parent, "worker", "Play games for a server or tournament elsewhere", kExamples);
  const auto options = std::make_shared<Options>();
  options->queue.add_to(command, "The NATS broker, as nats://[USER:PASSWORD@]HOST:PORT");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Games at once; one a core if not given");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "When it stops, print how many games it played as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
