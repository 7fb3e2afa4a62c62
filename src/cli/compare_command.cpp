#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/bot_argument.h"
#include "cli/console.h"
#include "cli/lineup.h"
#include "cli/rules_flags.h"
#include "cli/text_table.h"
#include "core/error.h"
#include "core/parallel.h"
#include "core/short_seed.h"
#include "league/paired_games.h"
#include "replay/replay_file.h"

namespace snakepit {
namespace compare_command {

constexpr std::uint64_t kUsualPairs = 1000;
constexpr std::uint64_t kMaxPairs = 1'000'000;

constexpr const char* kExamples =
    R"(Each plays the same seeds, from the same seat, against the same opponents, until it is clear
which scores more. A bot with no ID of its own takes the other's.

Examples:
  snakepit compare 2019101404.c old.c
  snakepit compare new.c=2019101404 old.c --field @champion @hunter 2012202634.c
  snakepit compare http://localhost:8000 http://localhost:8001
  snakepit compare 2019101404.c @greedy --max-games 200 --out differences --json)";

struct Options {
  std::string newer;
  std::string older;
  std::vector<std::string> field;
  RulesFlags rules;
  std::optional<std::uint64_t> max_games;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> jobs;
  std::optional<std::string> out;
  bool trusted = false;
  bool json = false;
};

// The new bot, the old one, and then the field.
std::vector<std::string> all_bots(const Options& options, const Ruleset& ruleset) {
  const BotArgument newer = BotArgument::parse(options.newer);
  const BotArgument older = BotArgument::parse(options.older);
  const SnakeId shared = newer.id.value_or(older.id.value_or(kFirstMadeUpId));
  if (ruleset.answers.needs_id() && !newer.id && !older.id &&
      !(newer.name.starts_with('@') && older.name.starts_with('@'))) {
    console::note(fmt::format(
        "note: both play as {}; a bot that has an ID written in its source needs that one: FILE=ID",
        shared.text()));
  }
  std::vector<std::string> bots{newer.name + "=" + shared.text(),
                                older.name + "=" + older.id.value_or(shared).text()};
  bots.insert(bots.end(), options.field.begin(), options.field.end());
  for (std::size_t index = 0; options.field.empty() && index < kUsualField.size(); ++index) {
    if (index + 1 == ruleset.usual_snakes) break;
    bots.push_back(fmt::format("@{}={}", ruleset.house_bot_like(kUsualField[index]).name,
                               kFirstMadeUpId.number() + 1 + static_cast<std::int64_t>(index)));
  }
  return bots;
}

std::string replay_path(const std::string& folder, std::uint64_t seed, std::string_view side) {
  return fmt::format("{}/{}-{}.pit", folder, seed, side);
}

// Returns the file's name, if it is kept.
Json keep(const Options& options, const Replay& replay, std::string_view side) {
  if (!options.out) return nullptr;
  std::string path = replay_path(*options.out, replay.setup.start.seed, side);
  replace_file(path, encode_replay(replay));
  return path;
}

void report(const Options& options, const PairedGames& games, std::uint64_t seed) {
  Json json = games.comparison().json(console::user_reads_chinese());
  json["seed"] = seed;
  json["widest"] = Json::array();
  TextTable table{{"seed", "new", "old", options.out ? "replays" : ""}};
  for (const Comparison::Pair& pair : games.comparison().widest()) {
    const PlayedPair& played = games.replays_of(pair);
    json["widest"].push_back({{"seed", pair.seed},
                              {"new_score", pair.new_score},
                              {"old_score", pair.old_score},
                              {"new_replay", keep(options, played.newer, "new")},
                              {"old_replay", keep(options, played.older, "old")}});
    table.push_back({std::to_string(pair.seed), std::to_string(pair.new_score),
                     std::to_string(pair.old_score),
                     options.out ? replay_path(*options.out, pair.seed, "new") + " " +
                                       replay_path(*options.out, pair.seed, "old")
                                 : ""});
  }
  if (options.json) return console::emit(json_text(json) + "\n");
  console::say(json["sentence"].get<std::string>(), console::Tone::strong);
  if (table.size() == 1) return;
  console::say("\nThe games in which their scores differed most:");
  print_table(table);
  if (!options.out)
    console::say(fmt::format("\nAdd `--seed {} --out DIR` to keep those games as replays.", seed));
}

Status run(const Options& options) {
  const Rules rules = options.rules.rules_for(std::array{options.newer, options.older});
  const std::size_t jobs = options.jobs.value_or(available_cores());
  const std::uint64_t seed = options.seed.value_or(short_seed());
  std::error_code error;
  if (options.out) std::filesystem::create_directories(*options.out, error);
  if (error)
    throw InputError(tr("{}: cannot make the folder: {}", "{}：无法创建文件夹：{}", *options.out,
                        error.message()));

  const Lineup lineup(all_bots(options, *rules.ruleset), *rules.ruleset, {},
                      options.trusted ? Trust::trusted : Trust::untrusted, jobs);
  const std::span<const Entrant> bots = lineup.entrants();
  const std::size_t most = options.max_games.value_or(kUsualPairs);
  PairedGames games(most);
  console::Progress progress(most, "pairs at most");
  games.play(
      jobs,
      [&](std::size_t index) {
        std::vector<Entrant> opponents;
        for (const std::size_t drawn : draw_opponents(bots.size() - 2, seed + index))
          opponents.push_back(bots[2 + drawn]);
        opponents.resize(std::min(opponents.size(), rules.ruleset->usual_snakes - 1));
        return play_pair({rules, seed + index, bots[0], bots[1], opponents},
                         play_here(lineup.sandbox()));
      },
      [&] {
        progress.advance();
        return true;
      });
  progress.hide();
  report(options, games, seed);
  return Status::done;
}

}  // namespace compare_command

void add_compare_command(CLI::App& parent) {
  using namespace compare_command;
  Command command(parent, "compare", "Tell whether a changed bot is better", kExamples);
  const auto options = std::make_shared<Options>();
  command.argument("NEW", options->newer, "PATH[=ID], a URL or @HOUSE[=ID]");
  command.argument("OLD", options->older, "The same");
  command.several("--field BOT", options->field,
                  "The opponents, up to seven at a time; house bots if not given");
  options->rules.add_to(command);
  command.number("--max-games N", options->max_games, 1, kMaxPairs,
                 "For each of the two; 1000 if not given");
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Of the first game; random if not given");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Games at once; one a core if not given");
  command.option("--out DIR", options->out, "Keep the replays in which they differed most");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the verdict as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
