#include <set>

#include "arcade/solo/shipped.h"
#include "arcade/solo/turn_queue.h"
#include "core/letters.h"
#include "support/maps.h"

namespace snakepit::solo {
namespace {

std::string state_of(const Game& game) {
  std::string text = utf8_of(game.glyphs());
  for (const Cell cell : game.body()) text += fmt::format(" {}{}", cell.row, cell.column);
  text += fmt::format(" score {} hearts {}", game.score(), game.hearts());
  for (const Entity& entity : game.entities()) {
    text += " |";
    for (const Traveller& part : entity.cells)
      text += fmt::format(" {}{}", part.cell.row, part.cell.column);
  }
  if (game.fate())
    text +=
        fmt::format(" killed by {}", kKillerNames[static_cast<std::size_t>(game.fate()->killer)]);
  return text;
}

struct RuleCase {
  std::string name;
  std::string commands;  // beside kSmallSnake
  std::string keys;
  std::string state;  // a cell is its row's digit and its column's
};

const std::string kThreeParts = "i 3 2 2 a\ni 3 2 3 b\ni 3 2 4 c\n";

const std::vector<RuleCase> kRuleCases{
    {"wraps right", "", ".......", "@o 20 27 score 0 hearts 2"},
    {"wraps up", "", "w..", "@o 41 01 score 0 hearts 2"},
    {"ignores reversing", "", "a", "@o 22 21 score 0 hearts 2"},
    {"wall kills", "b 1 2 3", "...", "@o 22 21 score 0 hearts 2 killed by wall"},
    {"barrier costs a heart", "b 3 2 2", "..", "@o 23 22 score 0 hearts 1"},
    {"last heart", "b 3 2 2\nb 3 2 3", "...", "@o 23 22 score 0 hearts 0 killed by barrier"},
    {"food", "i 1 2 2 #", ".", "@oo 22 21 20 score 1 hearts 2"},
    {"heart", "i 2 2 2 +", ".", "@o 22 21 score 0 hearts 3"},
    {"segments join the tail", kThreeParts, "...", "@oabc 24 23 22 21 20 score 0 hearts 2"},
    {"bites itself", kThreeParts, "...was",
     "@oabc 13 14 24 23 22 score 0 hearts 2 killed by itself"},
    {"follows its tail", "i 3 2 2 a\ni 3 2 3 b", "..wasd", "@oab 23 22 12 13 score 0 hearts 2"},
    {"stands on a portal", "b 2 2 2 4 5", ".", "@o 22 21 score 0 hearts 2"},
    {"comes out next", "b 2 2 2 4 5", "..", "@o 45 22 score 0 hearts 2"},
    {"two way portal", "b 2 2 2 4 5\nb 2 4 5 2 2", "...", "@o 46 45 score 0 hearts 2"},
    {"portal onto itself", "b 2 2 2 2 2", "...", "@o 24 23 score 0 hearts 2"},
    {"portal into a wall", "b 2 2 2 4 5\nb 1 4 5", "..",
     "@o 22 21 score 0 hearts 2 killed by wall"},
    {"entity is rigid and wraps", "s 0 6 A 0 7\ns 0 7 B 1 7\ns 1 7 C -1 -1\ne 0 6 up 3", ".",
     "@o 22 21 score 0 hearts 2 | 46 47 07"},
    {"entity waits at a wall", "b 1 0 3\ns 0 1 A -1 -1\ne 0 1 3 1", "...",
     "@o 24 23 score 0 hearts 2 | 02"},
    {"entity waits at a barrier", "b 3 1 2\ns 0 1 A 1 1\ns 1 1 B -1 -1\ne 0 1 3 2", "..",
     "@o 23 22 score 0 hearts 2 | 01 11"},
    {"entity waits for the snake", "s 1 2 A -1 -1\ne 1 2 down 1", "..",
     "@o 23 22 score 0 hearts 2 | 12"},
    {"and then goes on", "s 1 2 A -1 -1\ne 1 2 down 1", "...", "@o 24 23 score 0 hearts 2 | 22"},
    {"entity kills", "s 2 4 A -1 -1\ne 2 4 left 1", "..",
     "@o 22 21 score 0 hearts 2 | 23 killed by entity"},
    {"entities cross each other and items",
     "i 1 0 3 #\ns 0 2 A -1 -1\ne 0 2 3 1\ns 0 4 B -1 -1\ne 0 4 1 1", "..",
     "@o 23 22 score 0 hearts 2 | 04 | 02"},
    {"entity takes a portal cell by cell",
     "b 2 0 3 4 0\ns 0 2 A 0 1\ns 0 1 B 0 0\ns 0 0 C -1 -1\ne 0 2 3 3", "..",
     "@o 23 22 score 0 hearts 2 | 40 03 02"},
};

class SoloRule : public testing::TestWithParam<RuleCase> {};

TEST_P(SoloRule, Holds) {
  Game game(valid_map(small_map(kSmallSnake + GetParam().commands)), 1);
  press(game, GetParam().keys);
  EXPECT_EQ(state_of(game), GetParam().state);
}

INSTANTIATE_TEST_SUITE_P(Solo, SoloRule, testing::ValuesIn(kRuleCases), CaseName());

std::size_t count_of(const Game& game, ItemKind kind) {
  return static_cast<std::size_t>(std::ranges::count_if(
      game.items(), [&](const auto& entry) { return entry.second.kind == kind; }));
}

TEST(SoloGame, EveryFifthFoodBringsAHeartAndMoreSpeed) {
  Map map = Map::blank({1, 200});
  map.snake = {{{{0, 0}, '@'}}, Heading::right};
  for (int column = 1; column <= 40; ++column) map.items.push_back({{0, column}});
  Game game(map, 1);
  std::vector<long> delays;
  for (int foods = 0; foods < 30; ++foods, game.step()) {
    ASSERT_EQ(count_of(game, ItemKind::food), 40U);
    ASSERT_EQ(count_of(game, ItemKind::heart), static_cast<std::size_t>(foods / 5));
    if (foods % 5 == 4) delays.push_back(game.delay().count());
  }
  EXPECT_THAT(delays, ElementsAre(240'000, 180'000, 135'000, 101'250, 75'938, 70'000));
  EXPECT_EQ(game.level(), 7);
}

TEST(SoloGame, FoodAppearsOnlyWhereTheSnakeCanGet) {
  const Map map = valid_map("m 1 7\n0 0 0 1X0 0 1X\nf\ns 0 0 @ -1 -1\nc 0 0 1 3\ni 1 0 1 #");
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game(map, seed);
    game.step();
    ASSERT_EQ(game.items().begin()->second.cell, Cell(0, 2));
    game.step();
    ASSERT_THAT(game.items(), IsEmpty());
  }
}

TEST(SoloGame, DrawsBodyOverItemOverBlock) {
  const Map map =
      valid_map(small_map(kSmallSnake + "b 3 2 0\ni 1 2 0 F\nb 3 0 0\ni 2 0 0 H\nb 3 1 0"));
  const Game game(map, 1);
  for (const Sights& sights : {game.sights(), sights_of(map)}) {
    EXPECT_THAT((std::array{sights({2, 1}), sights({2, 0}), sights({0, 0}), sights({1, 0})}),
                ElementsAre(Sight{Thing::head, '@'}, Sight{Thing::body, 'o'},
                            Sight{Thing::heart, 'H'}, Sight{Thing::barrier, '='}));
  }
}

TEST(SoloGame, ClassicStartsAsItShould) {
  const Game game = Game::classic(3);
  EXPECT_EQ(state_of(game), "@o 1018 1017 score 0 hearts 3");
  EXPECT_EQ(count_of(game, ItemKind::food), 1U);
  const Map board = classic_board();
  std::array<int, 4> environment{};
  for (std::size_t index = 0; index < board.tiles.size(); ++index) {
    const Cell cell = board.size.cell_at(index);
    if (board[cell].block == Block::barrier)
      ++environment[(cell.row >= 10 ? 2U : 0U) + (cell.column >= 18 ? 1U : 0U)];
  }
  EXPECT_THAT(environment, ElementsAre(9, 0, 0, 9));
}

TEST(SoloGame, RandomPlayNeverOverlapsWhatMustNot) {
  Random random(1);
  for (const ShippedMap& shipped : shipped_maps()) {
    const LoadedMap loaded = load_map(shipped.text);
    ASSERT_EQ(loaded.errors.count + loaded.notes.count, 0U) << shipped.file_name;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Game game(loaded.map, seed);
      while (!game.fate() && game.steps() < 300) {
        std::set<std::size_t> body;
        for (const Cell cell : game.body()) body.insert(game.size().index_of(cell));
        ASSERT_EQ(body.size(), game.glyphs().size());
        for (const Entity& entity : game.entities()) {
          ASSERT_TRUE(std::ranges::none_of(entity.cells, [&](const Traveller& part) {
            const Block block = loaded.map[part.cell].block;
            return body.contains(game.size().index_of(part.cell)) || block == Block::wall ||
                   block == Block::barrier;
          }));
        }
        game.step(random.below(4) == 0 ? std::optional(kHeadings[random.below(4)]) : std::nullopt);
      }
    }
  }
}

TEST(WordSnake, ReadsTheLongestWordFromTheTail) {
  const auto word = [](std::string_view eaten, Spelling spelling = Spelling::backwards) {
    return finished_word(eaten, spelling).value_or(Word()).spelling;
  };
  EXPECT_EQ(word("zztac"), "cat");
  EXPECT_EQ(word("hctac"), "catch");
  EXPECT_EQ(word("tacz"), "");
  EXPECT_EQ(word("ta"), "");
  EXPECT_EQ(word("zzthat", Spelling::forwards), "that");
  EXPECT_EQ(word("orgen"), "");
  EXPECT_EQ(all_words().size(), 4640U);
  EXPECT_TRUE(std::ranges::is_sorted(all_words(), {}, &Word::spelling));
  for (const Word& each : all_words()) {
    ASSERT_TRUE(each.spelling.size() >= 3 && each.spelling.size() <= kLongestWord &&
                !each.meaning.empty());
  }
}

TEST(WordSnake, AWordBreaksOffScoresAndSlidesTheOtherWay) {
  for (const Spelling spelling : {Spelling::backwards, Spelling::forwards}) {
    const std::string letters = spelling == Spelling::backwards ? "ztac" : "zcat";
    Game game = Game::word_snake(classic_board(), 5, spelling);
    EXPECT_EQ(game.glyphs(), U"@@");
    press(game, keys_to_eat(game, letters.substr(0, 3)));
    EXPECT_EQ(game.hints().at(letters[3]).spelling, "cat");
    press(game, keys_to_eat(game, letters.substr(3)));
    EXPECT_EQ(game.glyphs(), U"@@z");
    EXPECT_EQ(game.body().size(), 3U);
    EXPECT_EQ(game.score(), 3);
    EXPECT_THAT(std::string(game.words().at(0).meaning), HasSubstr("猫"));
    EXPECT_EQ(game.entities().at(0).cells.size(), 3U);
    EXPECT_EQ(game.entities().at(0).heading, opposite(game.heading()));
    std::set<Glyph> lying;
    for (const auto& [index, item] : game.items()) lying.insert(item.glyph);
    EXPECT_EQ(lying.size(), 26U);
  }
}

TEST(TurnQueue, TakesQuickTurnsInOrderAndDropsIdleOnes) {
  TurnQueue turns;
  for (const Heading key :
       {Heading::right, Heading::left, Heading::up, Heading::up, Heading::down, Heading::left}) {
    turns.add(key, Heading::right);
  }
  EXPECT_THAT((std::array{turns.take(), turns.take(), turns.take()}),
              ElementsAre(Heading::up, Heading::left, std::nullopt));
}

}  // namespace
}  // namespace snakepit::solo
