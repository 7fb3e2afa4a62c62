#include "match/match.h"
#include "replay/replay_file.h"
#include "support/bot_test.h"
#include "support/positions.h"

namespace snakepit {
namespace {

TEST(FolderHistory, GivesBackEachTicksFilesThroughAReplay) {
  Random random(1);
  Replay replay = Replay::unplayed(MatchSetup::fresh(Rules::standard(), distinct_ids(1), 1));
  replay.ending = Ending::of(replay.setup.start);
  std::vector<Files> truth(1);
  for (int tick = 1; tick <= 200; ++tick) {
    Files files = truth.back();
    const std::string name{'\xb1', static_cast<char>('a' + random.below(3))};
    std::string& bytes = files[name];
    if (random.below(4) == 0) bytes.resize(random.below(bytes.size() + 1));
    for (auto count = random.below(9); count > 0; --count)
      bytes += static_cast<char>(random.next());
    if (random.below(8) == 0) files.erase(name);
    replay.bots[0].folder.changes[tick] = change_between(truth.back(), files);
    truth.push_back(files);
  }
  const FolderHistory read = decode_replay(encode_replay(replay)).bots[0].folder;
  for (std::size_t tick = 0; tick < truth.size(); ++tick) {
    ASSERT_EQ(read.after(static_cast<int>(tick)), truth[tick]) << tick;
  }
}

TEST(FolderHistory, OfVersionOneOpensWhole) {
  const Replay replay = read_replay(project_file("tests/data/replay-v1-with-files.pit"));
  EXPECT_EQ(replay.bots[0].folder.after(3), (Files{{"n", "xxx"}}));
}

TEST(FolderHistory, KeepsNoMoreOfAFileThanThereWas) {
  const FolderChange change{{"cut", {2, "x"}}, {"short", {9, "y"}}, {"new", {3, "z"}}};
  EXPECT_EQ(changed({{"cut", "abcd"}, {"short", "ab"}, {"gone", "a"}}, change),
            (Files{{"cut", "abx"}, {"short", "aby"}, {"new", "z"}}));
}

TEST(FolderHistory, ChangesAFileWithoutCopyingIt) {
  Files files{{"notes", std::string(1000, 'a')}};
  const void* const place = files.at("notes").data();
  files = changed(std::move(files), {{"notes", {999, "b"}}});
  EXPECT_EQ(static_cast<const void*>(files.at("notes").data()), place);
}

TEST(FolderHistory, RefusesAMemoryThatNoRulesetAllows) {
  const auto error_with = [](const std::string& name, const FileChange& file) {
    Replay replay = Replay::unplayed(MatchSetup::fresh(Rules::named("zone"), distinct_ids(1), 1));
    replay.ending = Ending::of(replay.setup.start);
    replay.bots[0].folder.changes[1] = {{name, file}};
    return input_error([&] { decode_replay(encode_replay(replay)); });
  };
  EXPECT_EQ(error_with(kMemoryName, {4095, "a"}), "no error");
  EXPECT_THAT(error_with(kMemoryName, {4095, "ab"}), HasSubstr("a memory has at most 4096 bytes"));
  EXPECT_EQ(error_with("notes", {4095, "ab"}), "no error");
}

class NotedMatch : public BotTest {
 protected:
  // Each move opens its notes in `mode`, and writes 100 KB that differ from the last.
  FolderHistory history_with(const std::string& mode) const {
    const std::vector<SnakeId> ids = distinct_ids(1);
    const std::vector<Entrant> entrants{{"mine.c", ids[0], build(kUsualHeaders + R"(
      int main(void) {
        char* page = malloc(100000);
        memset(page, 'a' + time(0) % 26, 100000);
        FILE* notes = fopen("notes", ")" + mode + R"(");
        if (ftell(notes) < 900000) fwrite(page, 1, 100000, notes);
        printf("%d", (int)(time(0) % 4));
      })")}};
    MatchSetup setup = MatchSetup::fresh(Rules::standard(), ids, 1);
    setup.rules.settings.move_ms = 10'000;
    setup.last_tick = 30;
    const Replay replay = Match(setup, entrants, &sandbox, RunnerKind::rewind, Logs::keep).finish();
    EXPECT_THAT(replay.bots[0].faults, IsEmpty());
    return decode_replay(encode_replay(replay)).bots[0].folder;
  }
};

TEST_F(NotedMatch, StoresAGrowingFileOnce) {
  const FolderHistory history = history_with("a");
  EXPECT_EQ(history.lost_at, std::nullopt);
  EXPECT_EQ(history.changes.size(), 9U);
  EXPECT_EQ(history.after(30).at("notes").size(), 900'000U);
}

TEST_F(NotedMatch, SaysFromWhenTheNotesWereTooMuch) {
  const FolderHistory history = history_with("w");
  EXPECT_EQ(history.lost_at, 21);
  EXPECT_EQ(history.changes.size(), 20U);
}

}  // namespace
}  // namespace snakepit
