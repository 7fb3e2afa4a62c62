#include "cli/lineup.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/bot_argument.h"
#include "cli/console.h"
#include "core/parallel.h"
#include "match/dialect_probe.h"
#include "match/web_player.h"
#include "toolchain/compiler.h"

namespace snakepit {
namespace {

void fill_in_ids(std::vector<BotArgument>& bots, std::span<const SnakeId> seated,
                 const Ruleset& ruleset) {
  std::vector<std::string> made_up;
  bool for_a_file = false;
  for (Seat seat = 0; seat < bots.size(); ++seat) {
    BotArgument& bot = bots[seat];
    if (!bot.id && !seated.empty()) bot.id = seated[seat];
    if (bot.id) continue;
    bot.id =
        made_up_id([&](SnakeId id) { return std::ranges::count(bots, id, &BotArgument::id) > 0; });
    for_a_file = for_a_file || !bot.name.starts_with('@');
    made_up.push_back(fmt::format("{}={}", bot.name, bot.id->text()));
  }
  if (!ruleset.answers.needs_id()) return;
  if (!made_up.empty())
    console::note(fmt::format("note: made-up IDs: {}", fmt::join(made_up, " ")));
  if (for_a_file)
    console::note("note: a bot that has an ID written in its source needs that one: FILE=ID");
}

void warn_of_other_game(const Entrant& bot, const Ruleset& ruleset, const Compiler& compiler) {
  if (const std::optional<Message> warning = warning_of_other_game(bot, ruleset, compiler)) {
    console::note(tr("warning: {} {}; see --rules", "警告：{} {}；见 --rules", bot.name, *warning)
                      .in(console::user_reads_chinese()));
  }
}

}  // namespace

Lineup::Lineup(std::span<const std::string> arguments, const Ruleset& ruleset,
               std::span<const SnakeId> seated, Trust trust, std::size_t jobs) {
  std::vector<BotArgument> bots;
  std::vector<Source> sources;
  for (const std::string& argument : arguments) {
    const std::string& name = bots.emplace_back(BotArgument::parse(argument)).name;
    Entrant& entrant = entrants_.emplace_back();
    entrant.name = name;
    if (name.starts_with('@')) {
      entrant.bot = &ruleset.house_bot(std::string_view(name).substr(1));
    } else if (std::ranges::count(sources, name, &Source::name) == 0) {
      sources.push_back(Source::read(name));
    }
  }
  const bool runs_nothing =
      std::ranges::count(sources, Language::url, &Source::language) == std::ssize(sources);
  if (!sources.empty()) build_programs(sources, runs_nothing ? Trust::trusted : trust, jobs);
  fill_in_ids(bots, seated, ruleset);
  for (Seat seat = 0; seat < bots.size(); ++seat) entrants_[seat].id = *bots[seat].id;
  for (const Source& source : sources) {
    warn_of_other_game(*std::ranges::find(entrants_, source.name, &Entrant::name), ruleset,
                       Compiler(*sandbox_));
  }
  for (Entrant& entrant : entrants_) {
    if (entrant.source && fit_dialect(entrant, ruleset, Compiler(*sandbox_)) &&
        entrant.dialect != Dialect::usual) {
      console::note(
          tr("note: {} reads six numbers on a snake's line; --set fit_input=false gives it seven",
             "note: {} 在蛇的那一行读 6 个数；--set fit_input=false 会给它 7 个", entrant.name)
              .in(console::user_reads_chinese()));
    }
    require_greeting(entrant, ruleset);
  }
}

void Lineup::build_programs(std::span<const Source> sources, Trust trust, std::size_t jobs) {
  const Compiler compiler = Compiler(sandbox_.emplace(trust)).calling_anywhere();
  map_in_order(
      sources.size(), jobs,
      [&](std::size_t index) { return Entrant::built(compiler, sources[index]); },
      [&](const Entrant& built) {
        for (Entrant& entrant : entrants_) {
          if (entrant.name == built.name) entrant = built;
        }
      });
}

}  // namespace snakepit
