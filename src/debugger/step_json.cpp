#include "debugger/step_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "debugger/grids.h"

namespace snakepit::debugger {
namespace {

constexpr std::size_t kMaxVariables = 300;  // of one call, or global
constexpr std::size_t kMaxRows = 2000;
constexpr std::size_t kMaxGrids = 100;
constexpr std::uint64_t kElementsInGroup = 50;
constexpr std::uint64_t kMaxElements = 1ULL << 32U;  // more is a container that is not made yet

struct Call {
  tracing::Frame frame;
  std::size_t depth;
  std::string function{};
  std::vector<Named> variables{};
};

bool holds(const CodeRanges& code, std::uint64_t address) {
  return std::ranges::any_of(
      code, [&](const auto& range) { return range.first <= address && address < range.second; });
}

// C makes room for a variable at the start of its block, but a reader expects it from its line on.
bool exists_at(const Variable& variable, const tracing::Frame& frame) {
  const std::uint32_t line = frame.site & tracing::kLineMask;
  return holds(variable.scope, frame.address) &&
         (variable.line < line ||
          (variable.line == line && (frame.site & tracing::kStartOfLine) == 0));
}

Call call_of(const tracing::Frame& frame, std::size_t depth, const Symbols& symbols,
             Values& values) {
  Call call{frame, depth};
  const auto function = std::ranges::find_if(
      symbols.functions, [&](const Function& each) { return holds(each.code, frame.address); });
  if (function == symbols.functions.end()) return call;
  call.function = function->name;
  for (const Variable& variable : function->variables) {
    if (!exists_at(variable, frame) || call.variables.size() == kMaxVariables) continue;
    std::erase_if(call.variables, [&](const Named& outer) { return outer.name == variable.name; });
    call.variables.push_back(values.declare(variable, frame.base));
  }
  return call;
}

// Innermost first.
std::vector<Call> calls_in(const tracing::Notes& notes, const Symbols& symbols, Values& values) {
  const std::size_t noted = std::min<std::size_t>(notes.depth, notes.frames.size());
  std::vector<Call> calls;
  for (std::size_t index = noted; index-- > 0;) {
    const std::size_t skipped = index < tracing::kOuterFrames ? 0 : notes.depth - noted;
    calls.push_back(call_of(notes.frames[index], index + 1 + skipped, symbols, values));
  }
  return calls;
}

// A tree of variables as a list, with only the open branches.
class RowWriter {
 public:
  RowWriter(const Values& values, const Focus& focus) : values_(values), focus_(focus) {}

  Json rows_of(const std::string& scope, const std::vector<Named>& variables) && {
    for (const Named& variable : variables) add(scope, variable, 0);
    return std::move(rows_);
  }

 private:
  // Returns whether it is open.
  bool add_row(const std::string& path, const std::string& name, int level, Json row) {
    if (rows_.size() >= kMaxRows && level > 0) return false;
    row.update({{"path", path}, {"name", name}, {"level", level}});
    const bool is_open = row["has_parts"] == true && focus_.open.contains(path);
    rows_.push_back(std::move(row));
    return is_open;
  }

  void add(const std::string& parent, const Named& named, int level) {
    if (rows_.size() >= kMaxRows && level > 0) return;
    const Value& value = named.value;
    values_.renew_allowance();
    const std::optional<Sequence> all = values_.elements(value);
    const std::vector<Named> fields = all ? std::vector<Named>() : values_.fields(value);
    const std::uint64_t count = all && all->count < kMaxElements ? all->count : 0;
    Json row{{"type", values_.type_name(value)},
             {"text", values_.text(value)},
             {"has_parts", count > 0 || !fields.empty()},
             {"digest", values_.digest(value) >> 32U}};
    if (all && all->count < kMaxElements && values_.type(value).is_from_library)
      row["size"] = count;
    const std::string path = parent + "/" + named.name;
    if (!add_row(path, named.name, level, std::move(row))) return;
    for (const Named& field : fields) add(path, field, level + 1);
    if (all) add_elements(path, *all, 0, count, level + 1);
  }

  void add_elements(const std::string& parent, const Sequence& all, std::uint64_t begin,
                    std::uint64_t end, int level) {
    std::uint64_t group = 1;
    while (end - begin > group * kElementsInGroup) group *= kElementsInGroup;
    for (std::uint64_t first = begin; first < end; first += group) {
      if (group == 1) {
        add(parent, {fmt::format("[{}]", first), all.at(first)}, level);
        continue;
      }
      const std::uint64_t past = std::min(first + group, end);
      const std::string name = fmt::format("[{}…{}]", first, past - 1);
      const std::string path = fmt::format("{}/{}", parent, name);
      if (add_row(path, name, level,
                  {{"type", ""}, {"text", ""}, {"has_parts", true}, {"digest", 0}}))
        add_elements(path, all, first, past, level + 1);
    }
  }

  const Values& values_;
  const Focus& focus_;
  Json rows_ = Json::array();
};

// With room for a border, whichever way round it lies.
Json cells_json(const Grid& grid, BoardSize board) {
  const auto side = static_cast<std::uint64_t>(std::max(board.rows, board.columns)) + 2;
  Json rows = Json::array();
  for (std::uint64_t row = 0; row < std::min(grid.rows, side); ++row) {
    Json& cells = rows.emplace_back(Json::array());
    for (std::uint64_t column = 0; column < std::min(grid.columns, side); ++column) {
      const std::optional<double> number = grid.at(row, column);
      cells.push_back(number && std::isfinite(*number) ? Json(*number) : Json());
    }
  }
  return rows;
}

void add_grids(Json& json, const std::string& function, const std::vector<Named>& variables,
               const Values& values, BoardSize board, const Focus& focus) {
  Json& grids = json["grids"];
  for (const Named& variable : variables) {
    values.renew_allowance();
    for (const Grid& grid : grids_in(variable, values, board)) {
      const std::string key = function + "/" + grid.name;
      const auto is_same = [&](const Json& each) { return each["key"] == key; };
      if (grids.size() >= kMaxGrids || std::any_of(grids.begin(), grids.end(), is_same)) continue;
      grids.push_back({{"key", key},
                       {"function", function},
                       {"name", grid.name},
                       {"rows", grid.rows},
                       {"columns", grid.columns}});
      if (key != focus.grid) continue;
      values.renew_allowance();
      grids.back()["cells"] = cells_json(grid, board);
    }
  }
}

}  // namespace

Json lines_json(const tracing::Notes& notes) {
  Json lines = Json::array();
  for (std::size_t number = 1; number < notes.lines.size(); ++number) {
    const tracing::Line& line = notes.lines[number];
    if (line.count > 0) lines.push_back({number, line.count, line.step});
  }
  return lines;
}

Json halt_json(const tracing::Notes& notes, const Symbols& symbols, BoardSize board,
               const Focus& focus) {
  const Snapshot memory(notes);
  Values values(symbols, memory);
  std::vector<Named> globals;
  for (const Variable& variable : symbols.globals) {
    if (globals.size() < kMaxVariables) globals.push_back(values.declare(variable, 0));
  }
  const std::vector<Call> calls = calls_in(notes, symbols, values);
  const auto chosen = std::ranges::find(calls, focus.depth, &Call::depth);

  Json json{{"lines", lines_json(notes)},
            {"calls", Json::array()},
            {"locals", Json::array()},
            {"globals", Json::array()},
            {"grids", Json::array()}};
  for (const Call& call : calls) {
    const bool is_shown = &call == (chosen == calls.end() ? calls.data() : &*chosen);
    json["calls"].push_back({{"function", call.function},
                             {"line", call.frame.site & tracing::kLineMask},
                             {"depth", call.depth},
                             {"last_step", call.frame.step},
                             {"is_shown", is_shown}});
    if (is_shown) json["locals"] = RowWriter(values, focus).rows_of(call.function, call.variables);
    add_grids(json, call.function, call.variables, values, board, focus);
  }
  add_grids(json, "", globals, values, board, focus);
  json["globals"] = RowWriter(values, focus).rows_of("", globals);
  return json;
}

}  // namespace snakepit::debugger
