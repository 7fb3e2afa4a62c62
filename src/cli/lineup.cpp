#include "cli/lineup.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/console.h"
#include "match/parallel.h"
#include "sandbox/compiler.h"

namespace snakepit {
namespace {

constexpr std::int64_t kFirstMadeUpId = 2'099'800'001;

struct Named {
  std::string name;
  std::optional<SnakeId> id;
};

Named split_argument(const std::string& argument) {
  std::error_code ignored;
  const std::size_t equals = argument.rfind('=');
  const bool gives_id = equals != std::string::npos &&
                        argument.find('/', equals) == std::string::npos &&
                        !std::filesystem::exists(argument, ignored);
  if (gives_id) {
    return {argument.substr(0, equals),
            at_place(argument, [&] { return SnakeId::parse(argument.substr(equals + 1)); })};
  }
  return {argument, SnakeId::find_in(std::filesystem::path(argument).filename().string())};
}

void fill_in_ids(std::vector<Named>& bots, std::span<const SnakeId> seated) {
  std::int64_t next = kFirstMadeUpId;
  std::vector<std::string> made_up;
  bool for_a_file = false;
  for (Seat seat = 0; seat < bots.size(); ++seat) {
    Named& bot = bots[seat];
    if (!bot.id && !seated.empty()) bot.id = seated[seat];
    if (bot.id) continue;
    while (std::ranges::count(bots, SnakeId(next), &Named::id) > 0) ++next;
    bot.id = SnakeId(next);
    for_a_file = for_a_file || !bot.name.starts_with('@');
    made_up.push_back(fmt::format("{}={}", bot.name, bot.id->text()));
  }
  if (!made_up.empty())
    console::note(fmt::format("note: made-up IDs: {}", fmt::join(made_up, " ")));
  if (for_a_file)
    console::note("note: a bot that has an ID written in its source needs that one: FILE=ID");
}

}  // namespace

Lineup::Lineup(std::span<const std::string> arguments, std::span<const SnakeId> seated, Trust trust,
               std::size_t jobs) {
  std::vector<Named> bots;
  std::vector<Source> sources;
  for (const std::string& argument : arguments) {
    const std::string& name = bots.emplace_back(split_argument(argument)).name;
    Entrant& entrant = entrants_.emplace_back();
    entrant.name = name;
    if (name.starts_with('@')) {
      entrant.bot = &house_bot(std::string_view(name).substr(1));
    } else if (std::ranges::count(sources, name, &Source::name) == 0) {
      sources.push_back(Source::read(name));
    }
  }
  if (!sources.empty()) build_programs(sources, trust, jobs);
  fill_in_ids(bots, seated);
  for (Seat seat = 0; seat < bots.size(); ++seat) entrants_[seat].id = *bots[seat].id;
}

void Lineup::build_programs(std::span<const Source> sources, Trust trust, std::size_t jobs) {
  const Compiler compiler(sandbox_.emplace(trust));
  map_in_order(
      sources.size(), jobs, [&](std::size_t index) { return compiler.build(sources[index]); },
      [&](const Program& program) {
        for (Entrant& entrant : entrants_) {
          if (entrant.name == program.name) entrant.bot = program;
        }
      });
}

std::vector<SnakeId> Lineup::ids() const {
  std::vector<SnakeId> ids(entrants_.size());
  std::ranges::transform(entrants_, ids.begin(), &Entrant::id);
  return ids;
}

}  // namespace snakepit
