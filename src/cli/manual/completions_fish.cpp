#include <fmt/core.h>

#include "cli/manual/completions.h"
#include "cli/offer.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr const char* kFishStart = R"sh(# Written by `snakepit generate fish`.

function __snakepit_in --argument-names name
    set -l words (commandline -opc)
    test "$words[2]" = "$name"
end

# Prints how many arguments come before the cursor. It is given the flags that take a value.
function __snakepit_place
    set -l words (commandline -opc)
    set -l place 0
    set -l previous ''
    for word in $words[3..-1]
        if not string match -q -- '-*' $word; and not contains -- $previous $argv
            set place (math $place + 1)
        end
        set previous $word
    end
    echo $place
end

complete -c snakepit -f
)sh";

std::string fish_quoted(std::string_view text) {
  return "'" + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + "'";
}

std::string fish_offer(const Offer& offer) {
  std::string words = offer.words;
  if (offer.paths == Offer::Paths::folders) words += " (__fish_complete_directories)";
  return (offer.paths == Offer::Paths::files ? " -F" : " -f") +
         (words.empty() ? "" : " -a " + fish_quoted(words));
}

std::string fish_rule(const std::string& condition, const std::string& rest) {
  return fmt::format("complete -c snakepit -n {}{}\n", fish_quoted(condition), rest);
}

std::string fish_flags(const Outline& command, const std::string& condition) {
  std::string text;
  for (const Parameter& flag : command.flags) {
    const std::string value = flag.value.empty() ? "" : " -r" + fish_offer(offer_for(flag));
    text += fish_rule(condition, fmt::format(" -l {}{} -d {}", flag.name.substr(2), value,
                                             fish_quoted(flag.help)));
  }
  return text;
}

std::string fish_arguments(const Outline& command, const std::string& condition) {
  std::string test = condition + "; and test (__snakepit_place";
  for (const Parameter& flag : command.flags) test += flag.value.empty() ? "" : " " + flag.name;
  std::string text;
  std::size_t place = 0;
  for (const Parameter& argument : command.arguments)
    text += fish_rule(fmt::format("{}) -eq {}", test, place++), fish_offer(offer_for(argument)));
  return text +
         fish_rule(fmt::format("{}) -ge {}", test, place), fish_offer(offer_for_rest(command)));
}

}  // namespace

std::string fish_completion(const Outline& program) {
  std::string script = kFishStart + fish_flags(program, "__snakepit_in");
  for (const Outline& command : program.commands) {
    const std::string condition = "__snakepit_in " + command.name;
    script += "\n" + fish_rule("__snakepit_in", fmt::format(" -a {} -d {}", command.name,
                                                            fish_quoted(command.summary)));
    script += fish_flags(command, condition) + fish_arguments(command, condition);
  }
  return script;
}

}  // namespace snakepit
