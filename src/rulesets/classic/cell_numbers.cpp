#include "rulesets/classic/cell_numbers.h"

#include "game/wire.h"

namespace snakepit::classic {
namespace {

std::ptrdiff_t count_clashes(SnakeId id, std::span<const SnakeId> ids) {
  return std::ranges::count_if(
      ids, [id](SnakeId other) { return CellNumbers(id).clashes_with(CellNumbers(other)); });
}

}  // namespace

std::vector<SnakeId> public_ids(std::span<const SnakeId> ids) {
  std::vector<SnakeId> shown(ids.begin(), ids.end());
  std::int64_t next = kFirstStandIn;
  for (SnakeId& id : shown) {
    const bool clashes_only_with_itself = count_clashes(id, ids) == 1;
    if (CellNumbers(id).readable() && clashes_only_with_itself) continue;
    while (count_clashes(SnakeId(next), ids) > 0) ++next;
    id = SnakeId(next++);
  }
  return shown;
}

std::vector<int> id_codes(SnakeId id) {
  const CellNumbers cells(id);
  return {cells.body(),
          cells.neck(3),
          cells.head(Heading::left) / 10,
          cells.head(Heading::left),
          cells.head(Heading::right),
          -cells.head(Heading::right, 1),
          -cells.head(Heading::right, 2)};
}

}  // namespace snakepit::classic
