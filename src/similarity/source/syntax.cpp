#include "similarity/source/syntax.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <stdexcept>

#include "core/on_exit.h"
#include "core/text.h"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace snakepit::similarity {
namespace {

// All later steps recurse over the tree, and must not run out of stack.
constexpr int kDeepestSyntax = 200;
constexpr std::chrono::seconds kLongestParse(5);

struct TimedText {
  std::string_view text;
  std::chrono::steady_clock::time_point deadline;

  // Recovering from errors can take very long, so the text ends early once the time is up.
  static const char* read(void* payload, std::uint32_t offset, TSPoint /*point*/,
                          std::uint32_t* length) {
    auto& self = *static_cast<TimedText*>(payload);
    if (std::chrono::steady_clock::now() > self.deadline) self.text = self.text.substr(0, offset);
    const std::string_view piece =
        cut_utf8(self.text.substr(std::min<std::size_t>(offset, self.text.size())), 256);
    *length = static_cast<std::uint32_t>(piece.size());
    return piece.data();
  }
};

Syntax syntax_at(TSTreeCursor& cursor, std::string_view text, int depth) {
  const TSNode node = ts_tree_cursor_current_node(&cursor);
  const char* role = ts_tree_cursor_current_field_name(&cursor);
  if (role == nullptr && !ts_node_is_named(node)) return {};
  const std::size_t start = std::min<std::size_t>(ts_node_start_byte(node), text.size());
  Syntax syntax{ts_node_type(node), role != nullptr ? role : "",
                text.substr(start, ts_node_end_byte(node) - start),
                static_cast<int>(ts_node_start_point(node).row) + 1};
  if (depth == kDeepestSyntax || !ts_tree_cursor_goto_first_child(&cursor)) return syntax;
  do {
    if (Syntax child = syntax_at(cursor, text, depth + 1))
      syntax.children.push_back(std::move(child));
  } while (ts_tree_cursor_goto_next_sibling(&cursor));
  ts_tree_cursor_goto_parent(&cursor);
  return syntax;
}

}  // namespace

const Syntax& Syntax::operator[](std::string_view wanted) const {
  static const Syntax none{};
  const auto found = std::ranges::find(children, wanted, &Syntax::role);
  return found != children.end() ? *found : none;
}

Syntax parse_syntax(std::string_view text, Language language) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  if (!ts_parser_set_language(parser.get(),
                              language == Language::c ? tree_sitter_c() : tree_sitter_cpp()))
    throw std::runtime_error("this release of tree-sitter cannot read our grammars");
  TimedText timed{text, std::chrono::steady_clock::now() + kLongestParse};
  TSInput input{};
  input.payload = &timed;
  input.read = TimedText::read;
  input.encoding = TSInputEncodingUTF8;
  const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(
      ts_parser_parse(parser.get(), nullptr, input), ts_tree_delete);
  if (!tree) return {};
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
  const OnExit release([&] { ts_tree_cursor_delete(&cursor); });
  return syntax_at(cursor, text, 0);
}

}  // namespace snakepit::similarity
