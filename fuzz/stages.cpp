// A stages file, and a final that is played by it.

#include "final/final.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

constexpr std::size_t kStageSeats = 20;

void play_final(const finals::Format& format, std::size_t bots, std::uint64_t seed) {
  finals::Final final({format, bots, seed}, kStageSeats);
  Random random(seed);
  while (!final.is_over()) {
    const finals::Game game = final.due().at(0);
    GameResult result;
    for (const PlayerIndex player : game.table.players)
      result.push_back({.player = player, .score = static_cast<int>(random.below(3))});
    final.add(game.key, result);
  }
  require(!final.podium().empty(), "a final has a podium");
  require(final.awards().size() <= bots, "nobody gets two prizes");
}

void check_stages(std::string_view input) {
  const auto format = accepted([&] { return finals::parse_stages_file(input, "stages.toml"); });
  if (!format) return;
  require(finals::parse_stages_file(finals::stages_file(*format), "again") == *format,
          "saved stages are the same");
  for (const std::size_t bots : {2, 9, 23}) {
    if (succeeds([&] { format->sizes(bots, kStageSeats); }))
      play_final(*format, bots, input.size());
  }
}

Seeds stages_seeds() {
  return {repository_file("tests/data/stages-v1.toml"),
          finals::stages_file(finals::Format::course(23, kStageSeats)),
          finals::stages_file(finals::Format::knockout(9))};
}

}  // namespace

const Target kStages{"stages", check_stages, stages_seeds};

}  // namespace snakepit::fuzz
