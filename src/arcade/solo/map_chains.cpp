#include "arcade/solo/map_chains.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace snakepit::solo {
namespace {

std::string cell_text(Cell cell) {
  return fmt::format("{} {}", cell.row, cell.column);
}

class Linker {
 public:
  Linker(const std::vector<WrittenSegment>& segments, LoadedMap& loaded)
      : segments_(segments),
        loaded_(loaded),
        size_(loaded.map.size),
        segment_at_(size_.area(), kNone),
        walked_by_(segments.size(), 0),
        is_first_(segments.size()) {
    for (const Portal& portal : loaded.map.portals)
      targets_[size_.index_of(portal.cell)] = portal.target;
    for (std::size_t index = 0; index < segments.size(); ++index) {
      std::size_t& known = segment_at_[size_.index_of(segments[index].segment.cell)];
      if (known == kNone) {
        known = index;
        continue;
      }
      walked_by_[index] = kNone;
      loaded.errors.add(segments[index].place, "line {} has put a segment on this cell",
                        "第 {} 行已经在这一格放了一节身体", segments[known].place.line);
    }
  }

  void take_chain(const WrittenHead& head) {
    Chain chain{{}, head.heading};
    const bool is_whole = follow(head.cell, head.place, &chain);
    if (is_whole && head.length && *head.length != std::ssize(chain.body)) {
      loaded_.errors.add(head.length_place, "wrong length: the chain has {} segments, not {}",
                         "长度不对：这条链有 {} 节，而不是 {} 节", chain.body.size(), *head.length);
    }
    if (head.length) return loaded_.map.entities.push_back(std::move(chain));
    if (is_whole) turn_from_neck(head, chain);
    loaded_.map.snake = std::move(chain);
  }

  // Call it after all heads.
  void leave_the_rest_as_items() {
    claimed_walks_ = walks_;
    std::vector<Place> untaken;
    for (std::size_t index = 0; index < segments_.size(); ++index) {
      const WrittenSegment& written = segments_[index];
      is_first_[index] = walked_by_[index] == 0;
      if (is_first_[index]) follow(written.segment.cell, written.place, nullptr);
      if (walked_by_[index] <= claimed_walks_ || walked_by_[index] == kNone) continue;
      loaded_.map.items.push_back({written.segment.cell, ItemKind::segment, written.segment.glyph});
      if (!written.is_item) untaken.push_back(written.place);
    }
    if (loaded_.errors.count > 0) return;  // then they are most likely the rest of a broken chain
    for (const Place place : untaken) {
      loaded_.notes.add(place, "no c or e line takes this segment, so it lies as an item",
                        "没有 c 或 e 命令用到这一节，因此把它当作地上的物品");
    }
  }

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  bool is_linked(Cell cell, Cell next) const {
    const auto portal = targets_.find(size_.index_of(next));
    return (portal != targets_.end() && portal->second == cell) ||
           std::ranges::any_of(kHeadings,
                               [&](Heading way) { return size_.next(cell, way) == next; });
  }

  // Each segment is walked once. Without `chain`, it only checks. Returns whether it is whole.
  bool follow(Cell cell, Place named_at, Chain* chain) {
    const std::size_t walk = ++walks_;
    bool is_mixed = false;
    while (true) {
      const std::size_t index = segment_at_[size_.index_of(cell)];
      if (index == kNone) {
        return fail(named_at, "the chain breaks: there is no segment at {}",
                    "链断了：{} 处没有身体", cell);
      }
      if (walked_by_[index] == walk) {
        return fail(named_at, "the chain loops back to {}", "链绕回到了 {}，形成了环", cell);
      }
      if (walked_by_[index] != 0) return meet(index, named_at, chain != nullptr);
      walked_by_[index] = walk;
      const WrittenSegment& written = segments_[index];
      if (chain != nullptr) chain->body.push_back(written.segment);
      if (chain != nullptr && written.is_item && !std::exchange(is_mixed, true)) {
        loaded_.notes.add(written.place,
                          "this `i 3` is in a chain of `s` segments, and counts as one",
                          "这个 `i 3` 位于 `s` 的链中，因此按 `s` 处理");
      }
      if (written.is_faulty || !written.next) return !written.is_faulty;
      named_at = written.next_place;
      if (chain != nullptr && *written.next != cell && !is_linked(cell, *written.next)) {
        return fail(named_at, "the chain breaks: {} is not next to this segment",
                    "链断了：{} 与这一节不相邻", *written.next);
      }
      last_was_item_ = written.is_item;
      cell = *written.next;
    }
  }

  // A walk has come to a segment that an earlier one passed.
  bool meet(std::size_t index, Place named_at, bool is_claiming) {
    const Cell cell = segments_[index].segment.cell;
    const bool is_loose = !is_claiming && walked_by_[index] > claimed_walks_;
    if (is_loose && is_first_[index]) {  // the same chain, whose rest was written earlier
      is_first_[index] = false;
      return true;
    }
    if (is_claiming || is_loose || !last_was_item_) {
      return fail(named_at, "two chains share the segment at {}", "两条链共用了 {} 处的一节", cell);
    }
    loaded_.notes.add(named_at, "the segment at {} belongs to a body, so this item is eaten alone",
                      "{} 处的一节属于某个身体，因此这个物品只会被单独吃掉", cell_text(cell));
    return true;
  }

  bool fail(Place place, std::string_view english, std::string_view chinese, Cell cell) {
    loaded_.errors.add(place, english, chinese, cell_text(cell));
    return false;
  }

  void turn_from_neck(const WrittenHead& head, Chain& snake) {
    const auto hits_neck = [&](Heading heading) {
      return snake.body.size() > 1 && size_.next(head.cell, heading) == snake.body[1].cell;
    };
    // On a board two cells across, the neck lies both ways.
    if (!hits_neck(snake.heading) || hits_neck(opposite(snake.heading))) return;
    const bool is_sideways = snake.heading == Heading::left || snake.heading == Heading::right;
    if (!head.heading_is_number || !is_sideways) {
      return loaded_.errors.add(head.heading_place,
                                "heading {}, the snake would run into its own neck",
                                "方向为 {} 时，蛇会撞上自己的脖子", name_of(snake.heading));
    }
    snake.heading = opposite(snake.heading);
    loaded_.notes.add(
        head.heading_place,
        "this heading would drive the snake into its neck, so it is counted clockwise: {}",
        "按这个方向蛇会撞上自己的脖子，因此改按顺时针理解：{}", name_of(snake.heading));
  }

  const std::vector<WrittenSegment>& segments_;
  LoadedMap& loaded_;
  Torus size_;
  std::vector<std::size_t> segment_at_;
  std::vector<std::size_t> walked_by_;  // walks count from 1
  std::vector<bool> is_first_;          // of loose segments, as far as is known
  std::unordered_map<std::size_t, Cell> targets_;
  std::size_t walks_ = 0;
  std::size_t claimed_walks_ = 0;  // those that began at a head
  bool last_was_item_ = false;
};

}  // namespace

void link_chains(const std::vector<WrittenSegment>& segments, const std::vector<WrittenHead>& heads,
                 LoadedMap& loaded) {
  Linker linker(segments, loaded);
  for (const WrittenHead& head : heads) linker.take_chain(head);
  linker.leave_the_rest_as_items();
}

}  // namespace snakepit::solo
