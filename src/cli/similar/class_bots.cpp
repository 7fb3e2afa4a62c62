#include "cli/similar/class_bots.h"

#include <algorithm>

#include "cli/console.h"
#include "core/parallel.h"
#include "match/dialect_probe.h"

namespace snakepit {
namespace {

void note_claims(const Claims& claims, bool in_chinese) {
  for (const Rejection& left : claims.rejected)
    console::note(fmt::format("left out: {}: {}", left.file, left.reason.in(in_chinese)));
  for (const Doubt& doubt : claims.doubts) {
    console::note(fmt::format("doubt: {}{}", doubt.id ? doubt.id->text() + ": " : "",
                              doubt.text.in(in_chinese)));
  }
  for (const Claim& claim : claims.by_id) {
    for (const Claim::File& file : claim.files) {
      for (const Message& doubt : file.doubts)
        console::note(fmt::format("doubt: {}: {}", claim.id.text(), doubt.in(in_chinese)));
    }
  }
}

void build_versions(std::vector<similarity::Bot>& bots, const Ruleset& ruleset,
                    const Compiler& compiler, std::size_t jobs, bool in_chinese) {
  console::Progress progress(bots.size(), "compiled");
  auto bot = bots.begin();
  map_in_order(
      bots.size(), jobs,
      [&](std::size_t index) -> std::optional<Entrant> {
        try {
          Entrant entrant = Entrant::built(compiler, bots[index].source, bots[index].id);
          fit_dialect(entrant, ruleset, compiler);
          return entrant;
        } catch (const InputError&) {
          return std::nullopt;
        }
      },
      [&](std::optional<Entrant> entrant) {
        if (!entrant) {
          progress.hide();
          console::note(tr("note: {} does not compile, so only its source is compared",
                           "note: {} 没有通过编译，只比较它的源代码", bot->source.name)
                            .in(in_chinese));
        }
        bot++->entrant = std::move(entrant);
        progress.advance();
      });
}

}  // namespace

std::vector<similarity::Bot> class_bots(NamedBots named, const Choices& choices,
                                        const Ruleset& ruleset, const Compiler& compiler,
                                        std::size_t jobs, bool in_chinese) {
  Claims claims = claims_on(std::move(named.hand_ins), {}, choices);
  note_claims(claims, in_chinese);
  std::vector<similarity::Bot> bots;
  for (Claim& claim : claims.by_id) {
    std::ranges::stable_sort(claim.files, {},
                             [](const Claim::File& file) { return file.hand_in.modified; });
    for (Claim::File& file : claim.files) {
      bots.push_back(
          {std::to_string(bots.size()), claim.id.text(), claim.id, std::move(file.hand_in.source)});
    }
  }
  build_versions(bots, ruleset, compiler, jobs, in_chinese);
  for (const auto& [house_bot, given] : named.house) {
    const SnakeId id = given.value_or(made_up_id([&](SnakeId wanted) {
      return std::ranges::count(bots, wanted, &similarity::Bot::id) > 0;
    }));
    const std::string name = "@" + std::string(house_bot->name);
    bots.push_back({std::to_string(bots.size()), id.text(), id,
                    Source{name, Language::executable, ""}, Entrant{name, id, house_bot}});
  }
  return bots;
}

}  // namespace snakepit
