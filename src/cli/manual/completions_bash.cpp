#include <fmt/core.h>

#include "cli/manual/completions.h"
#include "cli/offer.h"

namespace snakepit {
namespace {

constexpr const char* kBashStart =
    R"sh(# Written by `snakepit generate bash`. It needs bash-completion.

# An offer is none, folders or files, and then words. `last` is for what follows the arguments.
_snakepit() {
  local cur prev words cword split flags command="" last=none
  local -a arguments=()
  local -A values=()
  _init_completion -s -n :@ || return

  ((cword > 1)) && command=${words[1]}
  case $command in
)sh";

constexpr const char* kBashEnd = R"sh(    *) return ;;
  esac

  local offer paths choices index place=0
  if [[ $prev == -* && ${values[$prev]-} ]]; then
    offer=${values[$prev]}
  elif [[ $cur == -* ]]; then
    offer="none $flags"
  else
    for ((index = 2; index < cword; index++)); do
      if [[ ${words[index]} != -* ]]; then
        place=$((place + 1))
      elif [[ ${values[${words[index]}]-} ]]; then
        index=$((index + 1))
      fi
    done
    offer=${arguments[place]-$last}
    [[ $offer == none && ! $cur ]] && offer="none $flags"
  fi

  read -r paths choices <<<"$offer"
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
  case $paths in
    folders) _filedir -d ;;
    files) _filedir ;;
  esac
}

complete -F _snakepit snakepit
)sh";

std::string bash_offer(const Offer& offer) {
  const char* paths = offer.paths == Offer::Paths::files     ? "files"
                      : offer.paths == Offer::Paths::folders ? "folders"
                                                             : "none";
  return fmt::format("'{}{}{}'", paths, offer.words.empty() ? "" : " ", offer.words);
}

std::string bash_names(const auto& items) {
  std::string names;
  for (const auto& item : items) names += (names.empty() ? "" : " ") + item.name;
  return names;
}

std::string bash_case(const Outline& command) {
  std::string values;
  for (const Parameter& flag : command.flags) {
    if (!flag.value.empty())
      values += fmt::format(" [{}]={}", flag.name, bash_offer(offer_for(flag)));
  }
  std::string arguments;
  for (const Parameter& each : command.arguments) arguments += " " + bash_offer(offer_for(each));
  return fmt::format(
      "    {})\n      flags='{}'\n      values=({} )\n      arguments=({} )\n      last={} ;;\n",
      command.name, bash_names(command.flags), values, arguments,
      bash_offer(offer_for_rest(command)));
}

}  // namespace

std::string bash_completion(const Outline& program) {
  std::string script = kBashStart;
  script += fmt::format("    '')\n      flags='{}'\n      last='none {}' ;;\n",
                        bash_names(program.flags), bash_names(program.commands));
  for (const Outline& command : program.commands) script += bash_case(command);
  return script + kBashEnd;
}

}  // namespace snakepit
