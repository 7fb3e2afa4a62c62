#include <nlohmann/json.hpp>

#include "check/check.h"
#include "cli/bot_argument.h"
#include "cli/console.h"
#include "cli/rules_flags.h"
#include "core/json.h"
#include "core/text.h"
#include "game/examples.h"
#include "match/dialect_probe.h"
#include "match/web_player.h"

namespace snakepit {
namespace check_command {

constexpr const char* kExamples =
    R"(It builds the bot with warnings and run-time checks, and plays a few games. Findings are a
result, so the status is 0, also for a bot that does not compile.

Examples:
  snakepit check 2019101404.c
  snakepit check new.c=2019101404 --rules zone2025 --json)";

struct Options {
  std::string bot;
  RulesFlags rules;
  std::optional<std::uint64_t> seed;
  bool json = false;
  bool trusted = false;
};

void note(const Message& message) {
  console::note(message.in(console::user_reads_chinese()));
}

// Under another ID than the one in its source, a sound bot would not find its own snake.
SnakeId id_for(const BotArgument& argument, const Source& source) {
  if (argument.id) return *argument.id;
  const std::string text = source.text();
  std::optional<SnakeId> id = other_id_in(text, kFirstMadeUpId, kExampleIds);
  if (const auto written = SnakeId::find_in(text);
      !id && written && written->text().starts_with("20"))
    id = written;
  note(tr("note: checked under the ID {1}; for another, give {0}=ID",
          "note: 按学号 {1} 检查；要用别的学号，请写 {0}=学号", argument.name,
          id.value_or(kExampleIds[0]).text()));
  return id.value_or(kExampleIds[0]);
}

void print_json(const CheckReport& check, bool compiles) {
  Json json{{"compiles", compiles}, {"findings", Json::array()}};
  for (const auto& [kind, severity, line, message, when] : check.findings) {
    json["findings"].push_back(
        {{"kind", kind},
         {"severity", name_of(severity)},
         {"line", line ? Json(*line) : Json()},
         {"tick", when ? Json(when->tick) : Json()},
         {"seed", when ? Json(check.games[when->game].setup.start.seed) : Json()},
         {"message", message.english},
         {"message_zh", message.in(true)}});
  }
  console::emit(json_text(json) + "\n");
}

// The command that plays one of the games again.
std::string match_command_for(const Replay& game, const Options& options) {
  std::string command = "snakepit match";
  for (Seat seat = 0; seat < game.bots.size(); ++seat)
    command +=
        " " + game.bots[seat].name + (seat == 0 ? "=" + game.setup.start.snakes[0].id.text() : "");
  return fmt::format("{}{} --seed {} --watch", command, options.rules.as_typed(),
                     game.setup.start.seed);
}

void print_text(const CheckReport& check, const Source& source, const Options& options) {
  const bool chinese = console::user_reads_chinese();
  const std::string text = source.text();
  const std::vector<std::string_view> lines = split_lines(text);
  for (const auto& [kind, severity, line, message, when] : check.findings) {
    const Message label =
        severity == Severity::bug ? Message{"bug", "错误"} : Message{"advice", "建议"};
    console::say(fmt::format("{}{}: {}: {}", source.name, line ? fmt::format(":{}", *line) : "",
                             label.in(chinese), message.in(chinese)),
                 severity == Severity::bug ? console::Tone::strong : console::Tone::plain);
    if (line > 0 && line <= std::ssize(lines))
      console::say(fmt::format("{:5} | {}", *line,
                               cut_utf8(lines[static_cast<std::size_t>(*line - 1)], 200)));
    if (when) {
      console::say(tr("        on tick {} of: {}", "        发生在这一局的第 {} 秒：{}", when->tick,
                      match_command_for(check.games[when->game], options))
                       .in(chinese));
    }
  }
  if (check.findings.empty()) {
    console::say(tr("{}: no mistake was found in {} games.", "{}：{} 局里没有发现错误。",
                    source.name, check.games.size())
                     .in(chinese));
  }
}

Status run(const Options& options) {
  const BotArgument argument = BotArgument::parse(options.bot);
  const Rules rules = options.rules.rules_for({&options.bot, 1});
  const Source source = Source::read(argument.name);
  const Sandbox sandbox(options.trusted ? Trust::trusted : Trust::untrusted);
  const Compiler compiler = Compiler(sandbox).calling_anywhere();
  CheckReport check;
  std::optional<Entrant> bot;
  try {
    bot = Entrant::built(compiler, source);
  } catch (const InputError& error) {
    check.findings = compile_findings(error, source);
  }
  if (bot) {
    const bool needs_id = rules.ruleset->answers.needs_id();
    bot->id = needs_id ? id_for(argument, source) : kExampleIds[0];
    if (const std::optional<Message> warning =
            warning_of_other_game(*bot, *rules.ruleset, compiler))
      note(tr("warning: {} {}; see --rules", "警告：{} {}；见 --rules", source.name, *warning));
    fit_dialect(*bot, *rules.ruleset, compiler);
    require_greeting(*bot, *rules.ruleset);
    check = check_bot(compiler, rules, *bot, options.seed.value_or(1));
  }
  if (options.json) {
    print_json(check, bot.has_value());
  } else {
    print_text(check, source, options);
  }
  return Status::done;
}

}  // namespace check_command

void add_check_command(CLI::App& parent) {
  using namespace check_command;
  Command command(parent, "check", "Find the mistakes in a bot, with their lines and ticks",
                  kExamples);
  const auto options = std::make_shared<Options>();
  command.argument("BOT", options->bot, "PATH[=ID]");
  options->rules.add_to(command);
  command.number("--seed N", options->seed, 0, UINT64_MAX, "Of the first game; 1 if not given");
  command.flag("--json", options->json, "Print the findings as JSON");
  command.flag("--trusted", options->trusted,
               "Run the bot even where the host lacks a sandbox layer");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
