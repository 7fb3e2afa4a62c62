#include "cli/text_table.h"

#include <algorithm>

#include "cli/console.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit {

void print_table(const TextTable& table) {
  const auto shown = [](const std::string& cell) {
    return replace_all(printable(cell), "\n", " ");
  };
  std::vector<int> widths(table[0].size());
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(shown(row[column])));
    }
  }
  for (const auto& row : table) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string text = shown(row[column]);
      line +=
          text + std::string(static_cast<std::size_t>(widths[column] - width_of(text)) + 2, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    console::say(line, &row == table.data() ? console::Tone::strong : console::Tone::plain);
  }
}

}  // namespace snakepit
