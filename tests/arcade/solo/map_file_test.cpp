#include "core/text.h"
#include "support/maps.h"
#include "tui/solo/drawing_board.h"

namespace snakepit::solo {
namespace {

using testing::StartsWith;

const std::string kSampleMap = contents(project_file("tests/data/map-v1.map"));

TEST(MapFile, OfVersionOneOpensWhole) {
  const Map map = valid_map(kSampleMap);
  EXPECT_EQ(picture_of(map.size, sights_of(map)),
            "+----------+\n|# 墙O   . |\n|o @   $   |\n|= + z 鱼> |\n+----------+");
  EXPECT_THAT(map.portals, ElementsAre(Portal{{0, 2}, {1, 4}}));
  EXPECT_EQ(map.hearts, 4);
  EXPECT_EQ(map.snake.heading, Heading::right);
  EXPECT_EQ(map.entities.at(0).heading, Heading::up);
  EXPECT_THAT(map.comments, ElementsAre(" en: A sample."));
}

TEST(MapFile, AsPeopleSaveItIsTheSameMap) {
  const auto with = [](std::string_view from, std::string_view to) {
    EXPECT_THAT(kSampleMap, HasSubstr(std::string(from)));
    return replace_all(kSampleMap, from, to);
  };
  for (const std::string& text : {with("\n", "\r\n"),
                                  with("\n", "\r"),
                                  with("\n", "\n\n"),
                                  with("0 \n", "0\n"),
                                  with("0.\n", "0. \t\n"),
                                  "\xEF\xBB\xBF" + kSampleMap,
                                  "My map\n" + kSampleMap,
                                  std::string(trim(kSampleMap)),
                                  encoded(kSampleMap, "GBK"),
                                  encoded(kSampleMap, "UTF-16"),
                                  encoded(kSampleMap, "UTF-16BE"),
                                  with("m 3 5", "M\t3\t5"),
                                  with("\nf\n", "\nF \n"),
                                  with("c 1 1 4 3", "\tC 1  1 4 RIGHT # me"),
                                  with("c 1 1 4 3", "c 1, 1, 4, 3"),
                                  with("c 1 1 4 3", "ｃ　１ １ ４ ３"),
                                  with("c 1 1 4 3", "s 1 1 4 3"),
                                  with("c 1 1 4 3", "c 1 1 4 1"),
                                  with("s 1 0 o -1 -1", "i 3 1 0 o -5 -9"),
                                  with("1墙", "1墙\uFE0F")}) {
    EXPECT_EQ(valid_map(text), valid_map(kSampleMap)) << text;
  }
}

struct FindingCase {
  std::string name;
  std::string text;
  std::vector<std::string> errors;  // how each starts
  std::vector<std::string> notes{};
};

std::string with_snake(const std::string& commands) {  // which start on line 11
  return small_map(kSmallSnake + commands);
}

const std::vector<FindingCase> kFindingCases{
    {"empty", "", {"1:1: a map starts with"}},
    {"too large", "m 1001 5", {"1:3: the height must be a number from 1 to 1000"}},
    {"bad rows",
     "m 3 2\n0墙7 \n0 \n0 0 0 \n0 0 \nf\ns 0 0 @ -1 -1\nc 0 0 1 0",
     {"2:3: a block's digit", "3:3: this row has 1 cells", "4:5: this row has more",
      "5:1: the m line gives 3 rows"}},
    {"no f",
     "m 2 1\n0 \ns 0 0 @ -1 -1\nc 0 0 1 0",
     {"3:1: the grid has 1 rows", "3:1: a line with f"}},
    {"no snake", small_map("i 1 0 0 #"), {"8:1: there is no snake"}},
    {"all in one run",
     with_snake("x 1\nb 4 5 0\nb 2 0 0\ni 1 0 8 ab\ne 0 0 north 1\nc 2 1 3 3"),
     {"11:1: there is no command", "12:3: a block's type", "12:5: off the board",
      "13:8: this line must be", "14:7: off the board", "14:9: one character", "15:7: a heading is",
      "16:1: line 10 has made the snake"}},
    {"loop", small_map("s 0 0 a 0 1\ns 0 1 b 0 0\nc 0 0 1 0"), {"9:9: the chain loops"}},
    {"loop of loose segments", with_snake("i 3 0 0 a 0 0"), {"11:11: the chain loops"}},
    {"break",
     small_map("s 0 0 a 0 1\nc 0 0 1 0"),
     {"8:9: the chain breaks: there is no segment at 0 1"}},
    {"gap",
     small_map("s 0 0 a 3 3\ns 3 3 b -1 -1\nc 0 0 1 0"),
     {"8:9: the chain breaks: 3 3 is not next"}},
    {"shared", with_snake("s 1 0 A 2 0\ne 1 0 0 2"), {"11:9: two chains share the segment at 2 0"}},
    {"shared by loose segments",
     with_snake("s 0 0 a 0 1\ns 0 2 b 0 1\ns 0 1 c -1 -1"),
     {"12:9: two chains share"}},
    {"two on a cell", with_snake("s 2 0 x -1 -1"), {"11:1: line 9 has put a segment"}},
    {"wrong length",
     with_snake("s 0 0 A -1 -1\ne 0 0 0 2"),
     {"12:9: wrong length: the chain has 1"}},
    {"into its neck", small_map("s 0 0 @ 1 0\ns 1 0 o -1 -1\nc 0 0 1 2"), {"10:9: heading down"}},
    {"newer", with_snake("# snakepit map 2"), {"11:1: a newer release"}},
    {"clockwise",
     small_map("c 0 0 1 3\ns 0 1 o -1 -1\ns 0 0 @ 0 1"),
     {},
     {"8:9: this heading would drive"}},
    {"misprint", small_map("s 0 0 7 -1 -1\ns 0 0 1 3"), {}, {"9:1: an s line with four numbers"}},
    {"odd portals",
     with_snake("b 2 0 0 0 0\nb 2 0 1 0 2\nb 1 0 2"),
     {},
     {"11:9: this portal leads onto itself", "12:9: this portal leads into a wall"}},
    {"mixed chains",
     with_snake("i 3 0 0 a 0 1\ns 0 1 b -1 -1\ni 3 4 4 c 2 0"),
     {},
     {"12:1: no c or e line takes", "13:11: the segment at 2 0 belongs"}},
    {"controls",
     with_snake("i 1 0 0 \x1b\ni 1 0 1 \u202e"),
     {},
     {"11:9: U+001B cannot be drawn", "12:9: U+202E"}},
};

class MapFinding : public testing::TestWithParam<FindingCase> {};

TEST_P(MapFinding, HasItsPlace) {
  const LoadedMap loaded = load_map(GetParam().text);
  const auto starting = [](const std::vector<std::string>& starts) {
    std::vector<testing::Matcher<std::string>> matchers(starts.size());
    std::ranges::transform(starts, matchers.begin(),
                           [](const std::string& start) { return StartsWith(start); });
    return testing::ElementsAreArray(matchers);
  };
  EXPECT_THAT(texts_of(loaded.errors), starting(GetParam().errors));
  EXPECT_THAT(texts_of(loaded.notes), starting(GetParam().notes));
}

INSTANTIATE_TEST_SUITE_P(Solo, MapFinding, testing::ValuesIn(kFindingCases), CaseName());

TEST(MapFile, APortalInTheGridIsEmptyUntilItHasATarget) {
  const Map map = valid_map("m 1 3\n2A2B0 \nf\nb 2 0 1 0 2\ns 0 2 @ -1 -1\nc 0 2 1 0");
  EXPECT_THAT(map.tiles, ElementsAre(Tile{Block::empty, 'A'}, Tile{Block::portal, 'B'}, Tile()));
}

// Whatever can be made in the editor, by any keys.
TEST(MapFile, SavingAndLoadingGivesTheSameMap) {
  constexpr std::u32string_view kGlyphs = U"#,;3-sf墙，🐍é";
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const auto side = [&] { return 1 + static_cast<int>(random.below(8)); };
    tui::DrawingBoard board(new_map({side(), side()}));
    for (int key = 0; key < 300; ++key) {
      switch (random.below(16)) {
        case 0: board.take(static_cast<tui::Tool>(random.below(9))); break;
        case 1:
          board.set_glyphs(std::u32string(kGlyphs.substr(random.below(kGlyphs.size()))));
          break;
        case 2: random.below(2) == 0 ? board.change_hearts(1) : board.undo(); break;
        case 3:
        case 4:
        case 5:
        case 6:
        case 7: board.use(random.below(2) == 0); break;
        default: board.move(kHeadings[random.below(4)]);
      }
    }
    ASSERT_EQ(valid_map(map_text(board.map())), board.map()) << map_text(board.map());
  }
}

TEST(MapFile, ARowOfBlanksIsReadToItsLastLetter) {
  const std::string row = "m 1 1000\n0" + std::string(100'000, ' ');
  EXPECT_THAT(texts_of(load_map(row).errors),
              testing::Contains(StartsWith("2:3: this row has 1 cells")));
  EXPECT_THAT(texts_of(load_map(row + "x").errors),
              testing::Contains(StartsWith("2:3: a block's digit")));
}

TEST(MapFile, ADamagedOneIsRefusedOrPlaysAndSavesTrue) {
  int playable = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    std::string text = kSampleMap;
    for (auto edits = 1 + random.below(3); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(2), 1,
                   "01234 \n-sic#\x1b\xff"[random.below(14)]);
    }
    const LoadedMap loaded = load_map(text);
    ASSERT_THAT(picture_of(loaded.map.size, sights_of(loaded.map)), Not(HasSubstr("\x1b")));
    if (loaded.errors.count > 0) continue;
    ++playable;
    Game game(loaded.map, seed);
    press(game, "..w.a..s.d");
    ASSERT_EQ(valid_map(map_text(loaded.map)), loaded.map) << text;
  }
  EXPECT_GT(playable, 100);
}

}  // namespace
}  // namespace snakepit::solo
