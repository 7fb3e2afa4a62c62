#include "arcade/saves/map_shelf.h"
#include "arcade/saves/records.h"
#include "arcade/solo/shipped.h"
#include "support/support.h"

namespace snakepit::saves {
namespace {

void add_score(RecordFile& file, int points) {
  file.update([&](Records& records) { records.add("classic", {points, 2, "2026-12-25"}); });
}

TEST(Records, OfVersionOneOpenWhole) {
  const TempFolder folder;
  const std::string sample = contents(project_file("tests/data/scores-v1.json"));
  folder.write("scores.json", sample);
  const Records records = RecordFile(folder.path()).records();
  EXPECT_THAT(records.tables.at("classic"),
              ElementsAre(Score{12, 14, "2026-12-25"}, Score{3, 5, "2026-12-24"}));
  EXPECT_EQ(records.best("map:我的.map"), 1);
  EXPECT_TRUE(records.spells_forwards && !records.shows_hints);
}

TEST(Records, KeepTheTenBestAndTheEarlierOfEquals) {
  Records records;
  for (int points = 1; points <= 10; ++points) EXPECT_EQ(records.add("a", {2 * points, 1, ""}), 1U);
  EXPECT_EQ(records.add("a", {2, 1, ""}), 0U);
  EXPECT_EQ(records.add("a", {18, 1, ""}), 3U);
  EXPECT_EQ(records.tables["a"].size(), 10U);
}

TEST(Records, OfTwoGamesAtOnceAreBothKept) {
  const TempFolder folder;
  RecordFile one(folder.path() / "new");
  RecordFile other(folder.path() / "new");
  add_score(one, 5);
  add_score(other, 7);
  EXPECT_EQ(RecordFile(folder.path() / "new").records().tables.at("classic").size(), 2U);
}

TEST(Records, ThatAreDamagedAreSetAsideEachTime) {
  const TempFolder folder;
  for (const std::string number : {"1", "2"}) {
    folder.write("scores.json", "{\"version\": " + number + "x");
    RecordFile file(folder.path());
    EXPECT_THAT(file.take_troubles().at(0).english, HasSubstr("scores.json.damaged-" + number));
    add_score(file, 5);
  }
  EXPECT_EQ(contents(folder.path() / "scores.json.damaged-1"), "{\"version\": 1x");
  EXPECT_EQ(RecordFile(folder.path()).records().best("classic"), 5);
}

TEST(Records, OfANewerReleaseAreLeftAlone) {
  const TempFolder folder;
  const std::string path = folder.write("scores.json", R"({"version": 2})");
  RecordFile file(folder.path());
  add_score(file, 5);
  EXPECT_THAT(file.take_troubles().back().english, HasSubstr("newer release"));
  EXPECT_EQ(file.records().best("classic"), 5);
  EXPECT_EQ(contents(path), R"({"version": 2})");
}

TEST(MapShelf, OfAnInstalledCopyKeepsTheUsersEdits) {
  const TempFolder folder;
  const MapShelf shelf(folder.path() / "maps", {});
  EXPECT_EQ(contents(shelf.maps()[0].path), solo::shipped_maps()[0].text);
  folder.write("maps/sand_box.map", "mine");
  folder.write("maps/Own.MAP", "m 1 1\n# en: My own\r\n");
  const std::vector<ShelvedMap> maps = shelf.maps();
  EXPECT_EQ(contents(maps[0].path), "mine");
  EXPECT_EQ(maps.size(), 7U);
  EXPECT_EQ(maps.back().description().english, "My own");
  EXPECT_EQ(maps.back().score_key, "map:Own.MAP");
  EXPECT_EQ(shelf.at(folder.path() / "Own.MAP").score_key,
            "map:" + (folder.path() / "Own.MAP").string());
}

TEST(MapShelf, WorksWhereNothingCanBeWritten) {
  const TempFolder folder;
  const MapShelf shelf(std::filesystem::path(folder.write("a file", "")) / "maps", {});
  EXPECT_EQ(shelf.maps()[0].load().map.size.rows, 20);
}

}  // namespace
}  // namespace snakepit::saves
