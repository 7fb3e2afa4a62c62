#include <fmt/core.h>

#include "cli/manual/completions.h"
#include "cli/offer.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr const char* kZshScript = R"sh(#compdef snakepit
# Written by `snakepit generate zsh`.

local curcontext=$curcontext state state_descr line
local -A opt_args
local -a commands=({commands}
)

_arguments -C{flags} \
  '1: :{{_describe command commands}}' \
  '*:: :->command' && return
[[ $state == command ]] || return

case $words[1] in{cases}
esac
)sh";

std::string zsh_quoted(std::string_view text) {
  return "'" + replace_all(text, "'", R"('\'')") + "'";
}

// For a field of one of _arguments' specifications.
std::string zsh_field(std::string_view text) {
  std::string field;
  for (const char letter : text) {
    if (std::string_view("\\[]:$`").find(letter) != std::string_view::npos) field += '\\';
    field += letter;
  }
  return field;
}

std::string zsh_action(const Offer& offer) {
  const std::string paths = offer.paths == Offer::Paths::files     ? "_files"
                            : offer.paths == Offer::Paths::folders ? "_files -/"
                                                                   : "";
  if (offer.words.empty()) return paths.empty() ? " " : paths;
  if (paths.empty()) return "(" + offer.words + ")";
  return zsh_field(
      fmt::format("{{_alternative 'names:name:({})' 'files:file:{}'}}", offer.words, paths));
}

std::string zsh_specification(std::string_view text) {
  return " \\\n    " + zsh_quoted(text);
}

std::string zsh_flags(const Outline& command) {
  std::string text;
  for (const Parameter& flag : command.flags) {
    const std::string name = (flag.repeats ? "*" : "") + flag.name;
    text += zsh_specification(
        flag.value.empty() ? fmt::format("{}[{}]", name, zsh_field(flag.help))
                           : fmt::format("{}=[{}]:{}:{}", name, zsh_field(flag.help),
                                         zsh_field(flag.value), zsh_action(offer_for(flag))));
  }
  return text;
}

std::string zsh_case(const Outline& command) {
  std::string text = fmt::format("\n  {}) _arguments{}", command.name, zsh_flags(command));
  for (const Parameter& argument : command.arguments) {
    text += zsh_specification(
        fmt::format(":{}:{}", zsh_field(argument.name), zsh_action(offer_for(argument))));
  }
  const std::string rest = zsh_action(offer_for_rest(command));
  if (rest != " ") text += zsh_specification("*: :" + rest);
  return text + " ;;";
}

}  // namespace

std::string zsh_completion(const Outline& program) {
  std::string commands;
  std::string cases;
  for (const Outline& command : program.commands) {
    commands += "\n  " + zsh_quoted(command.name + ":" + command.summary);
    cases += zsh_case(command);
  }
  return fmt::format(fmt::runtime(kZshScript), fmt::arg("commands", commands),
                     fmt::arg("flags", zsh_flags(program)), fmt::arg("cases", cases));
}

}  // namespace snakepit
