#include "cli/command.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "cli/console.h"
#include "cli/manual/completions.h"
#include "cli/manual/man_page.h"
#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr const char* kProgramExamples = R"(Examples:
  snakepit serve
  snakepit play
  snakepit match 2019101404.c @greedy @hunter --watch
  snakepit replay game.pit
  snakepit match --help

Exit status: 0 done (a bot that loses or faults is a result), 2 bad input, 1 any other failure.)";

std::string name_in(const std::string& usage) {
  return usage.substr(0, usage.find(' '));
}

std::string value_in(const std::string& usage) {
  return usage.substr(usage.find(' ') + 1);
}

Outline outline_of(const CLI::App& app) {
  Outline outline{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    const bool repeats = option->get_expected_max() > 1;
    (option->get_positional() ? outline.arguments : outline.flags)
        .push_back({.name = option->get_name(),
                    .value = option->get_items_expected_max() > 0 ? option->get_type_name() : "",
                    .help = option->get_description(),
                    .required = option->get_required(),
                    .repeats = repeats,
                    .takes_several = repeats && option->get_allow_extra_args()});
  }
  const auto is_listed = [](const CLI::App* command) { return !command->get_group().empty(); };
  for (const CLI::App* command : app.get_subcommands(is_listed))
    outline.commands.push_back(outline_of(*command));
  return outline;
}

std::string generated(const std::string& format, const Outline& program) {
  if (format == "man") return man_page(program);
  if (format == "bash") return bash_completion(program);
  if (format == "zsh") return zsh_completion(program);
  if (format == "fish") return fish_completion(program);
  throw InputError(tr("the formats are man, bash, zsh and fish, not {}",
                      "格式有 man、bash、zsh 和 fish，没有 {}", quote(format)));
}

// It is for the build, so `--help` does not list it.
void add_generate_command(CLI::App& app) {
  CLI::App& command =
      *app.add_subcommand("generate", "Print the man page or a shell's completions");
  command.group("")->footer("");
  const CLI::Option* format =
      command.add_option("FORMAT")->description("man, bash, zsh or fish")->required();
  command.final_callback([&app, format] {
    console::emit(generated(format->results().front(), outline_of(app)));
    throw CLI::RuntimeError(static_cast<int>(Status::done));
  });
}

}  // namespace

Command::Command(CLI::App& parent, const std::string& name, const std::string& summary,
                 const std::string& examples)
    : app_(*parent.add_subcommand(name, summary)) {
  app_.footer(examples);
}

void Command::argument(const std::string& name, std::string& target, const std::string& help) {
  app_.add_option(name, target, help)->required()->type_name("");
}

void Command::arguments(const std::string& name, std::vector<std::string>& target,
                        const std::string& help) {
  app_.add_option(name, target, help)->required()->type_name("");
}

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  app_.add_flag(name, target, help);
}

void Command::option(const std::string& usage, std::optional<std::string>& target,
                     const std::string& help) {
  const auto store = [&target](const std::string& text) { target = text; };
  app_.add_option_function<std::string>(name_in(usage), store, help)->type_name(value_in(usage));
}

void Command::repeated(const std::string& usage, std::vector<std::string>& target,
                       const std::string& help) {
  app_.add_option(name_in(usage), target, help)
      ->type_name(value_in(usage))
      ->allow_extra_args(false);
}

void Command::several(const std::string& usage, std::vector<std::string>& target,
                      const std::string& help) {
  app_.add_option(name_in(usage), target, help)->type_name(value_in(usage));
}

// CLI11's own numbers would read 010 as octal and wrap -1 around.
void Command::number(const std::string& usage, std::optional<std::uint64_t>& target,
                     std::uint64_t least, std::uint64_t most, const std::string& help) {
  const auto store = [&target, name = name_in(usage), least, most](const std::string& text) {
    std::uint64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end || value < least || value > most) {
      throw InputError(tr("{} must be a whole number from {} to {}, not {}",
                          "{} 必须是 {} 到 {} 的整数，而不是 {}", name, least, most, quote(text)));
    }
    target = value;
  };
  app_.add_option_function<std::string>(name_in(usage), store, help)->type_name(value_in(usage));
}

void Command::at_most_one_of(std::initializer_list<const char*> names) {
  app_.parse_complete_callback(
      [&app = app_, all = std::vector<std::string>(names.begin(), names.end())] {
        std::vector<std::string> given;
        std::ranges::copy_if(all, std::back_inserter(given),
                             [&](const auto& name) { return app.count(name) > 0; });
        if (given.size() > 1)
          throw InputError(
              tr("{} and {} do not go together", "{} 和 {} 不能同时使用", given[0], given[1]));
      });
}

void Command::on_run(std::function<Status()> run) {
  app_.final_callback([run = std::move(run)] { throw CLI::RuntimeError(static_cast<int>(run())); });
}

Status run_command(std::initializer_list<AddCommand> commands, int argc, char** argv) {
  CLI::App app("Everything Snake: an arena where bots written in C fight, a game and an autopilot.",
               "snakepit");
  app.set_version_flag("--version", "snakepit " SNAKEPIT_VERSION);
  app.require_subcommand(0, 1);
  app.footer(kProgramExamples);
  for (const AddCommand add : commands) add(app);
  add_generate_command(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& ended) {
    return static_cast<Status>(ended.get_exit_code());
  } catch (const CLI::Success& answered) {  // --help or --version
    return static_cast<Status>(app.exit(answered));
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    throw InputError(tr("{}; see `snakepit {}--help`", "{}；见 `snakepit {}--help`", error.what(),
                        chosen.empty() ? "" : chosen.front()->get_name() + " "));
  }
  console::note(app.help());
  return Status::bad_input;
}

}  // namespace snakepit
