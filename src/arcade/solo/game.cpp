#include "arcade/solo/game.h"

#include <algorithm>
#include <cmath>

namespace snakepit::solo {
namespace {

constexpr int kPointsForALevel = 5;
constexpr int kFoodsForAHeart = 5;
constexpr double kFirstDelayMicroseconds = 240'000;
constexpr double kLeastDelayMicroseconds = 70'000;
constexpr double kDelayFactor = 0.75;

}  // namespace

Map classic_board() {
  constexpr Torus kSize{20, 36};  // fits 80 by 24, at two columns a cell
  constexpr int kBar = kSize.columns / 4;
  Map map = Map::blank(kSize);
  const Tile barrier{Block::barrier, usual_glyph(Block::barrier)};
  for (int column = kBar / 2; column < kBar / 2 + kBar; ++column) {
    map[{kSize.rows / 4, column}] = barrier;
    map[{kSize.rows - 1 - kSize.rows / 4, kSize.columns - 1 - column}] = barrier;
  }
  const Cell head(kSize.rows / 2, kSize.columns / 2);
  map.snake = {{{head, kHeadGlyph}, {neighbour(head, Heading::left), kBodyGlyph}}, Heading::right};
  return map;
}

Game::Game(const Map& map, std::uint64_t seed)
    : ground_(map),
      random_(seed),
      head_(ground_.traveller_in(map.snake, 0)),
      free_(ground_.reachable_floor(head_)),
      occupants_(map.size.area()),
      heading_(map.snake.heading),
      hearts_(map.hearts) {
  const std::vector<Segment>& body = map.snake.body;
  std::for_each(body.rbegin(), body.rend(),
                [&](const Segment& segment) { push_head(segment.cell); });
  for (const Segment& segment : body) glyphs_ += segment.glyph;
  for (const Item& item : map.items) put_item(item);
  for (const Chain& chain : map.entities) {
    Entity entity{{}, {}, chain.heading};
    for (const Segment& segment : chain.body) {
      entity.cells.push_back(ground_.traveller_in(chain, entity.cells.size()));
      entity.glyphs += segment.glyph;
    }
    add_entity(std::move(entity));
  }
}

Game Game::classic(std::uint64_t seed) {
  Game game(classic_board(), seed);
  game.owed_.push_back({{}, ItemKind::food, kFoodGlyph});
  game.scatter_owed();
  return game;
}

Game Game::word_snake(Map map, std::uint64_t seed, Spelling spelling) {
  for (Segment& segment : map.snake.body) segment.glyph = kHeadGlyph;
  Game game(map, seed);
  game.spelling_ = spelling;
  for (Glyph letter = 'a'; letter <= 'z'; ++letter)
    game.owed_.push_back({{}, ItemKind::segment, letter});
  game.scatter_owed();
  return game;
}

int Game::level() const {
  return 1 + score_ / kPointsForALevel;
}

std::chrono::microseconds Game::delay() const {
  return std::chrono::microseconds(std::lround(std::max(
      kFirstDelayMicroseconds * std::pow(kDelayFactor, level() - 1), kLeastDelayMicroseconds)));
}

void Game::push_head(Cell cell) {
  body_.push_front(cell);
  at(cell).snake_serial = ++head_serial_;
  free_.cover(size().index_of(cell));
}

void Game::pop_tail() {
  at(body_.back()).snake_serial = 0;
  free_.uncover(size().index_of(body_.back()));
  body_.pop_back();
}

void Game::put_item(const Item& item) {
  items_[size().index_of(item.cell)] = item;
  at(item.cell).has_item = 1;
  free_.cover(size().index_of(item.cell));
}

std::optional<Item> Game::item_at(Cell cell) const {
  return at(cell).has_item != 0 ? std::optional(items_.at(size().index_of(cell))) : std::nullopt;
}

void Game::add_entity(Entity entity) {
  mark_entity(entities_.emplace_back(std::move(entity)), true);
}

void Game::mark_entity(const Entity& entity, bool is_there) {
  for (const Traveller& part : entity.cells) {
    if (is_there) {
      ++at(part.cell).entities;
      free_.cover(size().index_of(part.cell));
    } else {
      --at(part.cell).entities;
      free_.uncover(size().index_of(part.cell));
    }
  }
}

std::optional<Killer> Game::danger_at(Cell cell, bool tail_stays) const {
  if (ground_[cell].block == Block::wall) return Killer::wall;
  if (at(cell).entities > 0) return Killer::entity;
  if (at(cell).snake_serial != 0 && (tail_stays || cell != body_.back())) return Killer::itself;
  return std::nullopt;
}

void Game::step(std::optional<Heading> turn) {
  assert(!fate_);
  ++steps_;
  if (turn && *turn != opposite(heading_)) heading_ = *turn;
  const Traveller next = ground_.after(head_, heading_);
  const std::optional<Item> item = item_at(next.cell);
  const bool grows = item && item->kind != ItemKind::heart;
  if (const std::optional<Killer> killer = danger_at(next.cell, grows)) {
    fate_ = {*killer, next.cell};
    return;
  }
  if (!grows) pop_tail();
  push_head(next.cell);
  head_ = next;
  if (item) eat(*item);
  if (ground_[next.cell].block == Block::barrier && --hearts_ == 0) {
    fate_ = {Killer::barrier, next.cell};
    return;
  }
  for (Entity& entity : entities_) slide(entity);
  scatter_owed();
}

void Game::eat(const Item& item) {
  items_.erase(size().index_of(item.cell));
  at(item.cell).has_item = 0;
  free_.uncover(size().index_of(item.cell));
  if (item.kind == ItemKind::heart) {
    ++hearts_;
  } else if (item.kind == ItemKind::food) {
    ++score_;
    glyphs_ += kBodyGlyph;
    owed_.push_back({{}, ItemKind::food, kFoodGlyph});
    if (++foods_ % kFoodsForAHeart == 0) owed_.push_back({{}, ItemKind::heart, kHeartGlyph});
  } else {
    glyphs_ += item.glyph;
    if (!spelling_) return;
    owed_.push_back(item);
    shed_word();
  }
}

void Game::shed_word() {
  const std::optional<Word> word = finished_word(tail_letters(), *spelling_);
  if (!word) return;
  Entity entity{{}, {}, opposite(heading_)};
  while (entity.cells.size() < word->spelling.size()) {
    entity.cells.push_back({body_.back()});
    entity.glyphs += glyphs_.back();
    glyphs_.pop_back();
    pop_tail();
  }
  add_entity(std::move(entity));
  score_ += static_cast<int>(word->spelling.size());
  words_.push_back(*word);
}

void Game::slide(Entity& entity) {
  const bool must_wait = std::ranges::any_of(entity.cells, [&](const Traveller& part) {
    const Cell next = ground_.after(part, entity.heading).cell;
    const Block block = ground_[next].block;
    return block == Block::wall || block == Block::barrier || at(next).snake_serial != 0;
  });
  if (must_wait) return;
  mark_entity(entity, false);
  for (Traveller& part : entity.cells) part = ground_.after(part, entity.heading);
  mark_entity(entity, true);
}

void Game::scatter_owed() {
  for (; !owed_.empty(); owed_.pop_back()) {
    const std::optional<std::size_t> index = free_.pick(random_);
    if (!index) return;
    owed_.back().cell = size().cell_at(*index);
    put_item(owed_.back());
  }
}

std::string Game::tail_letters() const {
  std::string letters;
  for (auto glyph = glyphs_.rbegin(); glyph != glyphs_.rend() && letters.size() < kLongestWord;
       ++glyph) {
    if (*glyph < 'a' || *glyph > 'z') break;
    letters.insert(letters.begin(), static_cast<char>(*glyph));
  }
  return letters;
}

std::map<char, Word> Game::hints() const {
  std::map<char, Word> hints;
  const std::string eaten = tail_letters();
  for (char letter = 'a'; spelling_ && letter <= 'z'; ++letter) {
    if (const std::optional<Word> word = finished_word(eaten + letter, *spelling_))
      hints[letter] = *word;
  }
  return hints;
}

Sights Game::sights() const {
  std::unordered_map<std::size_t, Glyph> entity_glyphs;
  for (const Entity& entity : entities_) {
    for (std::size_t part = 0; part < entity.cells.size(); ++part) {
      entity_glyphs[size().index_of(entity.cells[part].cell)] = entity.glyphs[part];
    }
  }
  return [this, over = std::move(entity_glyphs)](Cell cell) -> Sight {
    const Occupants& here = at(cell);
    if (here.snake_serial != 0) {
      const std::size_t from_head = head_serial_ - here.snake_serial;
      return {from_head == 0 ? Thing::head : Thing::body, glyphs_[from_head]};
    }
    if (here.entities > 0) return {Thing::entity, over.at(size().index_of(cell))};
    return here.has_item != 0 ? sight_of(*item_at(cell)) : sight_of(ground_[cell]);
  };
}

}  // namespace snakepit::solo
