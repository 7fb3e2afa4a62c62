#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>

#include "arcade/solo/dictionary.h"
#include "arcade/solo/free_cells.h"
#include "arcade/solo/ground.h"
#include "arcade/solo/sight.h"

// The single-player game; docs/game.md has its rules in full.
//
// The board wraps. In a step the snake moves and eats, and then the entities slide. The snake dies
// on a wall, on itself, on an entity, or when a barrier takes its last heart.
namespace snakepit::solo {

enum class Killer : std::uint8_t { wall, barrier, itself, entity };

inline constexpr std::array<std::string_view, 4> kKillerNames{"wall", "barrier", "itself",
                                                              "entity"};

struct Fate {
  Killer killer;
  Cell cell;
};

struct Entity {
  std::vector<Traveller> cells;
  std::u32string glyphs;
  Heading heading;
};

// The board of Classic and WordSnake, with a snake and no items.
Map classic_board();

// Pure: the map, the seed and the turns decide everything. A step takes time in proportion to the
// entities' cells, and to nothing else.
class Game {
 public:
  Game(const Map& map, std::uint64_t seed);
  static Game classic(std::uint64_t seed);
  // Scatters the 26 letters on `map`.
  static Game word_snake(Map map, std::uint64_t seed, Spelling spelling);

  // A turn back is ignored. Only while it is alive.
  void step(std::optional<Heading> turn = std::nullopt);

  Torus size() const { return ground_.size(); }
  const Ground& ground() const { return ground_; }
  const std::optional<Fate>& fate() const { return fate_; }
  int steps() const { return steps_; }
  int score() const { return score_; }
  int hearts() const { return hearts_; }
  int level() const;
  std::chrono::microseconds delay() const;

  Heading heading() const { return heading_; }
  const std::deque<Cell>& body() const { return body_; }  // head first
  const std::u32string& glyphs() const { return glyphs_; }
  const std::vector<Entity>& entities() const { return entities_; }
  const std::map<std::size_t, Item>& items() const { return items_; }  // by the cell's index
  Sights sights() const;

  // For WordSnake.
  std::optional<Spelling> spelling() const { return spelling_; }
  const std::vector<Word>& words() const { return words_; }
  // The last letters eaten that are still on the tail, in that order.
  std::string tail_letters() const;
  // Each letter that would finish a word, with the word.
  std::map<char, Word> hints() const;

 private:
  struct Occupants {
    std::uint32_t snake_serial = 0;  // 0 for none. Each cell that the head enters gets the next.
    std::uint32_t entities : 31 = 0;
    std::uint32_t has_item : 1 = 0;
  };

  Occupants& at(Cell cell) { return occupants_[size().index_of(cell)]; }
  const Occupants& at(Cell cell) const { return occupants_[size().index_of(cell)]; }

  void push_head(Cell cell);
  void pop_tail();
  void put_item(const Item& item);
  std::optional<Item> item_at(Cell cell) const;
  void add_entity(Entity entity);
  void mark_entity(const Entity& entity, bool is_there);

  std::optional<Killer> danger_at(Cell cell, bool tail_stays) const;
  void eat(const Item& item);
  void shed_word();
  void slide(Entity& entity);
  void scatter_owed();

  Ground ground_;
  Random random_;
  Traveller head_;
  FreeCells free_;
  std::vector<Occupants> occupants_;
  std::deque<Cell> body_;
  std::u32string glyphs_;
  std::uint32_t head_serial_ = 0;
  Heading heading_;
  std::vector<Entity> entities_;
  std::map<std::size_t, Item> items_;
  std::vector<Item> owed_;  // to appear as soon as a cell is free

  int hearts_;
  int score_ = 0;
  int foods_ = 0;
  int steps_ = 0;
  std::optional<Fate> fate_;
  std::optional<Spelling> spelling_;
  std::vector<Word> words_;
};

}  // namespace snakepit::solo
