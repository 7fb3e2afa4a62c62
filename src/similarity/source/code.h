#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// A program with only what it does: no names, no types, and one form of each kind of statement.
namespace snakepit::similarity {

enum class Kind : std::uint8_t {
  number,
  word,        // a string, or a name from a library
  variable,    // `index` is its place in `Code::variables`
  operation,   // `label` is an operator, or the name of a library's function
  call,        // `index` is a place in `Code::functions`; the children are the arguments
  assignment,  // target and value; `x += 1` and `x++` are `x = x + 1`
  block,
  branch,  // condition, block, block
  loop,    // condition, block; `label` is its type in the grammar
  leave,   // `return`, with a value or none
  skip,    // `label` is "break", "continue" or "goto"
};

struct Node {
  Kind kind = Kind::block;
  std::string_view label{};
  std::vector<Node> children{};
  int line = 0;
  double number = 0;
  std::size_t index = 0;

  bool is(std::string_view operation) const {
    return kind == Kind::operation && label == operation;
  }
};

struct Variable {
  std::size_t owner = 0;  // a function
  bool is_parameter = false;
  bool is_alias = false;    // writing through it may change another
  bool starts_set = false;  // it has a value before any assignment
};

struct Function {
  Node body{};
  std::vector<std::size_t> parameters{};
  bool is_entry = false;  // it may run though nothing names it
};

struct Code {
  std::vector<Variable> variables;
  std::vector<Function> functions;  // the first sets the globals
};

// Calls `visit` with `node` and then with all below it.
template <typename SomeNode, typename Visit>
void for_each_node(SomeNode& node, const Visit& visit) {
  visit(node);
  for (auto& child : node.children) for_each_node(child, visit);
}

// The variable that `a[i].b` or `*a` is part of, or null.
inline const Node* variable_under(const Node& target) {
  const Node* node = &target;
  while (node->kind == Kind::operation && !node->children.empty()) node = node->children.data();
  return node->kind == Kind::variable ? node : nullptr;
}

}  // namespace snakepit::similarity
