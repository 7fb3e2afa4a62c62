#include "similarity/source/syntax.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "core/on_exit.h"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace snakepit::similarity {
namespace {

// All later steps recurse over the tree, and must not run out of stack.
constexpr int kDeepestSyntax = 200;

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
  const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(
      ts_parser_parse_string(parser.get(), nullptr, text.data(),
                             static_cast<std::uint32_t>(text.size())),
      ts_tree_delete);
  if (!tree) return {};
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
  const OnExit release([&] { ts_tree_cursor_delete(&cursor); });
  return syntax_at(cursor, text, 0);
}

}  // namespace snakepit::similarity
