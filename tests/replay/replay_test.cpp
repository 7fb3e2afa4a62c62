#include "core/text.h"
#include "match/match.h"
#include "replay/compression.h"
#include "replay/replay_file.h"
#include "replay/result.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

Replay house_game(std::size_t seats, std::uint64_t seed) {
  const std::vector<SnakeId> ids = distinct_ids(seats);
  std::vector<Entrant> entrants(seats);
  std::ranges::transform(ids, entrants.begin(), [](SnakeId id) {
    return Entrant{"@cautious", id, &Rules::standard().ruleset->house_bot("cautious")};
  });
  return Match(MatchSetup::fresh(Rules::standard(), ids, seed), entrants, nullptr,
               RunnerKind::rewind, Logs::keep)
      .finish();
}

std::string edited(const std::string& bytes, std::string_view from, std::string_view to) {
  LineCompressor out;
  for_each_compressed_line(bytes, {kMegabyte, kMegabyte}, [&](std::string_view line) {
    out.add_line(replace_all(line, from, to));
  });
  out.end_frame();
  return out.take();
}

TEST(Replay, OfVersionOneOpensWhole) {
  for (const std::string name : {"replay-v1", "replay-v1-from-position"}) {
    const Replay replay = read_replay(project_file("tests/data/" + name + ".pit"));
    EXPECT_EQ(replay.mismatch(), "");
    EXPECT_EQ(result_json(replay) + "\n", contents(project_file("tests/data/" + name + ".json")));
    EXPECT_THAT(replay.bots[0].logs.begin()->second, HasSubstr("beans"));
  }
}

TEST(Replay, KeepsEverything) {
  Replay replay = house_game(3, UINT64_MAX);
  replay.bots[1].logs = {{1, "第一\n\x1b\"\n"}, {7, "seven"}};
  replay.bots[2].faults = {{3, {FaultKind::memory, {"too much", "太多"}}}};
  replay.bots[2].fallback_reason = "a reason";
  replay.bots[2].move_cpu_us = {10, 250'000};
  const Replay read = decode_replay(encode_replay(replay));
  EXPECT_EQ(read.answers, replay.answers);
  EXPECT_EQ(read.bots[1].logs, replay.bots[1].logs);
  EXPECT_EQ(read.bots[2].move_cpu_us, replay.bots[2].move_cpu_us);
  EXPECT_EQ(result_json(read), result_json(replay));
}

TEST(Replay, IsTheSameForTheSameSeedAndAnswers) {
  EXPECT_EQ(encode_replay(house_game(4, 7)), encode_replay(house_game(4, 7)));
  EXPECT_NE(encode_replay(house_game(4, 7)), encode_replay(house_game(4, 8)));
}

TEST(Replay, OfTenSnakesIsUnderFiveKilobytesEvenWithWildTimings) {
  Replay replay = house_game(10, 1);
  Random random(1);
  for (BotNotes& notes : replay.bots) {
    notes.move_cpu_us.resize(240);
    for (int& time : notes.move_cpu_us)
      time = static_cast<int>(10 + random.below(90)) * std::array{10, 100, 1000}[random.below(3)];
  }
  EXPECT_LT(encode_replay(replay).size(), 5000U);
}

TEST(Replay, DoesNotVerifyOnceChanged) {
  const Replay original = house_game(2, 7);
  EXPECT_EQ(original.mismatch(), "");
  Replay replay = original;
  ++replay.ending.scores[0];
  EXPECT_THAT(replay.mismatch(), HasSubstr("scores"));
  replay = original;
  replay.answers.back()[0] = std::nullopt;
  EXPECT_NE(replay.mismatch(), "");
  replay = original;
  replay.answers.pop_back();
  EXPECT_THAT(replay.mismatch(), HasSubstr("before the end"));
  replay = original;
  replay.answers.push_back(replay.answers.back());
  EXPECT_THAT(replay.mismatch(), HasSubstr("nobody was asked"));
}

TEST(Replay, RefusesWhatItCannotRead) {
  const std::string good = encode_replay(house_game(2, 7));
  const auto error_for = [](const std::string& bytes) {
    return input_error([&] { decode_replay(bytes); });
  };
  EXPECT_THAT(error_for("int main() {}"), HasSubstr("not a snakepit replay"));
  EXPECT_THAT(error_for(good.substr(0, good.size() - 1)), HasSubstr("cut short"));
  EXPECT_THAT(error_for(edited(good, "\"version\":1", "\"version\":2")),
              HasSubstr("a newer release"));
  EXPECT_THAT(error_for(edited(good, "\"seat\":1", "\"seat\":2")),
              HasSubstr("line 3: seat: must be"));
  EXPECT_THAT(error_for(edited(good, "\"moves\":[\"", "\"moves\":[\"9")),
              HasSubstr("line 1: moves[0]"));
  EXPECT_THAT(error_for(edited(good, "classic", std::string(9 * kMegabyte, ' '))),
              HasSubstr("unpacks to more than"));
}

TEST(Replay, WithAnyByteDamagedIsRefusedOrUnchanged) {
  const std::string good = encode_replay(house_game(2, 7));
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::string damaged = good;
    damaged[at] = static_cast<char>(damaged[at] ^ (1 << (at % 8)));
    input_error([&] { EXPECT_EQ(encode_replay(decode_replay(damaged)), good) << at; });
  }
}

}  // namespace
}  // namespace snakepit
