#include <fmt/core.h>

#include <csignal>
#include <memory>

#include "api/server.h"
#include "cli/bot_argument.h"
#include "cli/console.h"
#include "cli/dev/kept_tests.h"
#include "cli/lineup.h"
#include "cli/rules_flags.h"
#include "core/json.h"
#include "core/parallel.h"
#include "match/dialect_probe.h"
#include "store/data_folder.h"

namespace snakepit {
namespace dev_command {

constexpr std::int64_t kQuotaBytes = 500 * kMegabyte;

constexpr const char* kExamples =
    R"(The first bot is the one that you work on, and any others are opponents. A file is built again
whenever you save it. With --test, the status is 1 if the bot fails a position that you have kept.

Examples:
  snakepit dev http://localhost:8000
  snakepit dev bot.py old.py --rules battlesnake --set mode=royale
  snakepit dev 2019101404.c
  snakepit dev http://localhost:8000 --test)";

struct Options {
  std::vector<std::string> bots;
  RulesFlags rules;
  std::optional<std::string> data;
  std::optional<std::string> listen;
  bool test = false;
  bool trusted = false;
  bool json = false;
};

// It would change a class's rules, and let its visitor in as a teacher.
void mark_as_ours(const std::filesystem::path& data) {
  const std::filesystem::path mark = data / "dev";
  if (exists(mark)) return;
  if (exists(store::database_in(data))) {
    throw InputError(tr("{}: this folder holds a course; choose another --data",
                        "{}：这个文件夹里是一门课的数据；请换一个 --data", data.string()));
  }
  const Descriptor lock = store::claim_folder(data);
  replace_file(mark, "This folder belongs to `snakepit dev`.\n");
}

std::vector<service::LocalBot> local_bots(const Options& options, const Ruleset& ruleset) {
  std::vector<service::LocalBot> bots;
  for (const std::string& argument : options.bots) {
    const BotArgument bot = BotArgument::parse(argument);
    if (bot.name.starts_with('@') && !bots.empty()) continue;  // the page offers them all
    const Language language =
        bot.name.starts_with('@') ? Language::executable : Source::read(bot.name).language;
    if (language == Language::executable) {
      throw InputError(
          tr("{}: give a source file, a ZIP or a URL", "{}：请给出源文件、ZIP 或网址", bot.name));
    }
    if (language == Language::url) require_web_protocol(bot.name, ruleset);
    if (!bot.id && ruleset.answers.needs_id())
      console::note(
          fmt::format("note: if {0} has an ID written in its source, give {0}=ID", bot.name));
    bots.push_back(
        {bot.name, bot.id.value_or(SnakeId(kExampleIds[0].number() + std::ssize(bots)))});
  }
  return bots;
}

void announce(const Options& options, const api::Addresses& addresses) {
  if (options.json) {
    console::emit(fmt::format("{{\"url\":{},\"link\":{}}}\n", json_string(addresses.url),
                              json_string(addresses.teacher_link)));
  } else {
    console::say(tr("Open this link to play and debug; Ctrl-C stops it:\n  {}",
                    "打开这个链接即可对战和调试；按 Ctrl-C 停止：\n  {}", addresses.teacher_link)
                     .in(console::user_reads_chinese()),
                 console::Tone::strong);
  }
  console::flush();
}

Status run(const Options& options) {
  const Rules rules = options.rules.rules_for(options.bots);
  const std::filesystem::path data = options.data.value_or(".snakepit-dev");
  const Trust trust = options.trusted ? Trust::trusted : Trust::untrusted;
  if (options.test) {
    const Lineup lineup(std::span(options.bots).first(1), *rules.ruleset, kExampleIds, trust, 1);
    return run_kept_tests(data, *rules.ruleset, lineup.entrants()[0], lineup.sandbox(),
                          options.json);
  }
  const service::Options chosen{.data = data,
                                .listen = options.listen.value_or("127.0.0.1:8765"),
                                .cores = available_cores(),
                                .trust = trust,
                                .replay_quota_bytes = kQuotaBytes,
                                .local_bots = local_bots(options, *rules.ruleset),
                                .local_rules = rules};
  mark_as_ours(data);
  std::signal(SIGPIPE, SIG_IGN);
  api::serve(chosen, [&](const api::Addresses& addresses) { announce(options, addresses); });
  return Status::done;
}

}  // namespace dev_command

void add_dev_command(CLI::App& parent) {
  using namespace dev_command;
  Command command(parent, "dev", "Debug your own bots in the browser, with no accounts", kExamples);
  const auto options = std::make_shared<Options>();
  command.arguments("BOT", options->bots, "PATH[=ID] or a URL");
  options->rules.add_to(command);
  command.flag("--test", options->test, "Run the positions that you have kept, and exit");
  command.option("--data DIR", options->data,
                 "For games and positions; ./.snakepit-dev if not given");
  command.option("--listen HOST:PORT", options->listen, "127.0.0.1:8765 if not given");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the link, or the results, as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
