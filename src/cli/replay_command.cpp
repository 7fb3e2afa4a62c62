#include <fmt/core.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "api/replay_page.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/replay_film.h"
#include "cli/report.h"
#include "core/error.h"
#include "game/position_json.h"
#include "replay/replay_file.h"
#include "replay/result.h"

namespace snakepit {
namespace replay_command {

constexpr const char* kExamples = R"(A seat is a bot's place among the arguments of `match`, from 0.

Examples:
  snakepit replay game.pit                               watch it in the terminal
  snakepit replay game.pit --html game.html              a page to open in a browser, or to send
  snakepit replay game.pit --tick 56 --input 0 > in.txt  what seat 0 read before its 57th move
  snakepit replay game.pit --log 0                       all that seat 0 printed to stderr
  snakepit replay game.pit --tick 56 --position > p.json a start for `match --from p.json`)";

struct Options {
  std::string file;
  std::optional<std::uint64_t> tick;
  std::optional<std::uint64_t> input;
  std::optional<std::uint64_t> log;
  std::optional<std::uint64_t> seat;
  std::optional<std::string> html;
  std::optional<std::string> out;
  bool no_log = false;
  bool frames = false;
  bool position = false;
  bool verify = false;
  bool result = false;
  bool json = false;
};

void check_flags(const Options& options) {
  if (options.input && !options.tick)
    throw InputError(Message{"--input needs --tick N", "--input 需要 --tick N"});
  if (options.no_log && !options.html)
    throw InputError(Message{"--no-log goes with --html", "--no-log 只能与 --html 一起使用"});
  if (options.tick &&
      (options.frames || options.verify || options.result || options.html || options.out)) {
    throw InputError(Message{"--tick goes with --position, --input, --log or watching",
                             "--tick 只能与 --position、--input、--log 一起使用，或用于观看"});
  }
}

Seat checked_seat(const Replay& replay, std::uint64_t seat) {
  if (seat >= replay.bots.size()) {
    throw InputError(tr("this match has seats 0 to {}, and no seat {}",
                        "这一局的座位是 0 到 {}，没有座位 {}", replay.bots.size() - 1, seat));
  }
  return seat;
}

Status verify(const Options& options, const Replay& replay) {
  const std::string mismatch = replay.mismatch();
  if (options.json) {
    const Json verdict{{"verified", mismatch.empty()},
                       {"problem", mismatch.empty() ? Json() : Json(mismatch)}};
    console::emit(json_text(verdict) + "\n");
  } else if (mismatch.empty()) {
    console::say(fmt::format("{}: verified; its moves give the stored result", options.file));
  }
  if (!mismatch.empty())
    console::note(fmt::format("{}: does not verify: {}", options.file, mismatch));
  return mismatch.empty() ? Status::done : Status::failed;
}

// JSON Lines, or with --json one array.
void print_frames(const Options& options, const Replay& replay) {
  const Rules& rules = replay.setup.rules;
  if (options.json) console::emit("[\n");
  const Position last = replay.play_back([&](const Position& position, const Answers& answers) {
    console::emit(frame_json(rules, position, &answers) + (options.json ? ",\n" : "\n"));
  });
  console::emit(frame_json(rules, last, nullptr) + (options.json ? "\n]\n" : "\n"));
}

// With the bots' memories and files, so that they play on as they did.
Json position_with_notes(const Replay& replay, const Position& position) {
  Json json = position_json(position, replay.setup.rules);
  Json notes = Json::array();
  bool has_any = false;
  for (const BotNotes& bot : replay.bots) {
    notes.push_back(folder_change_json(change_between({}, bot.folder.after(position.tick))));
    has_any = has_any || !notes.back().empty();
  }
  if (has_any) json["notes"] = std::move(notes);
  return json;
}

void print_input(const Options& options, const Replay& replay, const Position& position) {
  const Seat seat = checked_seat(replay, *options.input);
  if (!position.snakes[seat].alive()) {
    throw InputError(tr("seat {} was dead after {} ticks, and read nothing",
                        "座位 {} 在第 {} 秒后已经死亡，没有读入任何内容", seat, position.tick));
  }
  std::string input;
  const std::unique_ptr<Wire> wire = replay.setup.rules.wire(ids_of(position));
  replay.brief(*wire, position.tick);
  wire->write_input(position, seat, replay.bots[seat].dialect, input);
  const BotNotes& notes = replay.bots[seat];
  input += memory_in(notes.folder.after(position.tick));
  const bool may_lack_memory =
      notes.folder.changes.empty() || notes.folder.lost_at.value_or(INT32_MAX) <= position.tick;
  if (replay.setup.rules.ruleset->answers.memory_bytes > 0 && position.tick > 0 &&
      notes.runner != "house" && may_lack_memory) {
    console::note("note: if this bot had a memory then, this replay does not hold it");
  }
  console::emit(options.json ? json_text(input) + "\n" : input);
}

// With --tick N, only the log of the move that answered the position after N ticks.
void print_log(const Options& options, const Replay& replay) {
  Json entries = Json::array();
  const BotNotes& notes = replay.bots[checked_seat(replay, *options.log)];
  if (const auto why = why_no_log(notes, options.tick ? static_cast<int>(*options.tick) + 1 : 0))
    console::note(*why);
  for (const auto& [tick, log] : notes.logs) {
    if (options.tick && static_cast<std::uint64_t>(tick) != *options.tick + 1) continue;
    if (options.json) {
      entries.push_back({{"tick", tick}, {"log", log}});
    } else {
      console::say(fmt::format("--- tick {}", tick), console::Tone::strong);
      console::say(std::string_view(log).substr(0, log.size() - (log.ends_with('\n') ? 1 : 0)));
    }
  }
  if (options.json) console::emit(json_text(entries) + "\n");
}

Seat followed_seat(const Options& options, const Replay& replay) {
  return checked_seat(replay, options.seat.value_or(replay.setup.focus.value_or(0)));
}

void write_page(const Options& options, const Replay& replay) {
  const Seat seat = followed_seat(options, replay);
  replace_file(*options.html, api::replay_page(replay, {seat, !options.no_log}));
  if (options.json) {
    console::emit(json_text({{"html", *options.html}}) + "\n");
  } else {
    console::note(fmt::format("Wrote {}; open it in a browser.", *options.html));
    if (!options.no_log && !replay.bots[seat].logs.empty())
      console::note("It holds the bot's log, for anyone to read; --no-log leaves that out.");
  }
}

void show(const Options& options, const Replay& replay) {
  const Position position =
      options.tick ? replay.position_at(static_cast<int>(*options.tick)) : replay.play_back();
  if (options.frames) {
    print_frames(options, replay);
  } else if (options.out) {
    check_game_target(*options.out, *replay.setup.rules.ruleset);
    save_game(*options.out, replay);
  } else if (options.html) {
    write_page(options, replay);
  } else if (options.input) {
    print_input(options, replay, position);
  } else if (options.log) {
    print_log(options, replay);
  } else if (options.position || (options.json && options.tick)) {
    console::emit(json_text(position_with_notes(replay, position)) + "\n");
  } else if (options.json) {
    console::emit(result_json(replay) + "\n");
  } else if (options.result) {
    print_result(replay);
  } else {
    ReplayFilm film(replay);
    const int first_index = options.tick ? position.tick - replay.setup.start.tick : 0;
    watch(film, followed_seat(options, replay), first_index, options.tick.has_value());
  }
}

Status run(const Options& options) {
  check_flags(options);
  if (options.html) check_target(*options.html, {".html", "<!doctype html", "a page"});
  const Replay replay = read_replay(options.file);
  if (options.verify) return verify(options, replay);
  if (const std::string mismatch = replay.mismatch(); !mismatch.empty()) {
    console::note(fmt::format("warning: {} does not verify: {}", options.file, mismatch));
  }
  at_place(options.file, [&] { show(options, replay); });
  return Status::done;
}

}  // namespace replay_command

void add_replay_command(CLI::App& parent) {
  using namespace replay_command;
  Command command(parent, "replay", "Watch a saved match, or look inside it", kExamples);
  const auto options = std::make_shared<Options>();
  command.argument("FILE", options->file,
                   "A .pit file from `match --out`, or a Battlesnake game file");
  command.number("--tick N", options->tick, 0, kMaxPositionTick + kMaxTicks,
                 "The moment after N ticks");
  command.flag("--position", options->position, "Print the position then, or the last one");
  command.number("--input SEAT", options->input, 0, UINT64_MAX,
                 "Print the exact bytes that bot read then");
  command.number("--log SEAT", options->log, 0, UINT64_MAX, "Print what that bot wrote to stderr");
  command.option("--html OUT.html", options->html, "Write the browser's viewer as one file");
  command.option("--out FILE", options->out,
                 "Write it as a .pit file, or as a Battlesnake .jsonl file");
  command.flag("--no-log", options->no_log, "With --html: leave out the bot's log and memory");
  command.number("--seat SEAT", options->seat, 0, UINT64_MAX,
                 "The snake to follow, and whose log to show");
  command.flag("--frames", options->frames, "Print each position and its moves, as JSON Lines");
  command.flag("--result", options->result, "Print the result");
  command.flag("--verify", options->verify, "Play the moves again; status 1 if the result differs");
  command.flag("--json", options->json, "Print one JSON value; alone, the result");
  command.at_most_one_of(
      {"--position", "--input", "--log", "--frames", "--result", "--verify", "--html", "--out"});
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
