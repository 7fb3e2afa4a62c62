// A .pit file, or the text inside one: checksums would turn away nearly every mutated file.

#include <zstd.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "game/position_json.h"
#include "replay/compression.h"
#include "replay/film.h"
#include "replay/replay_file.h"
#include "replay/result.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

// A short file may rightly ask for 10,000 ticks, and under the sanitizers that would stall the
// search.
constexpr int kMostTicksPlayed = 130;
constexpr int kMostTicksFilmed = 4;

std::string packed(std::string_view text) {
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
  return bytes;
}

std::string unpacked(std::string_view bytes) {
  std::string text;
  for_each_compressed_line(bytes, {kMegabyte, kMegabyte},
                           [&](std::string_view line) { text.append(line) += '\n'; });
  return text;
}

void watch(const Replay& replay, Seat seat) {
  replay.mismatch();
  result_json(replay);
  replay.bots[seat].folder.after(replay.ticks_played());
  FilmWriter film({seat, true});
  const std::string lines = film.write(replay, true, kMostTicksFilmed);
  require(film.has_ended() == (replay.answers.size() <= kMostTicksFilmed), "a film has its length");
  require(valid_utf8(lines) == lines, "a film is UTF-8");
}

void check_replay(std::string_view input) {
  const std::string bytes = is_compressed(input) ? std::string(input) : packed(input);
  const auto replay = accepted([&] { return decode_replay(bytes); });
  if (!replay) return;
  check_saved(*replay);
  watch(
      replay->until(std::min(replay->ticks_played(), replay->setup.start.tick + kMostTicksPlayed)),
      input.size() % replay->bots.size());
}

Seeds replay_seeds() {
  Seeds seeds;
  for (const std::string name :
       {"v1", "v1-from-position", "v1-with-files", "v1-zone", "v1-zone2025", "forged"}) {
    seeds.push_back(repository_file("tests/data/replay-" + name + ".pit"));
    seeds.push_back(unpacked(seeds.back()));
  }
  for (const std::string& position : kPosition.seeds()) {
    const SavedPosition saved = read_position(JsonField(parse_json(position)));
    Replay replay = Replay::unplayed({saved.rules, saved.position, saved.position.tick + 3});
    replay.answers.assign(3, Answers(replay.bots.size(), Move::right));
    replay.ending = Ending::of(replay.play_back());
    seeds.push_back(unpacked(encode_replay(replay)));
  }
  return seeds;
}

}  // namespace

void check_saved(const Replay& replay) {
  const Replay again = decode_replay(encode_replay(replay));
  const auto game = [](const Replay& each) {
    return std::tie(each.setup.rules, each.setup.start, each.setup.last_tick, each.setup.focus,
                    each.answers, each.ending);
  };
  const auto notes = [](const BotNotes& each) {
    return std::tie(each.name, each.runner, each.fallback_reason, each.dialect, each.cpu,
                    each.move_cpu_us, each.faults, each.logs, each.folder);
  };
  require(game(again) == game(replay), "a saved replay has the same game");
  require(std::ranges::equal(again.bots, replay.bots, {}, notes, notes),
          "a saved replay has the same notes");
}

const Target kReplay{"replay", check_replay, replay_seeds};

}  // namespace snakepit::fuzz
