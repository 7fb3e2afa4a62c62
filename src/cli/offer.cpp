#include "cli/offer.h"

#include <algorithm>
#include <set>

#include "arcade/autopilot/strategy.h"
#include "core/text.h"
#include "game/ruleset.h"

namespace snakepit {
namespace {

// The alternatives, with "|" between them. An ACTION has them in its help: "check, fix or edit".
std::string alternatives_of(const Parameter& parameter) {
  if (parameter.name == "ACTION")
    return replace_all(replace_all(parameter.help, " or ", "|"), ", ", "|");
  return parameter.value.empty() ? parameter.name : parameter.value;
}

bool is_literal_word(std::string_view text) {
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
  };
  return !text.empty() && std::ranges::all_of(text, is_plain);
}

}  // namespace

Offer offer_for(const Parameter& parameter) {
  Offer offer;
  const auto add = [&](std::string_view word) {
    offer.words.append(offer.words.empty() ? "" : " ").append(word);
  };
  const std::string alternatives = replace_all(alternatives_of(parameter), "|", "\n");
  for (const std::string_view kind : split_lines(alternatives)) {
    if (kind == "BOT" || kind == "NEW" || kind == "OLD") {
      offer.paths = Offer::Paths::files;
      std::set<std::string_view> added;
      for (const Ruleset* ruleset : all_rulesets()) {
        for (const HouseBot& bot : ruleset->house_bots) {
          if (added.insert(bot.name).second) add("@" + std::string(bot.name));
        }
      }
    } else if (kind == "FILE" || kind == "ZIP" || kind.find('.') != std::string_view::npos) {
      offer.paths = Offer::Paths::files;
    } else if (kind == "DIR") {
      offer.paths = std::max(offer.paths, Offer::Paths::folders);
    } else if (kind == "NAME" && parameter.name == "--rules") {
      for (const Ruleset* ruleset : all_rulesets()) add(ruleset->name);
    } else if (kind == "NAME" && parameter.name == "--strategy") {
      for (const auto& strategy : autopilot::strategies()) add(strategy.name);
    } else if (is_literal_word(kind)) {
      add(kind);
    }
  }
  return offer;
}

Offer offer_for_rest(const Outline& command) {
  for (const auto* parameters : {&command.arguments, &command.flags}) {
    const auto found = std::ranges::find_if(*parameters, &Parameter::takes_several);
    if (found != parameters->end()) return offer_for(*found);
  }
  return {};
}

}  // namespace snakepit
