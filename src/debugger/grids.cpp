#include "debugger/grids.h"

#include <fmt/core.h>

#include <utility>

namespace snakepit::debugger {
namespace {

constexpr std::uint64_t kMaxLayers = 8;        // of an array of grids, or of small arrays in a grid
constexpr std::uint64_t kMaxSpareCells = 100;  // at the end of a flat array
constexpr std::size_t kMaxGridsInVariable = 24;
constexpr int kMaxGridNesting = 3;

using CellAt = std::function<std::optional<Value>(std::uint64_t row, std::uint64_t column)>;

std::optional<Value> element_of(const std::optional<Sequence>& all, std::uint64_t index) {
  return all && index < all->count ? std::optional(all->at(index)) : std::nullopt;
}

class GridFinder {
 public:
  GridFinder(const Values& values, BoardSize board)
      : values_(values),
        rows_(static_cast<std::uint64_t>(board.rows)),
        columns_(static_cast<std::uint64_t>(board.columns)) {}

  void search(const std::string& name, const Value& value, int depth) {
    if (depth > kMaxGridNesting || is_full() || values_.is_scalar(value)) return;
    const std::optional<Sequence> all = values_.elements(value);
    if (!all) {
      const bool is_pointer = values_.type(value).kind == Type::Kind::pointer;
      for (const Named& field : values_.fields(value))
        search(name + (is_pointer ? "->" : ".") + field.name, field.value, depth + 1);
    } else if (all->count > 0 && !add_whole(name, *all) && all->count <= kMaxLayers) {
      for (std::uint64_t index = 0; index < all->count; ++index)
        search(fmt::format("{}[{}]", name, index), all->at(index), depth + 1);
    }
  }

  std::vector<Grid> found;

 private:
  bool is_full() const { return found.size() >= kMaxGridsInVariable; }

  // A table that is far larger is for something else, such as pairs of cells.
  bool covers_board(std::uint64_t rows, std::uint64_t columns) const {
    const auto [shorter, longer] = std::minmax(rows, columns);
    return shorter >= std::min(rows_, columns_) && longer >= std::max(rows_, columns_) &&
           longer < rows_ * columns_;
  }

  bool add_whole(const std::string& name, const Sequence& all) {
    const std::optional<Sequence> first_row = values_.elements(all.at(0));
    if (first_row && covers_board(all.count, first_row->count)) {
      add(name + "[][]", all.count, first_row->count, 0,
          [all, &values = values_, known_row = std::uint64_t{0}, cells = first_row](
              std::uint64_t row, std::uint64_t column) mutable {
            if (std::exchange(known_row, row) != row) cells = values.elements(all.at(row));
            return element_of(cells, column);
          });
      return true;
    }
    const bool has_border = all.count == (rows_ + 2) * (columns_ + 2);
    if (!has_border && all.count - rows_ * columns_ > kMaxSpareCells) return false;
    const std::uint64_t border = has_border ? 2 : 0;
    add(name + "[]", rows_ + border, columns_ + border, 0,
        [all, width = columns_ + border](std::uint64_t row, std::uint64_t column) {
          return std::optional(all.at(row * width + column));
        });
    return true;
  }

  // Where a cell is a struct or a small array, each number in it makes a grid.
  void add(const std::string& name, std::uint64_t rows, std::uint64_t columns, int depth,
           const CellAt& cell_at) {
    const std::optional<Value> first = cell_at(0, 0);
    const Values& values = values_;
    if (!first || depth > kMaxGridNesting || is_full() ||
        values.type(*first).kind == Type::Kind::pointer)
      return;
    if (values.is_scalar(*first)) {
      found.push_back({name, rows, columns, [cell_at, &values](auto row, auto column) {
                         const std::optional<Value> cell = cell_at(row, column);
                         return cell ? values.number(*cell) : std::nullopt;
                       }});
      return;
    }
    const std::optional<Sequence> layers = values.elements(*first);
    const std::vector<Named> fields = values.fields(*first);
    const std::uint64_t count = layers ? layers->count : fields.size();
    for (std::uint64_t index = 0; index < count && (!layers || count <= kMaxLayers); ++index) {
      add(layers ? fmt::format("{}[{}]", name, index) : name + "." + fields[index].name, rows,
          columns, depth + 1,
          [cell_at, index, &values](auto row, auto column) -> std::optional<Value> {
            const std::optional<Value> cell = cell_at(row, column);
            if (!cell) return std::nullopt;
            if (const auto all = values.elements(*cell)) return element_of(all, index);
            const std::vector<Named> parts = values.fields(*cell);
            return index < parts.size() ? std::optional(parts[index].value) : std::nullopt;
          });
    }
  }

  const Values& values_;
  std::uint64_t rows_;
  std::uint64_t columns_;
};

}  // namespace

std::vector<Grid> grids_in(const Named& variable, const Values& values, BoardSize board) {
  GridFinder finder(values, board);
  finder.search(variable.name, variable.value, 0);
  return std::move(finder.found);
}

}  // namespace snakepit::debugger
