#include "replay/replay_file.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "game/position_json.h"
#include "replay/compression.h"
#include "replay/foreign_file.h"

namespace snakepit {
namespace {

constexpr std::string_view kFormat = "snakepit replay";
constexpr char kNoAnswer = '-';
constexpr std::size_t kMaxFileBytes = 128 * kMegabyte;
constexpr TextLimits kTextLimits{.line_bytes = 8 * kMegabyte, .total_bytes = 512 * kMegabyte};
constexpr std::size_t kMaxLines = 5 * kMaxSeats * kMaxTicks;
constexpr int kLastPossibleTick = kMaxPositionTick + kMaxTicks;
constexpr int kAnyCount = std::numeric_limits<int>::max();

// One character a tick, less those with no answer at the end.
std::string moves_of(const Replay& replay, Seat seat) {
  std::string moves;
  for (const Answers& answers : replay.answers) {
    const std::optional<Move> move = answers[seat];
    moves += move ? static_cast<char>('0' + static_cast<int>(*move)) : kNoAnswer;
  }
  moves.erase(moves.find_last_not_of(kNoAnswer) + 1);
  return moves;
}

// A typed position may have more snakes than a start has room for.
bool follows_from_seed(const MatchSetup& setup) try {
  return setup.start == setup.rules.start(ids_of(setup.start), setup.start.seed);
} catch (const InputError&) {
  return false;
}

Json game_line(const Replay& replay) {
  const MatchSetup& setup = replay.setup;
  const std::vector<SnakeId> ids = ids_of(setup.start);
  Json line{{"format", kFormat}, {"version", kReplayVersion}};
  if (follows_from_seed(setup)) {
    line.update(rules_json(setup.rules));
    line["seed"] = setup.start.seed;
    for (const SnakeId id : ids) line["ids"].push_back(id.text());
  } else {
    line["start"] = position_json(setup.start, setup.rules);
  }
  line["last_tick"] = setup.last_tick;
  if (setup.focus) line["focus"] = *setup.focus;
  if (setup.is_cut_short) line["cut_short"] = true;
  line["ending"] = {{"tick", replay.ending.tick},
                    {"scores", replay.ending.scores},
                    {"fingerprint", replay.ending.fingerprint}};
  for (Seat seat = 0; seat < ids.size(); ++seat) line["moves"].push_back(moves_of(replay, seat));
  return line;
}

void add_notes(LineCompressor& out, Seat seat, const BotNotes& notes) {
  Json bot{{"name", notes.name},
           {"runner", notes.runner},
           {"cpu_us", notes.cpu.count()},
           {"move_cpu_us", notes.move_cpu_us}};
  if (!notes.fallback_reason.empty()) bot["fallback"] = notes.fallback_reason;
  if (notes.dialect == Dialect::without_has_key) bot["without_has_key"] = true;
  if (notes.dialect == Dialect::with_has_key) bot["with_has_key"] = true;
  if (notes.folder.lost_at) bot["files_lost_at"] = *notes.folder.lost_at;
  if (notes.is_log_dropped) bot["log_dropped"] = true;
  if (!notes.looks.empty()) bot["looks"] = notes.looks;
  bot.update(fork_notes_json(notes));
  out.add_line(json_text({{"seat", seat}, {"bot", std::move(bot)}}));
  for (const auto& [tick, fault] : notes.faults) {
    out.add_line(json_text({{"seat", seat}, {"tick", tick}, {"fault", fault_json(fault)}}));
  }
  for (const auto& [tick, change] : notes.folder.changes) {
    out.add_line(
        json_text({{"seat", seat}, {"tick", tick}, {"files", folder_change_json(change)}}));
  }
  for (const auto& [tick, said] : notes.said) {
    out.add_line(json_text(
        {{"seat", seat}, {"tick", tick}, {"ms", said.milliseconds}, {"shout", said.shout}}));
  }
  for (const auto& [tick, log] : notes.logs) {
    out.add_line(json_text({{"seat", seat}, {"tick", tick}, {"log", log}}));
  }
}

MatchSetup read_setup(const JsonField& line) {
  MatchSetup setup{read_rules(line), Position()};
  if (const std::optional<JsonField> start = line.find("start")) {
    SavedPosition saved = read_position(*start);
    setup = {saved.rules, std::move(saved.position)};
  } else {
    std::vector<SnakeId> ids;
    for (const JsonField& id : line["ids"].items()) ids.push_back(read_id(id));
    setup.start = setup.rules.start(ids, line["seed"].unsigned_integer());
  }
  setup.last_tick = line["last_tick"].integer(setup.start.tick, setup.start.tick + kMaxTicks);
  if (const std::optional<JsonField> focus = line.find("focus")) {
    setup.focus = focus->integer(0, static_cast<int>(setup.start.snakes.size()) - 1);
  }
  setup.is_cut_short = line.find("cut_short").has_value();
  return setup;
}

Replay read_game(const JsonField& line) {
  const std::optional<JsonField> format = line.find("format");
  if (!format || format->spelling() != kFormat)
    line.reject(Message{"this is not a snakepit replay", "这不是 snakepit 的回放"});
  if (const int version = line["version"].integer(1, kAnyCount); version > kReplayVersion) {
    line.reject(tr("a newer release of snakepit wrote this replay (version {}); upgrade to open it",
                   "这个回放是更新版本的 snakepit 写的（版本 {}）；请升级后再打开", version));
  }
  Replay replay = Replay::unplayed(read_setup(line));
  const std::size_t seats = replay.bots.size();

  const JsonField ending = line["ending"];
  replay.ending.tick = ending["tick"].integer(replay.setup.start.tick, replay.setup.last_tick);
  for (const JsonField& score : ending["scores"].items(seats, seats)) {
    replay.ending.scores.push_back(score.integer(0, kAnyCount));
  }
  replay.ending.fingerprint = ending["fingerprint"].unsigned_integer();

  replay.answers.assign(static_cast<std::size_t>(replay.ending.tick - replay.setup.start.tick),
                        Answers(seats));
  const std::vector<JsonField> lists = line["moves"].items(seats, seats);
  for (Seat seat = 0; seat < seats; ++seat) {
    const std::string& moves = lists[seat].text();
    if (moves.size() > replay.answers.size() ||
        moves.find_first_not_of("01234-") != std::string::npos) {
      lists[seat].reject(Message{"must hold at most one of 0 to 4 or - for each tick",
                                 "每一秒最多只能有一个 0 到 4 或 -"});
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
      if (moves[index] != kNoAnswer)
        replay.answers[index][seat] = static_cast<Move>(moves[index] - '0');
    }
  }
  return replay;
}

void read_fork_notes(const JsonField& bot, BotNotes& notes) {
  const auto items_of = [&](const char* key) {
    return bot.find(key) ? bot[key].items(0, kMaxTicks) : std::vector<JsonField>();
  };
  for (const JsonField& earlier : items_of("earlier"))
    notes.earlier_names[earlier["until"].integer(0, kLastPossibleTick)] = earlier["name"].text();
  for (const JsonField& tick : items_of("forced"))
    notes.forced_ticks.insert(tick.integer(1, kLastPossibleTick));
}

// A kind of note that a later release adds is passed over.
void read_note(const JsonField& line, Replay& replay) {
  std::vector<BotNotes>& bots = replay.bots;
  BotNotes& notes =
      bots[static_cast<Seat>(line["seat"].integer(0, static_cast<int>(bots.size()) - 1))];
  if (const std::optional<JsonField> bot = line.find("bot")) {
    notes.name = (*bot)["name"].text();
    notes.runner = (*bot)["runner"].text();
    notes.is_log_dropped = bot->find("log_dropped").has_value();
    read_fork_notes(*bot, notes);
    if (bot->find("looks")) notes.looks = json_text(parse_json((*bot)["looks"].text()));
    if (bot->find("without_has_key")) notes.dialect = Dialect::without_has_key;
    if (bot->find("with_has_key")) notes.dialect = Dialect::with_has_key;
    if (const std::optional<JsonField> reason = bot->find("fallback"))
      notes.fallback_reason = reason->text();
    if (const std::optional<JsonField> tick = bot->find("files_lost_at")) {
      notes.folder.lost_at = tick->integer(1, kLastPossibleTick);
    }
    notes.cpu = std::chrono::microseconds(
        (*bot)["cpu_us"].wide_integer(0, std::int64_t{kAnyCount} * kMaxTicks));
    notes.move_cpu_us.clear();
    for (const JsonField& time : (*bot)["move_cpu_us"].items(0, kMaxTicks)) {
      notes.move_cpu_us.push_back(time.integer(0, kAnyCount));
    }
  } else if (const std::optional<JsonField> fault = line.find("fault")) {
    notes.faults[line["tick"].integer(1, kLastPossibleTick)] = read_fault(*fault);
  } else if (const std::optional<JsonField> files = line.find("files")) {
    notes.folder.changes[line["tick"].integer(0, kLastPossibleTick)] = read_folder_change(*files);
  } else if (const std::optional<JsonField> shout = line.find("shout")) {
    notes.said[line["tick"].integer(1, kLastPossibleTick)] = {line["ms"].integer(0, kAnyCount),
                                                              shout->text()};
  } else if (const std::optional<JsonField> id = line.find("game_id")) {
    replay.game_id = id->text();
  } else if (const std::optional<JsonField> log = line.find("log")) {
    notes.logs[line["tick"].integer(1, kLastPossibleTick)] = log->text();
  }
}

}  // namespace

Json fault_json(const Fault& fault) {
  Json json{{"kind", name_of(fault.kind)}, {"message", fault.message.english}};
  if (!fault.message.chinese.empty()) json["message_zh"] = fault.message.chinese;
  return json;
}

Json fork_notes_json(const BotNotes& notes) {
  Json json = Json::object();
  for (const auto& [tick, name] : notes.earlier_names)
    json["earlier"].push_back({{"until", tick}, {"name", name}});
  if (!notes.forced_ticks.empty()) json["forced"] = notes.forced_ticks;
  return json;
}

Fault read_fault(const JsonField& field) {
  const std::optional<JsonField> chinese = field.find("message_zh");
  return {static_cast<FaultKind>(field["kind"].choice(kFaultKindNames)),
          {field["message"].text(), chinese ? chinese->text() : ""}};
}

std::string encode_replay(const Replay& replay) {
  LineCompressor out;
  out.add_line(json_text(game_line(replay)));
  out.end_frame();  // so far, the bytes depend on the setup and the answers alone
  for (Seat seat = 0; seat < replay.bots.size(); ++seat) add_notes(out, seat, replay.bots[seat]);
  if (!replay.game_id.empty()) out.add_line(json_text({{"seat", 0}, {"game_id", replay.game_id}}));
  out.end_frame();
  return out.take();
}

Replay decode_replay(std::string_view bytes) {
  std::optional<Replay> replay;
  std::size_t count = 0;
  const auto read_line = [&](std::string_view text) {
    if (++count > kMaxLines)
      throw InputError(tr("it has more than {} lines", "文件超过了 {} 行", kMaxLines));
    at_place(fmt::format("line {}", count), [&] {
      const Json line = parse_json(text);
      if (replay) {
        read_note(JsonField(line), *replay);
      } else {
        replay = read_game(JsonField(line));
      }
    });
  };
  if (is_compressed(bytes)) for_each_compressed_line(bytes, kTextLimits, read_line);
  if (!replay)
    throw InputError(
        tr("this is not a snakepit replay or a Battlesnake game file; `snakepit match --out "
           "FILE.pit` writes one",
           "这不是 snakepit 的回放文件，也不是 Battlesnake 的对局文件；`snakepit match --out "
           "FILE.pit` 可以生成一个"));
  return std::move(*replay);
}

Replay read_replay(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMaxFileBytes);
  return at_place(path.string(), [&] {
    std::optional<Replay> foreign = is_compressed(bytes) ? std::nullopt : read_foreign_game(bytes);
    return foreign ? std::move(*foreign) : decode_replay(bytes);
  });
}

void check_game_target(const std::filesystem::path& path, const Ruleset& ruleset) {
  return names_foreign_game(path) ? check_foreign_target(path, ruleset) : check_replay_target(path);
}

void save_game(const std::filesystem::path& path, const Replay& replay) {
  replace_file(path, names_foreign_game(path) ? foreign_game_text(replay) : encode_replay(replay));
}

void check_replay_target(const std::filesystem::path& path) {
  check_target(path, {".pit", kZstdMark, "a replay"});
}

}  // namespace snakepit
