#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/lineup.h"
#include "cli/rules_flags.h"
#include "cli/text_table.h"
#include "coach/tuning.h"
#include "core/parallel.h"
#include "core/short_seed.h"
#include "core/text.h"

namespace snakepit {
namespace tune_command {

constexpr std::uint64_t kUsualMinutes = 15;
constexpr std::uint64_t kMaxMinutes = 1440;

constexpr const char* kExamples =
    R"(Mark each number with its range in a comment, as in `#define FEAR 3 // tune 0..10`. Games search
the ranges, and new games then compare the best values with your own.

Examples:
  snakepit tune 2019101404.c --out tuned.c
  snakepit tune bot.cpp=2019101404 --rules zone2025 --field @champion @hunter --json)";

struct Options {
  std::string bot;
  std::vector<std::string> field;
  RulesFlags rules;
  std::optional<std::uint64_t> minutes;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> out;
  bool trusted = false;
  bool json = false;
};

std::vector<std::string> all_bots(const Options& options, const Ruleset& ruleset) {
  std::vector<std::string> bots{options.bot};
  bots.insert(bots.end(), options.field.begin(), options.field.end());
  for (const std::string_view name : kUsualField) {
    if (!options.field.empty() || bots.size() == ruleset.usual_snakes) break;
    bots.push_back(fmt::format("@{}={}", ruleset.house_bot_like(name).name,
                               kFirstMadeUpId.number() + std::ssize(bots)));
  }
  return bots;
}

const Source& source_to_tune(const Options& options, const Entrant& bot) {
  if (!bot.source ||
      (bot.source->language != Language::c && bot.source->language != Language::cpp)) {
    throw InputError(tr("{}: only a .c or .cpp file can be tuned", "{}：只能为 .c 或 .cpp 文件调参",
                        options.bot));
  }
  std::error_code ignored;
  if (options.out && std::filesystem::equivalent(*options.out, bot.source->name, ignored)) {
    throw InputError({"--out names the bot itself; choose another file",
                      "--out 指向的是程序本身；请换一个文件"});
  }
  at_place(bot.source->name, [&] { coach::constants_to_tune(decode_text(bot.source->bytes)); });
  return *bot.source;
}

void report(const coach::Tuned& tuned) {
  TextTable table{{"line", "name", "yours", "found"}};
  for (std::size_t index = 0; index < tuned.constants.size(); ++index) {
    const coach::Constant& constant = tuned.constants[index];
    table.push_back({std::to_string(constant.line), constant.name, constant.written,
                     constant.spelling_of(tuned.found.best[index])});
  }
  print_table(table);
  console::say("\n" + tuned.sentence().in(console::user_reads_chinese()), console::Tone::strong);
}

Status run(const Options& options) {
  const Rules rules = options.rules.rules();
  const std::vector<std::string> names = all_bots(options, *rules.ruleset);
  rules.check_snake_count(names.size());
  const Lineup lineup(names, *rules.ruleset, {},
                      options.trusted ? Trust::trusted : Trust::untrusted, available_cores());
  const std::span<const Entrant> bots = lineup.entrants();
  const Source& source = source_to_tune(options, bots[0]);
  const Compiler compiler(*lineup.sandbox());
  const std::uint64_t seed = options.seed.value_or(short_seed());

  console::Progress progress(coach::kMostSearchGames + 2 * coach::kMostConfirmingPairs,
                             "games at most");
  const coach::Tuned tuned =
      coach::tune({rules, bots[0], bots.subspan(1), seed,
                   std::chrono::minutes(options.minutes.value_or(kUsualMinutes)),
                   [&](const Source& candidate) { return Entrant::built(compiler, candidate); },
                   [&](const Job& job) {
                     progress.advance();
                     return play_here(lineup.sandbox())(job);
                   }});
  progress.hide();

  Json json = tuned.json(console::user_reads_chinese());
  json["seed"] = seed;
  if (options.json) {
    console::emit(json_text(json) + "\n");
  } else {
    report(tuned);
  }
  if (options.out) {  // last, so that a failure here loses no result
    replace_file(*options.out,
                 coach::with_values(decode_text(source.bytes), tuned.constants, tuned.found.best));
  }
  return Status::done;
}

}  // namespace tune_command

void add_tune_command(CLI::App& parent) {
  using namespace tune_command;
  Command command(parent, "tune", "Search for better values of a bot's marked numbers", kExamples);
  const auto options = std::make_shared<Options>();
  command.argument("BOT", options->bot, "PATH[=ID] of a .c or .cpp file");
  command.several("--field BOT", options->field, "The opponents; house bots if not given");
  options->rules.add_to(command);
  command.number("--minutes N", options->minutes, 1, kMaxMinutes,
                 "No game begins after so long; 15 if not given");
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Of the first game; random if not given");
  command.option("--out FILE", options->out, "Write the source with the values that were found");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the result as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
