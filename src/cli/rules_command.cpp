#include <memory>
#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/rules_flags.h"
#include "game/position_json.h"
#include "game/rules_file.h"

namespace snakepit {
namespace rules_command {

struct Options {
  RulesFlags rules;
  bool json = false;
};

constexpr const char* kExamples = R"(Examples:
  snakepit rules > course.toml          a rules file to edit
  snakepit rules --rules course.toml    check a rules file, and see what it leaves in force)";

Status run(const Options& options) {
  const Rules rules = options.rules.rules();
  console::emit(options.json ? json_text(rules_json(rules)) + "\n" : rules_file_text(rules));
  return Status::done;
}

}  // namespace rules_command

void add_rules_command(CLI::App& parent) {
  using namespace rules_command;
  Command command(parent, "rules", "Print the settings, as a rules file", kExamples);
  const auto options = std::make_shared<Options>();
  options->rules.add_to(command);
  command.flag("--json", options->json, "Print JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
