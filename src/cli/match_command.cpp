#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/console.h"
#include "cli/lineup.h"
#include "cli/replay_film.h"
#include "cli/report.h"
#include "cli/rules_flags.h"
#include "core/error.h"
#include "core/parallel.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "game/position_json.h"
#include "match/match.h"
#include "replay/replay_file.h"
#include "replay/result.h"
#include "tui/screen.h"

namespace snakepit {
namespace match_command {

constexpr std::uint64_t kMaxGames = 10'000'000;

constexpr const char* kExamples =
    R"(BOT is a source file, a ZIP of several, an executable, the URL of a Battlesnake server, or @random,
@cautious, @greedy, @hunter or @champion. Its ten-digit ID comes from BOT=ID, else from the file's
name, else one is made up.

Examples:
  snakepit match 2019101404.c @greedy @hunter --watch
  snakepit match new.c=2019101404 old.c=2019101404 @greedy --games 200
  snakepit match http://localhost:8000 @champion --set mode=royale --games 100 --jobs 8
  snakepit match 2019101404.c @hunter --seed 7 --set food.shield=5 --out game.pit --json)";

struct Options {
  std::vector<std::string> bots;
  RulesFlags rules;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> ticks;
  std::optional<std::uint64_t> games;
  std::optional<std::uint64_t> jobs;
  std::optional<std::string> focus;
  std::optional<std::string> from;
  std::optional<std::string> runner;
  std::optional<std::string> out;
  bool watch = false;
  bool json = false;
  bool trusted = false;
};

struct Start : SavedPosition {
  std::vector<FolderChange> notes{};  // by seat, or none
};

// What another engine sent to a bot is turned into one of our positions.
Json as_position(Json json) {
  for (const Ruleset* ruleset : all_rulesets()) {
    const auto read = ruleset->formats.read_start;
    if (const std::optional<ForeignGame> game = read ? read(JsonField(json)) : std::nullopt) {
      json = position_json(game->start, game->rules);
      json.erase("seed");
    }
  }
  return json;
}

// Takes a position, or a result or frame that holds one.
std::optional<Start> load_position(const Options& options) {
  if (!options.from) return std::nullopt;
  const std::string text = decode_text(read_file(*options.from, 64 * kMegabyte));
  return at_place(*options.from, [&] {
    const Json json = as_position(parse_json(text));
    const JsonField root = JsonField(json).find("position").value_or(JsonField(json));
    Start saved{
        read_position(root, [&](const Rules& named) { return options.rules.rules(named); })};
    if (const std::optional<JsonField> notes = root.find("notes")) {
      const std::size_t count = saved.position.snakes.size();
      for (const JsonField& each : notes->items(count, count))
        saved.notes.push_back(read_folder_change(each));
    }
    if (saved.position.snakes.size() != options.bots.size()) {
      throw InputError(
          tr("the position has {} snakes, dead ones included, and needs as many bots, not {}",
             "局面里有 {} 条蛇（包括已死亡的），需要同样多的程序，而不是 {} 个",
             saved.position.snakes.size(), options.bots.size()));
    }
    return saved;
  });
}

RunnerKind runner_named(const std::optional<std::string>& name) {
  const auto* found = std::ranges::find(kRunnerNames, name.value_or("rewind"));
  if (found != kRunnerNames.end()) return static_cast<RunnerKind>(found - kRunnerNames.begin());
  throw InputError(tr("--runner must be rewind, fresh or persistent, not {}",
                      "--runner 必须是 rewind、fresh 或 persistent，而不是 {}",
                      quote(name.value_or(""))));
}

// The games that one command line asks for. They differ in the seed alone.
class Games {
 public:
  explicit Games(const Options& options)
      : options_(options),
        runner_(runner_named(options.runner)),
        saved_(load_position(options)),
        rules_(checked_rules()),
        last_tick_(choose_last_tick()),
        first_seed_(choose_seed()),
        lineup_(options.bots, *rules_.ruleset,
                saved_ ? ids_of(saved_->position) : std::vector<SnakeId>(),
                options.trusted ? Trust::trusted : Trust::untrusted, jobs()),
        focus_(find_focus()) {
    const std::unique_ptr<Wire> wire = rules_.wire(lineup_.ids());
    for (Seat seat = 0; seat < options.bots.size(); ++seat) {
      if (const std::optional<Message> warning = wire->warning(seat))
        console::note("warning: " + warning->english);
    }
  }

  std::size_t jobs() const { return options_.jobs.value_or(available_cores()); }

  Match begin(std::size_t game) const {
    const std::vector<SnakeId> ids = lineup_.ids();
    Position start = saved_ ? saved_->position : rules_.start(ids, first_seed_ + game);
    start.seed = first_seed_ + game;
    for (Seat seat = 0; seat < ids.size(); ++seat) start.snakes[seat].id = ids[seat];
    if (saved_ && !saved_->notes.empty()) {
      Replay past = Replay::unplayed({rules_, std::move(start), last_tick_, focus_});
      for (Seat seat = 0; seat < ids.size(); ++seat) {
        past.bots[seat].name = lineup_.entrants()[seat].name;
        past.bots[seat].folder.changes[past.setup.start.tick] = saved_->notes[seat];
      }
      return {std::move(past),
              make_players(lineup_.entrants(), rules_, lineup_.sandbox(), runner_)};
    }
    return {{rules_, std::move(start), last_tick_, focus_},
            lineup_.entrants(),
            lineup_.sandbox(),
            runner_,
            options_.out || options_.watch ? Logs::keep : Logs::drop};
  }

 private:
  Rules checked_rules() const {
    const Rules rules = saved_ ? saved_->rules : options_.rules.rules_for(options_.bots);
    rules.check_snake_count(options_.bots.size());
    if (options_.out) check_game_target(*options_.out, *rules.ruleset);
    return rules;
  }

  int choose_last_tick() const {
    const int first = saved_ ? saved_->position.tick : 0;
    if (options_.ticks) return first + static_cast<int>(*options_.ticks);
    if (first < rules_.settings.ticks) return rules_.settings.ticks;
    throw InputError(
        tr("{}: the position is at tick {}, and the game ends at {}; add --ticks N to play on",
           "{}：局面在第 {} 秒，而对局在第 {} 秒结束；要继续请加上 --ticks N", *options_.from,
           first, rules_.settings.ticks));
  }

  std::uint64_t choose_seed() const {
    if (options_.seed) return *options_.seed;
    if (saved_ && saved_->has_seed) return saved_->position.seed;
    return short_seed();
  }

  std::optional<Seat> find_focus() const {
    if (!options_.focus) return std::nullopt;
    const std::vector<SnakeId> ids = lineup_.ids();
    for (Seat seat = 0; saved_ && seat < ids.size(); ++seat) {
      if (id_text(saved_->position, seat) == *options_.focus &&
          ids[seat] == saved_->position.snakes[seat].id)
        return seat;
    }
    const auto found = std::ranges::find(
        ids, at_place("--focus", [&] { return SnakeId::parse(*options_.focus); }));
    if (found == ids.end())
      throw InputError(tr("--focus: no bot in this match has the ID {}",
                          "--focus：这一局里没有学号为 {} 的程序", *options_.focus));
    return found - ids.begin();
  }

  const Options& options_;
  RunnerKind runner_;
  std::optional<Start> saved_;
  Rules rules_;
  int last_tick_;
  std::uint64_t first_seed_;
  Lineup lineup_;
  std::optional<Seat> focus_;
};

// Of many games, game.pit becomes game-7.pit, game-8.pit and so on, by seed.
void save(const Options& options, Replay& replay) {
  if (!options.out) return;
  std::filesystem::path path = *options.out;
  if (options.games > 1) {
    path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), replay.setup.start.seed,
                                      path.extension().string()));
    check_game_target(path, *replay.setup.rules.ruleset);
  }
  save_game(path, replay);
  for (BotNotes& notes : replay.bots) {  // it may have to wait its turn in memory
    notes.logs.clear();
    notes.folder = {};
  }
}

void report_fallbacks(const Replay& replay, std::set<std::string>& reported) {
  for (const BotNotes& notes : replay.bots) {
    if (!notes.fallback_reason.empty() && reported.insert(notes.name).second) {
      console::note(fmt::format("note: {} fell back to the slower fresh runner: {}", notes.name,
                                notes.fallback_reason));
    }
  }
}

void play_one(const Options& options, const Games& games) {
  Cores cores(games.jobs());
  Cores::Lease core(cores);
  Match match = games.begin(0);
  match.play_on(core);
  if (options.watch) {
    ReplayFilm film(match.replay(), [&] {
      if (match.is_over()) return false;
      match.play_tick();
      return true;
    });
    watch(film, match.replay().setup.focus.value_or(0), 0, false);
  }
  Replay replay = match.finish();
  std::set<std::string> reported;
  report_fallbacks(replay, reported);
  if (options.json) {
    console::emit(result_json(replay) + "\n");
  } else {
    print_result(replay);
  }
  save(options, replay);
}

void play_many(const Options& options, const Games& games) {
  SeriesReport series;
  std::set<std::string> reported;
  std::string_view separator = "[\n";
  console::Progress progress(*options.games, "games");
  Cores cores(games.jobs());
  const auto play = [&](std::size_t game) {
    Cores::Lease core(cores);
    Match match = games.begin(game);
    match.play_on(core);
    Replay replay = match.finish();
    save(options, replay);
    return replay;
  };
  map_in_order(*options.games, games.jobs(), play, [&](const Replay& replay) {
    report_fallbacks(replay, reported);
    if (options.json) {
      console::emit(std::string(std::exchange(separator, ",\n")) + result_json(replay));
    } else {
      series.add(replay);
    }
    progress.advance();
  });
  progress.hide();
  if (options.json) {
    console::emit("\n]\n");
  } else {
    series.print();
  }
}

Status run(const Options& options) {
  if (options.watch) Screen::require_terminal();
  const Games games(options);
  if (options.games) {
    play_many(options, games);
  } else {
    play_one(options, games);
  }
  return Status::done;
}

}  // namespace match_command

void add_match_command(CLI::App& parent) {
  using namespace match_command;
  Command command(parent, "match", "Play bots against each other", kExamples);
  const auto options = std::make_shared<Options>();
  command.arguments("BOT", options->bots, "PATH[=ID], a URL or @HOUSE[=ID]");
  options->rules.add_to(command);
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Decides places and food; random if not given");
  command.number("--ticks N", options->ticks, 0, kMaxTicks, "Stop after N ticks");
  command.option("--focus ID", options->focus, "End the game when this snake dies");
  command.option("--from POSITION.json", options->from,
                 "Play on from a position, or a logged Battlesnake request");
  command.option("--runner rewind|fresh|persistent", options->runner,
                 "How bots start anew for a move, or that they do not");
  command.number("--games N", options->games, 1, kMaxGames, "Play seeds seed, seed+1, ...");
  command.number("--jobs N", options->jobs, 1, kMaxJobs,
                 "Bots that think at once; one a core if not given");
  command.option("--out FILE.pit", options->out,
                 "Save the replay, or a Battlesnake .jsonl; of many, as FILE-SEED.pit");
  command.flag("--watch", options->watch, "Draw the game in the terminal");
  command.flag("--json", options->json, "Print the result as JSON");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.at_most_one_of({"--watch", "--games"});
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
