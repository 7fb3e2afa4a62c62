#include <fmt/core.h>

#include <memory>

#include "arcade/saves/folders.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/solo_report.h"
#include "core/error.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "tui/screen.h"
#include "tui/solo/arcade.h"

namespace snakepit {
namespace play_command {

constexpr const char* kExamples = R"(Examples:
  snakepit play                                      the menu
  snakepit play word --forwards
  snakepit play --map my.map
  snakepit play classic --seed 7 --keys ..w.a --json without a terminal, one character a step)";

struct Options {
  std::optional<std::string> mode;
  std::optional<std::string> map;
  std::optional<std::string> keys;
  std::optional<std::uint64_t> seed;
  bool forwards = false;
  bool stepwise = false;
  bool json = false;
};

std::optional<tui::Mode> mode_of(const Options& options) {
  if (!options.mode) return options.map ? std::optional(tui::Mode::sandbox) : std::nullopt;
  const std::string name = ascii_lower(*options.mode);
  if (name == "sandbox" || name == "snakbox") return tui::Mode::sandbox;
  if (name != "classic" && name != "word" && name != "wordsnake") {
    throw InputError(tr("the modes are classic, word and sandbox, not {}",
                        "模式有 classic、word 和 sandbox，没有 {}", quote(*options.mode)));
  }
  if (options.map)
    throw InputError(Message{"--map goes with the mode sandbox", "--map 只能用于 sandbox 模式"});
  return name == "classic" ? tui::Mode::classic : tui::Mode::word;
}

std::vector<std::optional<Heading>> turns_in(const std::string& keys) {
  std::vector<std::optional<Heading>> turns;
  for (const char key : ascii_lower(keys)) {
    const std::size_t index = std::string_view("awds.").find(key);
    if (index == std::string_view::npos) {
      throw InputError(tr("--keys: character {} must be w, a, s, d or a full stop, not {}",
                          "--keys：第 {} 个字符必须是 w、a、s、d 或句点，而不是 {}",
                          turns.size() + 1, quote(keys.substr(turns.size()), 4)));
    }
    turns.push_back(index < kHeadings.size() ? std::optional(kHeadings[index]) : std::nullopt);
  }
  return turns;
}

solo::Game game_for(const Options& options, std::uint64_t seed) {
  const tui::Mode mode = mode_of(options).value_or(tui::Mode::classic);
  if (mode == tui::Mode::classic) return solo::Game::classic(seed);
  if (mode == tui::Mode::word) {
    return solo::Game::word_snake(
        solo::classic_board(), seed,
        options.forwards ? solo::Spelling::forwards : solo::Spelling::backwards);
  }
  const saves::MapShelf shelf = saves::MapShelf::usual();
  const saves::ShelvedMap map = options.map ? shelf.at(*options.map) : shelf.maps()[0];
  if (!options.map) console::note("note: playing " + map.path.string());
  const solo::LoadedMap loaded = load_and_report(map);
  if (loaded.errors.count > 0)
    throw InputError(
        tr("{} has errors, and cannot be played", "{} 有错误，不能游玩", map.path.string()));
  return {loaded.map, seed};
}

void play_keys(const Options& options) {
  const std::vector<std::optional<Heading>> turns = turns_in(*options.keys);
  const std::uint64_t seed = options.seed.value_or(short_seed());
  solo::Game game = game_for(options, seed);
  for (const std::optional<Heading> turn : turns) {
    if (!game.fate()) game.step(turn);
  }
  if (options.json) return console::emit(game_json(game, seed) + "\n");
  console::say(solo::picture_of(game.size(), game.sights()));
  console::say(fmt::format(
      "seed {}, {} steps, score {}, hearts {}, {}", seed, game.steps(), game.score(), game.hearts(),
      game.fate() ? fmt::format("killed by: {}",
                                solo::kKillerNames[static_cast<std::size_t>(game.fate()->killer)])
                  : "alive"));
}

Status run(const Options& options) {
  if (options.keys) {
    play_keys(options);
    return Status::done;
  }
  if (options.json)
    throw InputError(Message{"--json goes with --keys TEXT", "--json 需要与 --keys TEXT 一起使用"});
  const std::optional<tui::Mode> mode = mode_of(options);
  Screen::require_terminal("the game", "`snakepit play --keys TEXT --json` plays without one");
  tui::run_arcade({mode, options.map.value_or(""), options.seed, options.forwards, options.stepwise,
                   console::user_reads_chinese()});
  if (saves::checkout_maps_folder().empty()) {
    console::note(tr("Your maps, sand_box.map among them, are in {}",
                     "你的地图（包括 sand_box.map）在 {}",
                     saves::MapShelf::usual().user_maps().string())
                      .in(console::user_reads_chinese()));
  }
  return Status::done;
}

}  // namespace play_command

void add_play_command(CLI::App& parent) {
  using namespace play_command;
  Command command(parent, "play", "Play Snake yourself, in the terminal", kExamples);
  const auto options = std::make_shared<Options>();
  command.option("MODE classic|word|sandbox", options->mode, "Start with this, before the menu");
  command.option("--map FILE", options->map, "Play this map in place of sand_box.map");
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Decides where things appear; random if not given");
  command.flag("--forwards", options->forwards, "In WordSnake, eat c, a, t for cat");
  command.flag("--stepwise", options->stepwise, "Move only on a key, for practice; no high scores");
  command.option("--keys TEXT", options->keys, "Play w a s d, or . for no key, and print the end");
  command.flag("--json", options->json, "With --keys, print JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
