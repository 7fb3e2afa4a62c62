#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/console.h"
#include "core/json.h"
#include "runner/self_test.h"

namespace snakepit {
namespace doctor_command {

constexpr const char* kExamples = R"(The status is 1 if this host cannot run untrusted C bots.

Examples:
  snakepit doctor
  snakepit doctor --json)";

struct Diagnosis {
  std::vector<Check> layers;
  std::vector<Check> checks;
  std::string cache;

  bool ready() const {
    const auto will_do = [](const Check& check) { return check.passed || !check.required; };
    return std::ranges::all_of(layers, will_do) && std::ranges::all_of(checks, will_do);
  }
};

Diagnosis examine() {
  const Sandbox sandbox(Trust::trusted);  // it runs only our own test bots
  const Compiler compiler(sandbox);
  const bool cache_lasts = compiler.cache().folder() != sandbox.scratch_path();
  return {sandbox.layers(), self_test(sandbox, compiler),
          cache_lasts ? compiler.cache().folder() : ""};
}

void print_json(const Diagnosis& findings) {
  const auto list = [](const std::vector<Check>& checks) {
    Json items = Json::array();
    for (const Check& check : checks) {
      items.push_back({{"name", check.name},
                       {"required", check.required},
                       {"ok", check.passed},
                       {"detail", check.detail}});
    }
    return items;
  };
  const Json json{{"ok", findings.ready()},
                  {"layers", list(findings.layers)},
                  {"checks", list(findings.checks)},
                  {"cache", findings.cache.empty() ? Json() : Json(findings.cache)}};
  console::emit(json_text(json) + "\n");
}

void print_text(const Diagnosis& findings) {
  const auto list = [](std::string_view title, const std::vector<Check>& checks) {
    console::say(title, console::Tone::strong);
    for (const Check& check : checks) {
      const std::string_view state = check.passed ? "ok" : check.required ? "MISSING" : "off";
      console::say(fmt::format("  {:<8}{:<13}{}", state, check.name, check.detail));
    }
  };
  list("Sandbox layers", findings.layers);
  list("Tried just now", findings.checks);
  console::say(
      findings.cache.empty()
          ? "Compiled bots are not kept. Set SNAKEPIT_CACHE to a folder that only you can write to."
          : "Compiled bots are kept in " + findings.cache);
  console::say(findings.ready()
                   ? "This host can run untrusted bots."
                   : "This host cannot run untrusted bots until what is MISSING is mended.",
               console::Tone::strong);
}

}  // namespace doctor_command

void add_doctor_command(CLI::App& parent) {
  using namespace doctor_command;
  Command command(parent, "doctor",
                  "Show what this host's sandbox enforces, and how to mend what is missing",
                  kExamples);
  const auto json = std::make_shared<bool>();
  command.flag("--json", *json, "Print JSON");
  command.on_run([json] {
    const Diagnosis findings = examine();
    (*json ? print_json : print_text)(findings);
    return findings.ready() ? Status::done : Status::failed;
  });
}

}  // namespace snakepit
