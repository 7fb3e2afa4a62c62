#include "service/common/examples.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <vector>

#include "core/embed.h"
#include "core/text.h"
#include "rulesets/classic/cell_numbers.h"

namespace snakepit::service {

SNAKEPIT_EMBED(rand_example, EXAMPLES_FOLDER "/rand.c")
SNAKEPIT_EMBED(demo_example, EXAMPLES_FOLDER "/demo.c")
SNAKEPIT_EMBED(forager_example, EXAMPLES_FOLDER "/forager.c")

SNAKEPIT_EMBED(starter_example, EXAMPLES_FOLDER "/starter.cpp")

namespace {

constexpr std::string_view kDigits = "0123456789";

// The ID and what follows from it, as a source would have them. The order is the same for all IDs.
std::vector<std::string> numbers_of(SnakeId id) {
  const classic::CellNumbers cells(id);
  std::vector<std::string> numbers{id.text()};
  for (const int number : {cells.body(), cells.neck(3), cells.head(Heading::left) / 10,
                           cells.head(Heading::left), cells.head(Heading::right),
                           -cells.head(Heading::right, 1), -cells.head(Heading::right, 2)}) {
    numbers.push_back(std::to_string(number));
  }
  return numbers;
}

// Calls `visit` with each run of digits and each stretch between them.
template <typename Visit>
void for_each_piece(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::size_t end = kDigits.find(text[0]) == std::string_view::npos
                                ? text.find_first_of(kDigits)
                                : text.find_first_not_of(kDigits);
    const std::string_view piece = text.substr(0, end);
    visit(piece);
    text.remove_prefix(piece.size());
  }
}

}  // namespace

std::optional<std::string> example_for(std::string_view name, SnakeId reader) {
  const std::string_view text = name == "rand.c"        ? rand_example()
                                : name == "demo.c"      ? demo_example()
                                : name == "forager.c"   ? forager_example()
                                : name == "starter.cpp" ? starter_example()
                                                        : "";
  if (text.empty()) return std::nullopt;
  const std::vector<std::string> theirs = numbers_of(kExampleIds[0]);
  const std::vector<std::string> own = numbers_of(reader);
  std::string filled;
  for_each_piece(text, [&](std::string_view piece) {
    const auto index = static_cast<std::size_t>(std::ranges::find(theirs, piece) - theirs.begin());
    filled += index < own.size() ? own[index] : piece;
  });
  return filled;
}

std::optional<SnakeId> other_id_in(std::string_view source_text, SnakeId owner,
                                   std::span<const SnakeId> others) {
  const std::string code = without_comments(source_text);
  std::set<std::string_view> pieces;
  for_each_piece(code, [&](std::string_view piece) { pieces.insert(piece); });
  const auto is_written = [&](SnakeId id) {
    return std::ranges::any_of(numbers_of(id), [&](const std::string& number) {
      return number.size() >= 4 && pieces.contains(number);  // a shorter one could be anything
    });
  };
  if (is_written(owner)) return std::nullopt;
  for (const SnakeId other : others) {
    if (is_written(other)) return other;
  }
  return std::nullopt;
}

}  // namespace snakepit::service
