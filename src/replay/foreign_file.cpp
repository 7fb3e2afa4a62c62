#include "replay/foreign_file.h"

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"

namespace snakepit {

std::optional<Replay> read_foreign_game(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  for (const Ruleset* ruleset : all_rulesets()) {
    std::optional<ForeignGame> game =
        ruleset->formats.read_game ? ruleset->formats.read_game(text) : std::nullopt;
    if (!game) continue;
    Replay replay = Replay::unplayed({game->rules, game->start, game->start.tick + kMaxTicks});
    replay.answers = std::move(game->answers);
    for (Seat seat = 0; seat < replay.bots.size(); ++seat) {
      replay.bots[seat].name = game->names[seat];
      replay.bots[seat].runner = "file";
    }
    for (const auto& [tick, seat] : game->guessed) {
      replay.bots[seat].logs[tick] =
          "[the file does not hold this move, and others would have ended the same way / "
          "文件里没有这一步，别的走法也可能得到同样的结果]\n";
    }
    const Position last = replay.play_back();
    if (!replay.setup.is_over(last)) replay.setup.cut_short(last.tick);
    replay.ending = Ending::of(last);
    return replay;
  }
  return std::nullopt;
}

bool names_foreign_game(const std::filesystem::path& path) {
  return ascii_lower(path.extension().string()) == ".jsonl";
}

void check_foreign_target(const std::filesystem::path& path, const Ruleset& ruleset) {
  if (!ruleset.formats.write_game) {
    throw InputError(tr("{}: a game of {} is saved only as a .pit file",
                        "{}：{} 的对局只能保存为 .pit 文件", path.string(), ruleset.name));
  }
  check_target(path, {".jsonl", "{\"id\":", "a game file"});
}

std::string foreign_game_text(const Replay& replay) {
  const std::unique_ptr<Wire> wire = replay.setup.rules.wire(ids_of(replay.setup.start));
  std::vector<std::string> inputs;
  const auto add = [&](const Position& position, const Answers& /*answers*/) {
    // The file shows a snake's last move only if it is the reader then.
    Seat reader = 0;
    for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
      if (const std::optional<Death>& death = position.snakes[seat].death;
          death && death->tick == position.tick)
        reader = seat;
    }
    replay.brief(*wire, position.tick);
    wire->write_input(position, reader, Dialect::usual, inputs.emplace_back());
  };
  const Position last = replay.play_back(add);
  add(last, {});
  return replay.setup.rules.ruleset->formats.write_game(inputs, last);
}

}  // namespace snakepit
