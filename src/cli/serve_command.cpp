#include <fmt/core.h>

#include <csignal>
#include <memory>

#include "api/server.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/queue_flags.h"
#include "core/files.h"
#include "core/json.h"
#include "core/parallel.h"
#include "store/data_folder.h"

namespace snakepit {
namespace serve_command {

constexpr const char* kExamples =
    R"(The first start prints a one-time link that makes the teacher's account.

Examples:
  snakepit serve                                          try it on this machine
  snakepit serve --data /var/lib/snakepit --listen :8080  serve a class)";

constexpr std::uint64_t kUsualQuotaMegabytes = 2000;
constexpr std::uint64_t kMaxQuotaMegabytes = 100'000'000;

struct Options {
  std::optional<std::string> data;
  std::optional<std::string> listen;
  std::optional<std::uint64_t> jobs;
  std::optional<std::uint64_t> replay_quota;
  QueueFlags queue;
  std::optional<std::string> issuer;
  std::optional<std::string> client;
  std::optional<std::string> claim;
  std::optional<std::string> public_url;
  bool teacher_link = false;
  bool trusted = false;
  bool json = false;
};

void announce(const Options& options, const service::Options& chosen,
              const api::Addresses& addresses) {
  const std::string& link = addresses.teacher_link;
  if (options.json) {
    console::emit(fmt::format("{{\"url\":{},\"teacher_link\":{}}}\n", json_string(addresses.url),
                              link.empty() ? "null" : json_string(link)));
  } else {
    console::say("snakepit is serving " + addresses.url, console::Tone::strong);
    console::say(
        fmt::format("Its data is in {}. Ctrl-C stops it.", absolute(chosen.data).string()));
    if (!link.empty()) console::say("This link makes the teacher's account, once:\n  " + link);
  }
  console::flush();
}

std::optional<service::OpenIdSettings> open_id_of(const Options& options) {
  if (!options.issuer && !options.client && !options.claim) return std::nullopt;
  if (!options.issuer || !options.client || !options.public_url) {
    throw InputError(
        Message{"the school's login takes --oidc-issuer, --oidc-client and --public-url",
                "学校登录需要同时给出 --oidc-issuer、--oidc-client 和 --public-url"});
  }
  const char* secret = secure_getenv("SNAKEPIT_OIDC_SECRET");
  return service::OpenIdSettings{*options.issuer, *options.client, secret != nullptr ? secret : "",
                                 options.claim.value_or("preferred_username"), *options.public_url};
}

Status run(const Options& options) {
  const service::Options chosen{
      .data = options.data.value_or(store::kUsualDataFolder),
      .listen = options.listen.value_or("127.0.0.1:8080"),
      .cores = options.jobs.value_or(available_cores()),
      .trust = options.trusted ? Trust::trusted : Trust::untrusted,
      .wants_teacher_link = options.teacher_link,
      .broker = options.queue.broker(),
      .replay_quota_bytes = static_cast<std::int64_t>(
          options.replay_quota.value_or(kUsualQuotaMegabytes) * kMegabyte),
      .open_id = open_id_of(options)};
  std::signal(SIGPIPE, SIG_IGN);  // a log's reader that goes away must not end the server
  api::serve(chosen,
             [&](const api::Addresses& addresses) { announce(options, chosen, addresses); });
  return Status::done;
}

}  // namespace serve_command

void add_serve_command(CLI::App& parent) {
  using namespace serve_command;
  Command command(parent, "serve", "Run the web arena for a class", kExamples);
  const auto options = std::make_shared<Options>();
  command.option("--data DIR", options->data,
                 "Where it keeps everything; ./snakepit-data if not given");
  command.option("--listen HOST:PORT", options->listen, "127.0.0.1:8080 if not given");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Games at once; one a core if not given");
  command.number("--replay-quota MB", options->replay_quota, 1, kMaxQuotaMegabytes,
                 "Room for each course's practice replays; 2000 if not given");
  options->queue.add_to(command, "Hand games to workers through this NATS broker");
  command.option("--oidc-issuer URL", options->issuer,
                 "Let students log in at this OpenID provider");
  command.option("--oidc-client ID", options->client,
                 "Our ID there; SNAKEPIT_OIDC_SECRET holds its secret");
  command.option("--oidc-claim NAME", options->claim,
                 "The claim with the student's ID; preferred_username if not given");
  command.option("--public-url URL", options->public_url,
                 "Where the provider sends browsers back to");
  command.flag("--teacher-link", options->teacher_link,
               "Print a new link, for another teacher or a forgotten password");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the address and the link as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
